format: 1
title: Lambda rejected a layer, version or change of package type
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: unpublished
    match:
      message: Provisioned Concurrency Configs cannot be applied to unpublished|\$LATEST is not supported for an alias pointing
    confidence: confirmed
    title: This needs a published version of the function, and got $LATEST
    explanation: Without publish = true, the function's `version` attribute is $LATEST.
    fixes:
      - description: Set publish = true on the function, and point the qualifier or alias at its `version`.
    examples:
      - log: |
          Error: creating Lambda Provisioned Concurrency Config (api,live): InvalidParameterValueException: Provisioned Concurrency Configs cannot be applied to unpublished function versions.
  - id: layer-region
    match:
      message: Layers are not in the same region as the function
    confidence: confirmed
    title: A layer's ARN is from another region than the function
    explanation: Layers are regional, and a published one can have another version number or owner in each region.
    fixes:
      - description: Use the layer's ARN for the provider's region.
    examples:
      - log: |
          Error: creating Lambda Function (api): InvalidParameterValueException: Layers are not in the same region as the function. Layers are expected to be in region eu-west-1.
  - id: layer-access
    match:
      message: 'not authorized to perform: lambda:GetLayerVersion on resource: \S+ because no resource-based policy'
    confidence: likely
    title: The layer's ARN is wrong for this region, or its owner has not shared that version
    explanation: >-
      Another account's layer that does not exist is reported as access denied, so more IAM permissions will not help.
    fixes:
      - description: >-
          Take the exact ARN, with account, region, name and version, from the layer's publisher. For your own layer in
          another account, add an aws_lambda_layer_version_permission.
    examples:
      - log: |
          Error: creating Lambda Function (api): AccessDeniedException: User: arn:aws:iam::111122223333:user/ci is not authorized to perform: lambda:GetLayerVersion on resource: arn:aws:lambda:eu-west-1:444455556666:layer:tools:9 because no resource-based policy allows the lambda:GetLayerVersion action
  - id: package-type
    match:
      message: Please (don.t )?provide ImageUri when updating a function with packageType
    confidence: confirmed
    title: The function's code does not suit its `package_type`
    explanation: >-
      A function cannot change between Zip and Image in place, and Image needs an image_uri that is not empty.
    fixes:
      - description: >-
          Give the code in the form that package_type asks for: image_uri for "Image", and filename or s3_bucket for
          "Zip".
      - description: Or change package_type. That replaces an existing function, and its versions and aliases are lost.
        safety: destructive
    examples:
      - log: |
          Error: updating Lambda Function (api) code: InvalidParameterValueException: Please provide ImageUri when updating a function with packageType Image.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lambda_function
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lambda_provisioned_concurrency_config
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lambda_layer_version
