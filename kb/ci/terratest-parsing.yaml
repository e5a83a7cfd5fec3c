format: 1
title: Terratest cannot parse what Terraform printed
causes:
  - id: summary-line
    match:
      message: Can't parse Terraform output
    confidence: likely
    title: Terratest does not find the count of changes in Terraform's output
    explanation: It reads the summary line, whose wording changes between releases, as it did in Terraform 1.14.
    fixes:
      - description: >-
          Upgrade Terratest, or pin the previous Terraform version. Or inspect the plan with InitAndPlanAndShowWithStruct.
    examples:
      - log: |
          --- FAIL: TestRota (9.10s)
              count.go:36:
                  	Error Trace:	/go/terratest@v0.47.0/modules/terraform/count.go:36
                  	Error:      	Received unexpected error:
                  	            	Can't parse Terraform output
                  	Test:       	TestRota
  - id: extra-text
    match:
      message: 'Received unexpected error: invalid character ''.{1,4}'' (after (array element|top-level value)|looking for beginning of value)'
    confidence: likely
    title: Other text is mixed into the JSON that Terratest reads from Terraform
    explanation: It comes from TF_LOG, from Terragrunt's log lines, or from the wrapper of setup-terraform.
    fixes:
      - description: 'Unset TF_LOG, set `terraform_wrapper: false` in GitHub Actions, and upgrade Terratest.'
    examples:
      - log: |
          --- FAIL: TestRota (9.10s)
              output.go:36:
                  	Error Trace:	/go/terratest@v0.47.0/modules/terraform/output.go:36
                  	Error:      	Received unexpected error:
                  	            	invalid character 'm' after array element
                  	Test:       	TestRota
references:
  - https://github.com/gruntwork-io/terratest/blob/v0.47.0/modules/terraform/count.go
  - https://github.com/gruntwork-io/terratest/issues/1504
  - https://github.com/gruntwork-io/terratest/issues/1453
  - https://github.com/gruntwork-io/terratest/issues/1660
