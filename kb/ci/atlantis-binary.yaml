format: 1
title: An Atlantis step names a Terraform release that is not downloaded
unmarked: true
match:
  message: '(?P<program>terraform\d+\.\d+\.\d+): (command )?not found'
causes:
  - id: not-downloaded
    confidence: likely
    title: The Atlantis server has no {program}
    explanation: >-
      A custom `run` step calls it by name, and Atlantis has not downloaded that release or cannot reach the download
      site.
    fixes:
      - description: >-
          Put the built-in `init` step first and set the project's `terraform_version`, or add the program to the
          server's image.
    references:
      - https://github.com/runatlantis/atlantis/issues/639
    examples:
      - log: |
          sh: terraform1.5.7: not found
references:
  - https://www.runatlantis.io/docs/custom-workflows.html
  - https://www.runatlantis.io/docs/terraform-versions.html
  - https://github.com/runatlantis/atlantis/issues/3894
  - https://github.com/runatlantis/atlantis/issues/675
