description: Columbia's research system, run 10 at MSE 2005 (Siddharthan and Evans 2005).
# Run 11 is --pipeline config2, and run 12 is --pipeline config1.
extends: base.yaml
isolation: process
pipelines:
  clustered:
    steps: [segment, attribution, tag, simplify, simfinder, prune]
  config1:
    after: clustered
    steps:
      - {use: rank, with: {by: ImRk1}}
      - {use: order, with: {by: ClOrd1}}
      - {use: pick, with: {by: SntSel3}}
      - support
      - assemble
  # A reconstruction, since our copy of the paper lacks Config2: the best of the
  # configurations with partitions where English is the majority (docs/results.md).
  config2:
    after: clustered
    steps:
      - {use: rank, with: {by: ImRk1}}
      - {use: order, with: {by: ClOrd3}}
      - {use: pick, with: {by: SntSel3}}
      - support
      - assemble
routes:
  - {english_share_above: 0.5, pipeline: config2}
  - {pipeline: config1}
# What msum tune tries: the training phase of section 3.2.
grid:
  steps.simplify.skip: [false, true]
  steps.rank.with.by: [ImRk1, ImRk2, ImRk3, ImRk4]
  steps.order.with.by: [ClOrd1, ClOrd2, ClOrd3]
  steps.pick.with.by: [SntSel1, SntSel2, SntSel3]
  steps.pick.with.engonly: [false, true]
