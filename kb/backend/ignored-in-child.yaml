format: 1
title: A child module declares a backend
match:
  message: (Backend|Cloud) configuration ignored
causes:
  - id: child-module
    confidence: confirmed
    title: A backend block in a child module has no effect
    explanation: The module's resources are kept in the state of the root module.
    fixes:
      - description: Remove the block, or move it to the root module.
    examples:
      - log: |
          Warning: Backend configuration ignored

          Any selected backend applies to the entire configuration, so Terraform expects backend configurations only in the root module.
references:
  - https://github.com/hashicorp/terraform/blob/v1.5.7/internal/configs/config_build.go
