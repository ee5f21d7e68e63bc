# Baseline: the first sentence of each document, the latest first, then the second
# of each, up to the very limit.
extends: base.yaml
isolation: none
pipelines:
  openings:
    steps:
      - segment
      - attribution
      - openings
      - support
      - {use: assemble, with: {truncate: true}}
routes:
  - {pipeline: openings}
