description: ExB's research system for one long document (Thomas et al. 2015, section 3).
extends: base.yaml
isolation: process
pipelines:
  exb-single:
    steps:
      - segment
      - attribution
      - wikifilter
      - {use: graph, with: {similarity: jaccard, threshold: 0.3}}
      - frank
      - select
      - {use: assemble, with: {order: document, truncate: true}}
routes:
  - {pipeline: exb-single}
