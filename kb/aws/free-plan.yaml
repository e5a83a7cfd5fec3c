format: 1
title: The account's free plan does not allow the setting
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: limit
    match:
      message: FreeTierRestrictionError
    confidence: confirmed
    title: An account on AWS's free plan may not use this setting
    explanation: >-
      The plan allows only micro instance classes, such as db.t4g.micro, and a short backup_retention_period. AWS reports
      one limit at a time, so check both.
    fixes:
      - description: Lower the setting that the message names, or move the account to a paid plan.
    examples:
      - log: |
          Error: creating RDS DB Instance (shop): FreeTierRestrictionError: This instance size isn't available with free plan accounts.
                  status code: 400, request id: 4072672d-df11-46c3-a575-cf543a7782ea
references:
  - https://github.com/yc-software/qm/issues/352
