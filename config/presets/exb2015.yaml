description: ExB's research system for several documents (Thomas et al. 2015, section 4).
extends: base.yaml
isolation: process
pipelines:
  exb:
    steps:
      - segment
      - attribution
      - dates
      - timeonly
      - {use: names, skip: true} # for the options of section 5 that need names
      - {use: timegroups, with: {by: OTC, central: dateline}}
      - {use: embed, skip: true} # the place for an encoder of your own
      - {use: graph, with: {similarity: jaccard, threshold: 0.3}}
      - frank
      - select
      - support
      - {use: assemble, with: {order: groups, truncate: true}}
routes:
  - {pipeline: exb}
