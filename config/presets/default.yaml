# What runs when no config is named.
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
