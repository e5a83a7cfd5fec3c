format: 1
title: atlantis.yaml is not valid
rank: fallback
unmarked: true
match:
  message: 'parsing atlantis\.yaml: '
causes:
  - id: invalid
    confidence: likely
    title: Atlantis rejects atlantis.yaml on this branch
    explanation: >-
      Unknown keys are errors, so a wrong indent, or a key newer than the server, stops every project. A workflow
      holds stages such as `plan` and `apply`; `init` is a step inside one.
    fixes:
      - description: Correct the key or value that the message names, and push again.
    examples:
      - log: |
          parsing atlantis.yaml: yaml: unmarshal errors: line 6: field init not found in type raw.Workflow
references:
  - https://www.runatlantis.io/docs/repo-level-atlantis-yaml.html
