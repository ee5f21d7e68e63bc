# Baseline: the beginning of the latest document.
extends: base.yaml
isolation: none
pipelines:
  lead: {steps: [segment, attribution, lead, support, assemble]}
routes:
  - {pipeline: lead}
