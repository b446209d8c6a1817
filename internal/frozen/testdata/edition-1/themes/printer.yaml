profile: springer
rules: {min-tint: 15%, max-tint: 80%, tint-step: 15%, min-line: 1pt, min-tinted-line: 1.2pt, min-type: 10pt, outline-text: true}
