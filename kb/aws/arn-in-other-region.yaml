format: 1
title: An ARN names an object in another region than the provider's
match:
  - message: Could not find certificate with id arn:aws
  - message: [NotFound|not found|does not exist, 'arn:aws']
    provider: aws
unless:
  message: not authorized|AccessDenied
capture:
  - 'arn:aws[\w-]*:[\w-]+:(?P<named_region>[a-z]{2}(-[a-z]+)+-\d):'
causes:
  - id: configured-elsewhere
    when: {region.verdict: other}
    confidence: likely
    title: The ARN is in {named_region}, but this block works in {region.configured}
    explanation: A regional API sees only its own region's objects, whatever region the ARN names.
    fixes:
      - description: >-
          Give this block the `provider` alias for {named_region}, or refer to an object in {region.configured}.
    examples:
      - log: |
          Error: adding Lambda Permission (resize/AllowS3): ResourceNotFoundException: Function not found: arn:aws:lambda:us-east-1:111122223333:function:resize

            with aws_lambda_permission.s3,
            on main.tf line 4, in resource "aws_lambda_permission" "s3":
             4: resource "aws_lambda_permission" "s3" {
        files:
          main.tf: |
            provider "aws" {
              region = "eu-west-1"
            }
            resource "aws_lambda_permission" "s3" {
            }
        says: ['us-east-1, but this block works in eu-west-1']
  - id: certificate
    when: {message: Could not find certificate}
    unless: {region.verdict: same|other}
    confidence: likely
    title: The certificate is in {named_region|another region}, and this block probably uses another region's provider
    explanation: >-
      ACM sees only its own region's certificates. One for CloudFront is made through a us-east-1 alias, which its
      validation and lookups need too.
    fixes:
      - description: Give this block the same `provider` alias as the aws_acm_certificate.
      - description: If it has that already, the certificate was deleted or is in another account.
    examples:
      - log: |
          Error: Could not find certificate with id arn:aws:acm:us-east-1:111122223333:certificate/0a1b2c3d
        says: [is in us-east-1]
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/acm_certificate_validation
  - https://opentofu.org/docs/language/providers/configuration/
examples:
  - log: |
      Error: adding Lambda Permission (resize/AllowS3): ResourceNotFoundException: Function not found: arn:aws:lambda:us-east-1:111122223333:function:resize

        with aws_lambda_permission.s3,
        on main.tf line 8, in resource "aws_lambda_permission" "s3":
         8: resource "aws_lambda_permission" "s3" {
    files:
      main.tf: |
        provider "aws" {
          region = "eu-west-1"
        }
        provider "aws" {
          alias  = "east"
          region = "us-east-1"
        }
        resource "aws_lambda_permission" "s3" {
          provider = aws.east
        }
    cause: null
