description: A baseline of headlines and first sentences (Thomas et al. 2015, section 4.2).
extends: base.yaml
isolation: none
pipelines:
  headlines:
    steps:
      - headlines
      - segment
      - attribution
      - openings
      - support
      - {use: assemble, with: {order: document}}
routes:
  - {pipeline: headlines}
