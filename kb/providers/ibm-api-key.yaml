format: 1
title: IBM Cloud did not accept the API key
place:
  block: provider
causes:
  - id: rejected
    match:
      message:
        any:
          - BXNIM0415E
          - Provided API key could not be found
          - fetching account user details.{0,12}token contains an invalid number
          - ibmcloud_api_key or bluemix_api_key
          - BearerToken property is required
      kind: diagnostic
    confidence: likely
    title: The IBM Cloud API key is missing, deleted or of the wrong kind
    explanation: A classic infrastructure key is not a platform key, and a key made moments ago may not work yet.
    fixes:
      - description: Set ibmcloud_api_key, or IC_API_KEY, to a current IAM API key.
    examples:
      - log: |
          Error: Error occured while configuring the service: BXNIM0415E: Provided API key could not be found
      - log: |
          Error: ibmcloud_api_key or bluemix_api_key or iam_token and iam_refresh_token must be provided. Please see the documentation on how to configure it
references:
  - https://registry.terraform.io/providers/IBM-Cloud/ibm/latest/docs
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4906
