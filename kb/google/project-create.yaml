format: 1
title: A project cannot be created
unmarked: true
match:
  - message: error creating project \S+.{0,120}(Error 409|Error 403|without a parent)
  - message: Service accounts cannot create projects without a parent|exceeded your allotted project quota
unless:
  message: has not been used in project|quota project|rateLimit
capture:
  - creating project (?P<id>[a-z][\w-]+)
causes:
  - id: taken
    when:
      message: Error 409
    confidence: likely
    title: The project ID[[ `{id}`]] is already taken
    explanation: >-
      IDs are unique across all of Google Cloud, and that of a deleted project can never be used again. The hint
      about permissions does not apply.
    fixes:
      - description: Choose another `project_id`, for example with a random suffix.
      - description: >-
          If the project is yours, import it. Within 30 days of deletion, `gcloud projects undelete` restores
          it.
        commands:
          - '{tool} import {address|ADDRESS} {id|PROJECT_ID}'
    examples:
      - log: |
          Error: error creating project shop-dev (Shop): googleapi: Error 409: Requested entity already exists, alreadyExists. If you received a 403 error, make sure you have the `roles/resourcemanager.projectCreator` permission
  - id: quota
    when:
      message: allotted project quota
    confidence: confirmed
    title: The caller has used up its quota of projects
    explanation: Projects that await deletion count for 30 days.
    fixes:
      - description: Request a higher project quota, or reuse a project.
    examples:
      - log: |
          Error: Error waiting for creating project: Error code 8, message: The project cannot be created because you have exceeded your allotted project quota.
  - id: parent
    unless:
      message: Error 409
    confidence: likely
    title: The caller may not create projects under this parent
    explanation: >-
      It needs roles/resourcemanager.projectCreator on the organisation or folder. A service account cannot create a
      project that has neither.
    fixes:
      - description: Set `org_id` or `folder_id`, and grant the role there.
      - description: >-
          Organization Administrator does not include it. If the project already exists, use its ID and remove the
          google_project resource.
    references:
      - https://github.com/hashicorp/terraform-provider-google/issues/7827
    examples:
      - log: |
          Error: error creating project shop-dev (Shop): googleapi: Error 403: Service accounts cannot create projects without a parent., forbidden
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project
