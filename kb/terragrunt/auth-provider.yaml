format: 1
title: Terragrunt cannot use what its auth provider command printed
unmarked: true
match:
  - message: Auth provider command response schema validation failed
  - message: completed successfully, but the response does not contain JSON|returned a response with invalid JSON
      format
causes:
  - id: bad-json
    confidence: likely
    title: The program in --auth-provider-cmd did not print the JSON that Terragrunt expects
    explanation: Terragrunt takes `awsCredentials`, `awsRole` and `envs` from its standard output.
    fixes:
      - description: Run it by hand, correct the keys, and send any other text to standard error.
    examples:
      - log: |
          10:15:02.310 ERROR  Auth provider command response schema validation failed with 1 error(s): [envs: Invalid type]
      - log: |
          10:15:02.310 ERROR  command ./auth.sh completed successfully, but the response does not contain JSON string
references:
  - https://docs.terragrunt.com/features/units/authentication/
