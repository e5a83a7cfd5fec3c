format: 1
title: A value that the provider forbids
rank: family
match:
  message: 'expected "?(?P<argument>[\w.]+)"? to not (match|be) any of \[[^\]]*\],? got (?P<value>\S+)'
place: {argument: '{argument}'}
unmarked: true
causes:
  - id: listed
    confidence: likely
    title: The provider forbids `{value}` for `{argument}`
    explanation: It keeps a list of names that are reserved, retired or renamed. Nothing was sent to the cloud.
    fixes:
      - description: Remove the value, or replace it with its current name. If a module sets it, upgrade the module.
      - when: {value: 'bigquery-json\.googleapis\.com'}
        description: This service is now bigquery.googleapis.com.
    examples:
      - log: |
          Error: expected login to not be any of [admin root], got root
references:
  - https://github.com/GoogleCloudPlatform/healthcare/issues/401
