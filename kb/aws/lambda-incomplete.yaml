format: 1
title: A Lambda function or trigger has missing or clashing settings
match:
  - message: handler and runtime must be set when PackageType is Zip
  - message: 'Queue visibility timeout: (?P<queue>\d+) seconds is less than Function timeout: (?P<function>\d+)'
  - message:
      - creating Lambda Function
      - 'ValidationException: (status code|$)'
causes:
  - id: package-type
    when:
      message: PackageType is Zip
    confidence: confirmed
    title: A zip function needs both `handler` and `runtime`
    explanation: package_type defaults to Zip, even when image_uri is set.
    fixes:
      - description: Set both, or set package_type = "Image" for a container image.
    examples:
      - log: |
          Error: handler and runtime must be set when PackageType is Zip
  - id: visibility
    when:
      queue: .+
    confidence: confirmed
    title: The queue's visibility timeout ({queue} s) is shorter than the function's timeout ({function} s)
    explanation: A message would be delivered again while it is still being handled.
    fixes:
      - description: Raise visibility_timeout_seconds on the queue; AWS suggests six times the function's timeout.
    examples:
      - log: |
          Error: creating Lambda Event Source Mapping (jobs): InvalidParameterValueException: Queue visibility timeout: 30 seconds is less than Function timeout: 60 seconds
  - id: unexplained
    when:
      message: ValidationException
    confidence: possible
    title: Lambda rejected a value, and this provider release drops the reason
    explanation: >-
      Usual faults are a role name where its ARN belongs, dots or spaces in function_name, a hyphen in an environment
      variable's name, and CIDR blocks or empty strings in vpc_config.
    fixes:
      - description: >-
          Pass the role's `.arn` and real subnet IDs, and use only letters, digits and underscores in those names.
      - description: To see the whole message, upgrade the provider or run with TF_LOG=DEBUG.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/13709
    examples:
      - log: |
          Error: error creating Lambda Function (1): ValidationException:
                  status code: 400, request id: 7f1a0eac-c24a-460b-bed2-7845d855d805
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lambda_function
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lambda_event_source_mapping
