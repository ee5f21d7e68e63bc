description: The default's stages with the reader's demands off, for comparisons by ROUGE.
extends: default.yaml
steps:
  shortlist: {with: {ratio: 22, top: false}}
  grade: {with: {key: 0, clear: 0, current: 0, fresh: 0}}
  cover: {with: {editor: 0}}
