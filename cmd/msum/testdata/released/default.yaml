extends: base.yaml
pipelines:
  brief:
    steps:
      - {use: segment, with: {foreign: keep}}
      - notices
      - sources
      - match
      - weigh
      - borrow
      - novel
      - shortlist
      - {use: dates, with: {eligible_only: true}}
      - {use: shorten, with: {forms: 4}}
      - cover
      - support
      - corroborate
      - assemble
