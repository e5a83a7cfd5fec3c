format: 1
title: An API cannot be disabled
unmarked: true
match:
  - message: Error disabling service .{0,400}(depended on by|disable_dependent_services|has (active )?resources|Error code 9|failedPrecondition)
  - message: is depended on by the following active service
causes:
  - id: dependents
    confidence: likely
    title: The API cannot be disabled while other services or resources depend on it
    explanation: >-
      Destroying a google_project_service turns the API off for the whole project when `disable_on_destroy` is
      true, the default before provider 7.0.
    fixes:
      - description: Set `disable_on_destroy = false`, apply, and then destroy.
      - description: >-
          `disable_dependent_services = true` also works, but turns off APIs that others may use, which can delete
          their resources.
        safety: destructive
    examples:
      - log: |
          Error: Error disabling service "compute.googleapis.com" for project "shop-prod": googleapi: Error 400: The service compute.googleapis.com is depended on by the following active service(s): container.googleapis.com; Please specify disable_dependent_services=true, failedPrecondition
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project_service
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/version_7_upgrade
  - https://github.com/terraform-google-modules/terraform-google-project-factory/issues/168
