format: 1
title: SageMaker cannot use the container image
match:
  - message: Cross region ECR image pulls are not allowed
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: region
    confidence: confirmed
    title: The image is in another region's registry than the model
    explanation: >-
      SageMaker pulls only from its own region, and the account that hosts AWS's images differs between some regions.
    fixes:
      - description: >-
          Build the `image` URI from the provider's region, or look it up with the aws_sagemaker_prebuilt_ecr_image data
          source.
    examples:
      - log: |
          Error: creating SageMaker model: ValidationException: Region of "111122223333.dkr.ecr.us-east-1.amazonaws.com/rank:1" does not match expected region of eu-west-1. Cross region ECR image pulls are not allowed.
                  status code: 400, request id: 016e3e16-963a-4847-8dca-12e94c5f0add
references:
  - https://github.com/ed-donner/alex/issues/30
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/data-sources/sagemaker_prebuilt_ecr_image
