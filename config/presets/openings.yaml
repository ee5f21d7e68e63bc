description: A baseline, the first sentence of each article, the latest first, then the second of each.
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
