format: 1
title: PagerDuty refused the request
causes:
  - id: token
    match:
      - message: 401 Unauthorized
        provider: pagerduty
      - message:
          - 401 Unauthorized
          - api\.(eu\.)?pagerduty\.com
    confidence: likely
    title: The PagerDuty token is not a REST API key for this service region
    explanation: Integration keys do not work, and the provider calls the US region by default.
    fixes:
      - description: Set `token` or PAGERDUTY_TOKEN to a REST API key, and service_region = "eu" for an EU account.
    examples:
      - log: |
          Error: GET API call to https://api.pagerduty.com/abilities failed: 401 Unauthorized
      - log: |
          Error: GET API call to https://api.pagerduty.com/teams/P1 failed: 401 Unauthorized

            with pagerduty_team.ops,
            on main.tf line 1, in resource "pagerduty_team" "ops":
  - id: in-use
    match:
      - message: &in-use open incidents|being used by (an )?escalation polic|used by (one or more )?escalation polic
        provider: pagerduty
      - message:
          - *in-use
          - api\.(eu\.)?pagerduty\.com
    confidence: likely
    title: Open incidents or an escalation policy still use the object
    explanation: PagerDuty deletes no user, schedule or policy that is still responsible for something.
    fixes:
      - description: >-
          Resolve or reassign the incidents, and apply the change to the escalation policy before the deletion.
    examples:
      - log: |
          Error: DELETE API call to https://api.pagerduty.com/schedules/P1 failed 400 Bad Request. Errors: [Schedule can't be deleted if it's being used by escalation policies]
      - log: |
          Error: DELETE API call to https://api.pagerduty.com/schedules/P1 failed 400 Bad Request. Code: 2001, Errors: [Schedule can't be deleted if it's being used by escalation policies]

            with pagerduty_schedule.nights,
            on main.tf line 1, in resource "pagerduty_schedule" "nights":
references:
  - https://github.com/PagerDuty/terraform-provider-pagerduty/blob/master/pagerduty/resource_pagerduty_schedule.go
  - https://registry.terraform.io/providers/PagerDuty/pagerduty/latest/docs
