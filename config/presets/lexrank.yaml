description: A baseline, LexRank with threshold (Erkan and Radev 2004).
extends: base.yaml
isolation: none
pipelines:
  lexrank:
    steps:
      - segment
      - attribution
      - {use: graph, with: {similarity: tfidf, idf: background, threshold: 0.1}}
      - lexrank
      - {use: select, with: {remove_duplicates: true}}
      - support
      - {use: assemble, with: {order: document}}
routes:
  - {pipeline: lexrank}
