format: 1
title: The role session is longer than allowed
overrides:
  - backend/s3-credentials
match:
  message: DurationSeconds exceeds the (MaxSessionDuration|1 hour session limit)
place:
  block: provider
causes:
  - id: chained
    when:
      message: role chaining|1 hour session limit
    confidence: confirmed
    title: A role assumed from another role is limited to one hour
    explanation: >-
      The caller is itself a role session (SSO and OIDC sessions count), and the role's MaxSessionDuration does not lift
      this limit.
    fixes:
      - description: Set `duration` in `assume_role` to 1h or less; the provider renews the session itself.
    references:
      - https://github.com/99designs/aws-vault/issues/263
    examples:
      - log: |
          Error: Cannot assume IAM Role

          IAM Role (arn:aws:iam::111122223333:role/deploy) cannot be assumed.

          There are a number of possible causes of this - the most common are:
            * The credentials used in order to assume the role are invalid
            * The credentials do not have appropriate permission to assume the role
            * The role ARN is not valid

          Error: operation error STS: AssumeRole, https response error StatusCode: 400, RequestID: d3cccadc-55d1-434d-83a3-2ddda40d5ea8, api error ValidationError: The requested DurationSeconds exceeds the 1 hour session limit for roles assumed by role chaining.
  - id: over-maximum
    when:
      message: MaxSessionDuration
    confidence: confirmed
    title: The requested session is longer than the role's maximum
    explanation: A role allows one hour unless its max_session_duration is raised, to 12 hours at most.
    fixes:
      - description: Lower the requested duration, or raise the role's limit.
        commands:
          - aws iam update-role --role-name ROLE --max-session-duration 14400
    examples:
      - log: |
          Error: Cannot assume IAM Role

          IAM Role (arn:aws:iam::111122223333:role/deploy) cannot be assumed.

          There are a number of possible causes of this - the most common are:
            * The credentials used in order to assume the role are invalid
            * The credentials do not have appropriate permission to assume the role
            * The role ARN is not valid

          Error: operation error STS: AssumeRole, https response error StatusCode: 400, RequestID: 241aa7b6-6cb9-4176-bb92-2720d3cd4018, api error ValidationError: The requested DurationSeconds exceeds the MaxSessionDuration set for this role.
references:
  - https://docs.aws.amazon.com/IAM/latest/UserGuide/troubleshoot_roles.html
