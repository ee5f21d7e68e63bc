version: 2
project_name: msum
before:
  hooks:
    - .ci/release-files
builds:
  - main: ./cmd/msum
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"
archives:
  - formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    wrap_in_directory: true
    files:
      - LICENSE
      - "*.md"
      - docs
      - testdata
      - plugins/python/msum.py
      - {src: build/completions, dst: completions}
      - {src: build/licences, dst: licences}
# Go plugins build against this.
source:
  enabled: true
  name_template: "{{ .ProjectName }}_{{ .Version }}_source"
  prefix_template: "{{ .ProjectName }}_{{ .Version }}_source/"
changelog:
  disable: true
