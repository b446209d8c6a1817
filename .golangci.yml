version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, funlen, gocognit, intrange, lll, mnd, nakedret, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    lll: {line-length: 140, tab-width: 4}
    funlen: {lines: -1, statements: 50}
    gocognit: {min-complexity: 35}
    nakedret: {max-func-lines: 0}
    mnd:
      # Halves, dimensions and angles explain themselves.
      ignored-numbers: ['2', '2.0', '3', '4', '0.5', '90', '180', '270', '360']
  exclusions:
    presets: [std-error-handling]
    rules:
      # A diagram's layout is steered by weights and distances, so each has a name that says what it is for.
      - linters: [mnd]
        path-except: ^figures/internal/diagram/
      - linters: [mnd]
        path: _test\.go$
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
