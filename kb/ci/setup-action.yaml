format: 1
title: setup-terraform cannot fetch its release
match:
  summary: '^(AxiosError: )?Request failed with status code 5\d\d$'
causes:
  - id: download-site
    when:
      log: Run hashicorp/setup-terraform
    confidence: likely
    title: The setup step got a server error from releases.hashicorp.com
    explanation: Terraform has not run yet. The download site is having an outage, or a proxy answers for it.
    fixes:
      - description: >-
          Check status.hashicorp.com and run the job again. A runner image with Terraform installed avoids the
          download.
    examples:
      - log: |
          Run hashicorp/setup-terraform@v3
          Error: Request failed with status code 503
references:
  - https://github.com/hashicorp/setup-terraform
  - https://github.com/hashicorp/setup-terraform/issues/565
