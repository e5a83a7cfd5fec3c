format: 1
title: A Google API failed internally
rank: family
unmarked: true
match:
  - google.status: 5\d\d
    google.framing: .+
  - google.code: '13'
    google.framing: .+
  - message: Internal error\. Please try again or contact Google Support
    google.framing: .+
causes:
  - id: not-offered
    when:
      google.status: '501'
    confidence: likely
    title: The service does not offer this feature in this location
    explanation: Status 501 is not a passing fault, so a retry does not help.
    fixes:
      - description: Check `location`, and use a region that has the feature.
    examples:
      - log: |
          Error: Error creating DomainMapping: googleapi: Error 501: Creating domain mappings is not allowed in europe-west3.
  - id: transient
    confidence: possible
    title: Google's API failed with an internal error
    explanation: >-
      It is often transient. If it repeats on the same resource, the service is hiding a real fault, commonly a
      service agent without its role, a newly enabled API or an unsupported combination of settings.
    fixes:
      - description: >-
          For Cloud Run, read the revision's log: an image for another architecture, or a service agent without access
          to the network or image, ends here too.
        when:
          message: Revision|Creating Service
      - description: Retry in a few minutes, and check https://status.cloud.google.com.
      - description: >-
          If it persists, check `project` and the location, enable the API again so that its service agent gets its
          role, and read the operation's entry in Cloud Logging.
    examples:
      - log: |
          Error: Error waiting to create Gateway: Error waiting for Creating Gateway: Error code 13, message: an internal error has occurred
      - log: |
          Error: Error reading Bucket: googleapi: Error 503: Backend Error, backendError
      - log: |
          Error: Error waiting to create TagValue: Error waiting for Creating TagValue: Error code 13, message: Error getting operation for committing purpose for TagValue: tagValues/281
      - log: |
          Error: Error waiting for instance to create: Internal error. Please try again or contact Google Support. (Code: '8000000000000000001')
references:
  - https://github.com/hashicorp/terraform-provider-google/issues/18451
  - https://github.com/hashicorp/terraform/issues/20029
