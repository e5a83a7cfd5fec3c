format: 1
title: Terragrunt cannot convert an unknown value
match:
  - summary: ^value is not known$
    tool: terragrunt
causes:
  - id: empty-file
    confidence: likely
    title: A value in `inputs` or `locals` came out unknown
    explanation: The usual reason is `yamldecode` of a file that is empty or holds only `---` or comments.
    fixes:
      - description: Put `{}` in that file, or leave it out of the merge.
    examples:
      - log: |
          [terragrunt] 2020/05/01 10:00:00 value is not known
          [terragrunt] 2020/05/01 10:00:00 Unable to determine underlying exit code, so Terragrunt will exit with error code 1
references:
  - https://github.com/gruntwork-io/terragrunt/issues/1158
  - https://github.com/zclconf/go-cty/blob/main/cty/json/marshal.go
  - https://github.com/hashicorp/terraform/issues/31188
