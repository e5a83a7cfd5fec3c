format: 1
title: An Atlantis pre-workflow hook failed
rank: fallback
unmarked: true
match:
  - message: 'Pre-workflow hook failed: |Error running pre-workflow hooks'
causes:
  - id: failed
    confidence: likely
    title: A `pre_workflow_hooks` command failed before Terraform ran
    explanation: >-
      It is set in the server's repos.yaml, and runs in the root of the clone with the tools of the Atlantis image.
    fixes:
      - description: >-
          Run it by hand on this branch and mend what it reports. Status 127 means that the image lacks the program.
    examples:
      - log: |
          Error: Pre-workflow hook failed: exit status 127: running "sh -c gen-projects" in "/atlantis/repos/acme/infra/7/default"
references:
  - https://www.runatlantis.io/docs/pre-workflow-hooks.html
