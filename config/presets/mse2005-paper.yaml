description: Columbia's run 10 just as the paper words it, with every departure off. It is for replication; it reads worse, and may print hearsay.
# Run 11 is --pipeline config2, and run 12 is --pipeline config1.
extends: mse2005.yaml
pipelines:
  clustered:
    steps:
      - segment
      - {use: attribution, skip: true}
      - tag
      - simplify
      - {use: simfinder, with: {leads_first: false}}
      - {use: prune, with: {keep_removed: false}}
  config1:
    after: clustered
    steps:
      - {use: rank, with: {by: ImRk1, tf: occurrences}}
      - {use: order, with: {by: ClOrd1, singletons_last: false}}
      - {use: pick, with: {by: SntSel3, tf: occurrences, per_word: false, overlap: 1, standalone: false, fit: false}}
      - support
      - {use: assemble, with: {truncate: true, repeats: true}}
  # A reconstruction, derived as in mse2005.yaml but under these settings (docs/results.md).
  config2:
    after: clustered
    steps:
      - {use: rank, with: {by: ImRk4, tf: occurrences}}
      - {use: order, with: {by: ClOrd2, singletons_last: false}}
      - {use: pick, with: {by: SntSel3, tf: occurrences, per_word: false, overlap: 1, standalone: false, fit: false}}
      - support
      - {use: assemble, with: {truncate: true, repeats: true}}
