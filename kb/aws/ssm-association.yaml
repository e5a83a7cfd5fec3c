format: 1
title: SSM rejected an association's document or parameters
match:
  message: 'InvalidParameters: Parameter "(\w+)" requires a value'
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: parameter
    when:
      message: 'InvalidParameters: Parameter "(?P<parameter>\w+)" requires a value'
    confidence: likely
    title: The document needs a value for `{parameter}`
    explanation: An Automation document does not take it from `targets` unless told to.
    fixes:
      - description: Add it to `parameters`, or set automation_target_parameter_name = "{parameter}" beside targets.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/35908
    examples:
      - log: |
          Error: creating SSM association: InvalidParameters: Parameter "InstanceId" requires a value.
  - id: package
    match:
      message: Document type Package is not supported for associations
    confidence: confirmed
    title: A Distributor package cannot be associated directly
    explanation: It is installed by another document.
    fixes:
      - description: >-
          Use name = "AWS-ConfigureAWSPackage", with action = "Install" and the package's name in `parameters`.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/35664
    examples:
      - log: |
          Error: creating SSM association: InvalidDocument: Document type Package is not supported for associations
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ssm_association
