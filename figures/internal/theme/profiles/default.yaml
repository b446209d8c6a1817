# Limits that suit offset and print-on-demand presses alike.
rules:
  min-line: 0.75pt
  min-tinted-line: 0.75pt
  max-line: 72pt
  min-type: 7pt
  min-script: 5pt
  min-tint: 10%
  max-tint: 90%
  tint-step: 10%
  max-tint-under-type: 50%
  min-tint-under-white-type: 0%
  min-detail: 1mm
  outline-text: false
