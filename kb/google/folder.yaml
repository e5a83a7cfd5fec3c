format: 1
title: A folder's name is taken, or is used in place of its ID
unmarked: true
match:
  - message: violates display name uniqueness|FOLDER_NAME_UNIQUENESS_VIOLATION
    google.framing: .+
  - message: Invalid folder resource name|IAM policy for folder \W{1,2}folders/[\w-]*[a-z].{0,100}Error 400
    google.framing: .+
causes:
  - id: taken
    when:
      message: uniqueness
    confidence: likely
    title: The parent already has a folder with this display name
    explanation: It was made by hand or by a run whose state was lost.
    fixes:
      - description: Import it by its number, or choose another `display_name`.
        hcl: |
          import {
            to = {address|ADDRESS}
            id = "folders/FOLDER_NUMBER"
          }
        commands:
          - '{tool} import {address|ADDRESS} folders/FOLDER_NUMBER'
    examples:
      - log: |
          Error: Error waiting for creating folder: Error code 9, message: The folder operation violates display name uniqueness within the parent.
  - id: number
    unless:
      message: uniqueness
    confidence: likely
    title: The folder is given by its display name, where the API needs its number
    explanation: A folder's resource name is folders/NUMBER.
    fixes:
      - description: Pass the google_folder's `name` attribute.
    examples:
      - log: |
          Error: Error retrieving IAM policy for folder "folders/shared-iac": googleapi: Error 400: Request contains an invalid argument., badRequest
references:
  - https://github.com/terraform-google-modules/terraform-google-iam/issues/156
  - https://github.com/terraform-google-modules/terraform-example-foundation/issues/33
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_folder
