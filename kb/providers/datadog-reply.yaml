format: 1
title: The Datadog provider and its API disagree
causes:
  - id: unparsed
    match:
      message: object contains unparsed element
    confidence: likely
    title: Datadog returned a value that this provider release does not know
    explanation: The object uses a newer feature, often after an edit in the UI, or the release has a regression.
    fixes:
      - description: Upgrade the provider, or pin the last release that worked.
    references:
      - https://github.com/DataDog/terraform-provider-datadog/issues/3148
    examples:
      - log: |
          Error: object contains unparsed element: map[type:api]

            with datadog_synthetics_test.home,
            on main.tf line 1, in resource "datadog_synthetics_test" "home":
  - id: variables
    match:
      message: Global variable invalid names
    confidence: likely
    title: The test uses global variables that do not exist yet or are not declared in it
    explanation: A name in the request's text gives {tool} no order to follow.
    fixes:
      - description: >-
          Add a config_variable block of type "global" for each, with the id of its
          datadog_synthetics_global_variable.
    examples:
      - log: |
          Error: error creating synthetics API test: 400 Bad Request: {"errors":["Global variable invalid names: LOGIN"]}

            with datadog_synthetics_test.home,
            on main.tf line 1, in resource "datadog_synthetics_test" "home":
  - id: widget
    match:
      message: Invalid (inner )?widget definition at position
    confidence: likely
    title: A widget's definition is incomplete, or has a setting that its type does not take
    explanation: >-
      The position counts from 0. A widget edited in Datadog may use something that this provider release drops.
    fixes:
      - description: >-
          Correct that widget and upgrade the provider, or export the dashboard and use datadog_dashboard_json.
    references:
      - https://github.com/DataDog/terraform-provider-datadog/issues/2243
    examples:
      - log: |
          Error: error updating dashboard: 400 Bad Request: {"errors":["Invalid widget definition at position 2 of type group."]}

            with datadog_dashboard.main,
            on main.tf line 1, in resource "datadog_dashboard" "main":
references:
  - https://github.com/DataDog/terraform-provider-datadog/issues/2564
  - https://github.com/DataDog/terraform-provider-datadog/issues/1973
