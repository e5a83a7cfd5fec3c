format: 1
title: Amplify cannot connect to the repository
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: token
    match:
      message: You should at least provide one valid token
    confidence: likely
    title: The app names a repository but has no token for it
    explanation: Amplify needs one to add its webhook and deploy key.
    fixes:
      - description: Set access_token (GitHub) or oauth_token, and check that its variable is not empty.
    examples:
      - log: |
          Error: creating Amplify App (site): BadRequestException: You should at least provide one valid token
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/amplify_app
  - https://github.com/aws-amplify/amplify-hosting/issues/468
