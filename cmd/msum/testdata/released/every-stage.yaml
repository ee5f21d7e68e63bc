# Names every stage and every option of version 0.1.0.
extends: base.yaml
words: 80
isolation: none
prepare:
  - language
  - use: translate
    skip: true
    with: {by: apertium, endpoint: "", model: "", key_env: KEY, batch_chars: 1000, requests: 2, timeout_seconds: 60, retries: 1, cache: false}
digest: [{use: segment, with: {foreign: keep}}, notices, sources, stories]
pipelines:
  brief:
    steps:
      - {use: segment, with: {foreign: keep, stem: true}}
      - notices
      - sources
      - {use: match, with: {threshold: 0.7}}
      - {use: weigh, with: {model: model.json}}
      - {use: borrow, with: {strength: 1}}
      - novel
      - {use: shortlist, with: {ratio: 20}}
      - {use: dates, with: {eligible_only: true}}
      - {use: shorten, with: {forms: 3}}
      - cover
      - support
      - corroborate
      - assemble
  columbia:
    steps:
      - segment
      - {use: terms, with: {stem: true}}
      - {use: tag, with: {sparse: false}}
      - simplify
      - {use: simfinder, with: {threshold: 0.6}}
      - {use: prune, with: {threshold: 0.6}}
      - {use: rank, with: {by: ImRk2}}
      - {use: order, with: {by: ClOrd2}}
      - {use: pick, with: {by: SntSel1, engonly: true, overlap: 0.6, standalone: false}}
      - assemble
  exb:
    steps:
      - segment
      - dates
      - timeonly
      - wikifilter
      - names
      - {use: timegroups, with: {by: LVC, central: median, unit: document, overlap: 0.8, deviation: 0.2}}
      - {use: graph, with: {similarity: vectors, vectors: vectors.txt, threshold: 0.5, remove_stop_words: true, idf: documents}}
      - {use: textrank, with: {names: true, name_weight: 2}}
      - {use: frank, with: {names: true, name_weight: 2}}
      - {use: lexrank, with: {continuous: true}}
      - {use: select, with: {share: size, remove_duplicates: true}}
      - {use: assemble, with: {order: groups, truncate: true}}
  baselines:
    steps: [headlines, segment, lead, openings, assemble]
routes:
  - {pipeline: brief}
