format: 1
title: The schedule is not in AWS's syntax
match:
  message: Parameter ScheduleExpression is not valid|Invalid Schedule Expression
unless:
  provider: (?!aws(cc)?$).+
place:
  argument: schedule_expression
causes:
  - id: syntax
    confidence: confirmed
    title: The schedule is not in EventBridge's cron or rate syntax
    explanation: >-
      Its cron has six fields, and one of day-of-month and day-of-week must be `?`. A rate's unit is singular for 1 and
      plural otherwise.
    fixes:
      - description: Write it like cron(0 6 * * ? *), rate(1 hour) or rate(5 minutes).
    examples:
      - log: |
          Error: creating EventBridge Rule (nightly): ValidationException: Parameter ScheduleExpression is not valid.
                  status code: 400, request id: a31375c0-e415-408e-9068-f5fea174375e
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudwatch_event_rule
