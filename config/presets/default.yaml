description: A lead and the key facts, chosen as an editor would. The one to use for news.
extends: base.yaml
pipelines:
  brief:
    steps:
      - {use: segment, with: {foreign: keep}}
      - notices
      - {use: embed, skip: true} # the place for an encoder of your own
      - match # before attribution, since an opinion can be translated too
      - attribution
      - sources
      - weigh
      - novel
      - shortlist
      - {use: dates, with: {eligible_only: true}}
      - {use: shorten, with: {forms: 4}}
      - grade
      - cover
      - {use: edit, skip: true} # --edit switches it on
      - support
      - corroborate
      - assemble
