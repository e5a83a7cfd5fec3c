format: 1
title: The import ID has the wrong form
unmarked: true
match:
  - message: Import id .{1,400} doesn't match any of the accepted formats
  - message: Wrong number of parts to (Member|Binding|AuditConfig) id|Cannot find binding for .{1,300} with role
  - message: Invalid [\w ]{0,50}(id( format)?( for import)?|specifier)[.,] (Expecting|Format should be)
    provider: google(-beta)?
causes:
  - id: iam
    when:
      message: Wrong number of parts|Cannot find binding
    confidence: likely
    title: The import ID does not name an existing IAM grant
    explanation: >-
      It is the resource, the role and (for a member) the member, separated by spaces, plus the title of any condition.
      Each must match the live policy exactly.
    fixes:
      - description: Quote it as one argument.
        commands:
          - '{tool} import {address|ADDRESS} "RESOURCE roles/ROLE user:EMAIL"'
    examples:
      - log: |
          Error: Wrong number of parts to Member id [shop-prod]; expected 'resource_name role member [condition_title]'.
  - id: format
    when:
      message: accepted formats
    confidence: confirmed
    title: The import ID fits none of this resource's formats
    explanation: >-
      Each `(?P<name>…)` in the message is one part to fill in. The first format, the full resource name, needs
      no provider defaults.
    fixes:
      - description: >-
          Use the full name, such as projects/PROJECT/locations/LOCATION/KIND/NAME, as the Import section of the
          resource's page shows.
    examples:
      - log: |
          Error: Import id "web/1" doesn't match any of the accepted formats: [^projects/(?P<project>[^/]+)/locations/(?P<location>[^/]+)/services/(?P<name>[^/]+)$]
  - id: expected
    when:
      message: Invalid [\w ]{0,50}(id( format)?( for import)?|specifier)[.,] (Expecting|Format should be)
    confidence: likely
    title: The ID does not have the parts that this resource needs
    explanation: >-
      The message lists the accepted forms. Outside an import, an empty project or name, or a state from another
      provider release, gives the same result.
    fixes:
      - description: Use one of those forms, with the project ID and short names.
    examples:
      - log: |
          Error: Invalid specifier. Expecting {project}/{instance}/{name} for postgres instance and {project}/{instance}/{host}/{name} for MySQL instance

            with google_sql_user.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project_iam
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_run_v2_service
