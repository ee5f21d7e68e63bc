# mse2005.yaml, with plugin in place of the step rank.
extends: mse2005.yaml
isolation: none # Built-in stages run inside msum, which is faster and changes no output.
plugins:
  "plugin": {command: [python3, stage.py]}
steps:
  rank: {use: "plugin"}
grid: # What msum tune tries.
  steps.rank.with.decay: [0.7, 0.85, 1.0]
