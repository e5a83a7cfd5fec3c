format: 1
title: Atlantis cannot get the Terraform release of a project
unmarked: true
causes:
  - id: no-downloads
    match:
      message: could not find \w+ version \S+ in PATH or \S+ and downloads are disabled
    confidence: confirmed
    title: The Atlantis server lacks that release, and may not download it
    explanation: It runs with --tf-download=false.
    fixes:
      - description: >-
          Add the program to its image as terraformVERSION, or set `terraform_version` to one that it has.
    examples:
      - log: |
          **Plan Error**
          ```
          could not find terraform version 1.9.8 in PATH or /atlantis/bin, and downloads are disabled
          ```
  - id: constraint
    match:
      message: no (Terraform|OpenTofu) versions found for constraints
    confidence: likely
    title: No release meets the `required_version` of this project
    explanation: >-
      Atlantis picks the program by that constraint. Terraform and OpenTofu have different version numbers.
    fixes:
      - description: >-
          Correct the constraint, or set `terraform_version` and `terraform_distribution` in atlantis.yaml.
    examples:
      - log: |
          **Plan Error**
          ```
          no Terraform versions found for constraints ~> 2.4
          ```
references:
  - https://www.runatlantis.io/docs/terraform-versions.html
  - https://www.runatlantis.io/docs/server-configuration.html
