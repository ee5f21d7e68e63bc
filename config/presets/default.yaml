description: Short, readable lines that several reports support. The one to use for news.
extends: base.yaml
pipelines:
  brief:
    steps:
      - {use: segment, with: {foreign: keep}}
      - notices
      - attribution
      - sources
      - {use: embed, skip: true} # the place for an encoder of your own
      - match
      - weigh
      - novel
      - shortlist
      - {use: dates, with: {eligible_only: true}}
      - {use: shorten, with: {forms: 4}}
      - cover
      - support
      - corroborate
      - assemble
