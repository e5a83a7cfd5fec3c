format: 1
title: Atlantis has no plan to apply
unmarked: true
match:
  message: (no plan found at path.{0,300}|no working directory found|project has not been cloned)\W{1,3}did you run
    plan
causes:
  - id: gone
    confidence: likely
    title: Atlantis has no saved plan for this folder and workspace
    explanation: >-
      Plans live on its disk, and are lost on unlock or on a restart without a persistent volume. A custom plan step
      must write to $PLANFILE.
    fixes:
      - description: >-
          Comment `atlantis plan`, then apply with the same -d, -w or -p. Keep the data directory on a persistent
          volume.
    examples:
      - log: |
          no plan found at path "network" and workspace "default"–did you run plan?
references:
  - https://www.runatlantis.io/docs/using-atlantis.html
  - https://www.runatlantis.io/docs/custom-workflows.html
