format: 1
title: A managed Config rule lacks one of its parameters
match:
  message: required parameter \W?(?P<parameter>\w+)\W? is not present in the inputParameters
causes:
  - id: missing
    confidence: confirmed
    title: The Config rule needs `{parameter}` in its `input_parameters`
    explanation: This managed rule has no default for it.
    fixes:
      - description: >-
          Add {parameter} to the JSON in input_parameters (in a module, to that rule's parameter input), or leave the
          rule out.
    examples:
      - log: |
          Error: creating ConfigService Organization Managed Rule (eks-version): InvalidParameterValueException: The required parameter oldestVersionSupported is not present in the inputParameters, please refer to Config rules documentation for the required parameters.
        says:
          - Add oldestVersionSupported
references:
  - https://github.com/niaid/terraform-aws-managed-config-rules/issues/57
