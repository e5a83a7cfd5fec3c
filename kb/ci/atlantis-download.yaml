format: 1
title: Atlantis cannot download Terraform
unmarked: true
match:
  - message: downloading terraform version .{0,500}expected a single file
causes:
  - id: archive-has-licence
    confidence: likely
    title: This Atlantis release cannot unpack Terraform 1.8.2 or later
    explanation: Those archives hold a licence file beside the program, and older Atlantis expects one file.
    fixes:
      - description: >-
          Upgrade Atlantis. Until then, set `terraform_version` to 1.8.1 or earlier, or put the program in the
          image as terraformVERSION.
    examples:
      - log: |
          downloading terraform version 1.9.8 at "https://releases.hashicorp.com/terraform/1.9.8/terraform_1.9.8_linux_amd64.zip": expected a single file: /tmp/getter1/archive
references:
  - https://www.runatlantis.io/docs/terraform-versions.html
  - https://github.com/DevopsArtFactory/terraform-provisioning/pull/15
  - https://github.com/runatlantis/atlantis/pull/4494
