format: 1
title: Terratest cannot read an output
unmarked: true
match:
  - message: output doesn't contain a value for the key
  - message: Required output \S+ was empty
  - message: Expected output '[^']+' to be of type
  - message: Output value "[^"]*" is not a (map|list)
causes:
  - id: mismatch
    confidence: likely
    title: The test asks for an output that the module does not give in that form
    explanation: >-
      Only outputs of the root module in TerraformDir count, and each Output function expects one type.
    fixes:
      - description: >-
          Declare the output there, and read it with the matching function: Output, OutputList, OutputMap or OutputJson.
    examples:
      - log: |
          Error: Required output vpc_id was empty
      - log: |
          output doesn't contain a value for the key "vpc_id"
      - log: |
          Expected output 'subnets' to be of type 'map or list' but got 'string'
      - log: |
          Output value "vpc-0a1b2c3d" is not a map
references:
  - https://github.com/gruntwork-io/terratest/blob/v0.47.0/modules/terraform/errors.go
