# The default pipeline, matching across languages with a transformer.
extends: default.yaml
plugins:
  encoder: {command: [python3, encoder.py], timeout_seconds: 600} # the first run downloads the model
steps:
  embed: {use: encoder, skip: false, with: {model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2}}
