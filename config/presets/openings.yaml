# Baseline: the first sentence of each document, then the second of each, up to
# the very limit. It is the strongest simple baseline on news.
extends: base.yaml
isolation: none
pipelines:
  openings:
    steps:
      - segment
      - openings
      - {use: assemble, with: {order: document, truncate: true}}
routes:
  - {pipeline: openings}
