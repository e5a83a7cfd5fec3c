format: 1
title: An API is not enabled in the project
unmarked: true
match:
  message:
    any:
      - has not been used in project
      - API has not been used
      - SERVICE_DISABLED
      - accessNotConfigured
      - Access Not Configured
      - API (\S+ )?(is )?not enabled
      - API is disabled
      - project \S+ has not enabled
  google.framing: .+
capture:
  - '(?:Error 403: (?:Access Not Configured\. )?|message: )(?P<api>[\w ()/-]{3,70} API) has not'
causes:
  - id: bootstrap
    when:
      google.service: (cloudresourcemanager|serviceusage)\.googleapis\.com
    confidence: likely
    title: '{google.service} is not enabled in project {google.project|of the credentials}'
    explanation: >-
      The provider needs this API to read projects and to enable other APIs, so google_project_service cannot turn it
      on. The project in the message is usually the one that owns the service account, not the one you deploy to.
    fixes:
      - description: Enable it once by hand, wait a minute or two, and run again.
        commands:
          - gcloud services enable {google.service} --project {google.project|PROJECT}
      - description: >-
          The new project exists but is now tainted, and a deleted project's ID cannot be used again. Untaint it
          before you run again.
        when:
          resource_type: google_project
          message: required to delete the default network|setting billing account
        commands:
          - '{tool} untaint {address|ADDRESS}'
    references:
      - https://github.com/terraform-google-modules/terraform-google-project-factory/issues/813
    examples:
      - log: |
          Error: Error reading Project: googleapi: Error 403: Cloud Resource Manager API has not been used in project 481516234200 before or it is disabled. Enable it by visiting https://console.developers.google.com/apis/api/cloudresourcemanager.googleapis.com/overview?project=481516234200 then retry., accessNotConfigured
  - id: disabled
    unless:
      google.service: (cloudresourcemanager|serviceusage)\.googleapis\.com
    confidence: likely
    title: The {api|API} is not enabled in {google.project|the project}
    explanation: >-
      If this run has just enabled it, it needs a few minutes to propagate. If that project is not the one you deploy
      to, it is the quota project of your credentials: enable the API there, or set `user_project_override`.
    fixes:
      - description: Enable it, wait a minute or two, and run again.
        commands:
          - gcloud services enable {google.service|SERVICE.googleapis.com} --project {google.project|PROJECT}
      - description: Or manage it here, and add it to this resource's `depends_on`.
        hcl: |
          resource "google_project_service" "api" {
            service            = "{google.service}"
            disable_on_destroy = false
          }
      - description: >-
          The new project exists but is now tainted, and a deleted project's ID cannot be used again. Untaint it
          before you run again.
        when:
          message: deleting default network in project
        commands:
          - '{tool} untaint {address|ADDRESS}'
    examples:
      - log: |
          Error: Error creating Service: googleapi: Error 403: Cloud Run Admin API has not been used in project shop-prod before or it is disabled. Enable it by visiting https://console.developers.google.com/apis/api/run.googleapis.com/overview?project=shop-prod then retry.
        says:
          - gcloud services enable run.googleapis.com --project shop-prod
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/common_issues
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/google_project_service
