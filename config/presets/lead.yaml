description: A baseline, the beginning of the latest article.
extends: base.yaml
isolation: none
pipelines:
  lead: {steps: [segment, attribution, lead, support, assemble]}
routes:
  - {pipeline: lead}
