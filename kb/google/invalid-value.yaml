format: 1
title: A Google API rejected a value
rank: fallback
overrides:
  - providers/api-(already-exists|forbidden|not-found)
unmarked: true
match:
  - google.status: 400|412|413|422|499
    google.framing: .+
  - google.code: 3|9|11|InvalidArgument|FailedPrecondition
    google.framing: .+
  - message: Invalid value for field 'resource
    google.framing: .+
capture:
  - Invalid value (?:for field|at) '(?:resource\.|entity\.)?(?P<field>[^' ]+)'
  - '"field": "(?P<field>[^" ]+)"'
  - Unknown name \\?"(?P<unknown>\w+)
  - '"description": "(?P<violation>[^"]{5,300})"'
  - 'Invalid value for field ''[^'' ]+'': ''(?P<value>[^'']{0,400})''\. (?P<rule>.{5,200}?)\.?(?:, invalid|$)'
causes:
  - id: name
    when:
      message:
        any:
          - Must be a match of regex
          - must match (the )?(regex|regular|pattern|\W)
          - 'must (start|begin) with an? '
          - can only contain
          - must contain only
          - only lowercase
          - contains? (an )?invalid character
          - must be (at most |less than |between \d+ and |\d+-)\d+ char
          - name .{0,80}is too long
    unless:
      message: must (start|begin) with an? (slash|/)
    confidence: likely
    title: '{field|A name or value} breaks the API''s naming rules'
    explanation: >-
      Most Google names take only lower-case letters, digits and hyphens, start with a letter and have at most 63
      characters. Look for an underscore, a capital, an empty variable, or a full path where a short name belongs.
    fixes:
      - description: Correct the value, for example with lower() and replace().
    examples:
      - log: |
          Error: Error creating Firewall: googleapi: Error 400: Invalid value for field 'resource.name': 'Allow_SSH'. Must be a match of regex '(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)', invalid
  - id: reference
    when:
      message:
        any:
          - The URL is malformed
          - Malformed (name|resource|URL|value for \w+ field)
          - (expected|must be|should be) (of|in) the (form|format)
          - Expected a resource of the form
          - does not match (the )?(expected )?(pattern|format)
          - Invalid resource name
          - malformed \w+ path
          - must (start|begin) with \W?(projects|organizations|folders)/
    confidence: likely
    title: '{field|A reference to another resource} is not in the form that the API expects'
    explanation: >-
      Arguments differ in whether they take a short name, an `id` (projects/…) or a `self_link` (https://…).
    fixes:
      - description: >-
          A short disk type is valid in your configuration; old releases failed to expand it for an instance made from
          a template. Upgrade the provider.
        when:
          message: 'initializeParams\.diskType'': ''[\w-]+'''
      - description: >-
          The value holds a whole link after the provider's own prefix, so this argument wants the bare `name`.
        when:
          message: projects/\S+/(https://|projects/)
      - description: >-
          Pass the other resource's `id` or `self_link`, as this argument's documentation asks, and check that no part
          is empty.
    references:
      - https://github.com/hashicorp/terraform/issues/22083
      - https://github.com/hashicorp/terraform-provider-google/issues/18708
      - https://github.com/hashicorp/terraform-provider-google/issues/3713
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/1832
    examples:
      - log: |
          Error: Error creating ForwardingRule: googleapi: Error 400: Invalid value for field 'resource.target': 'web'. The URL is malformed., invalid
      - log: |
          Error: googleapi: Error 400: Malformed value for network field: "projects/shop/global/networks/https://www.googleapis.com/compute/v1/projects/shop/global/networks/main"
        says:
          - bare `name`
  - id: separately
    when:
      message: other fields at the same time|in the same (request|update|operation)|(one|a single) (field|update|change) at a time
    confidence: likely
    title: The API takes these changes only one at a time
    explanation: The plan puts them in one update.
    fixes:
      - description: Apply one of the changes first, then the rest. A newer provider may split them itself.
    examples:
      - log: |
          Error: Error, failed to update instance settings for : googleapi: Error 400: Invalid request: Upgrading maintenance version and changing other fields at the same time is not allowed., invalid
  - id: immutable
    when:
      message:
        any:
          - immutable
          - is not (mutable|updatable)
          - '\bCannot (change|modify) '
          - (cannot|can't|can not) be (changed|updated|modified)
          - (Updating|Changing|update) .{0,60}not (supported|allowed)
    confidence: likely
    title: The API cannot change {field|this setting} on an existing resource
    explanation: The provider planned an update in place, but the value is fixed at creation.
    fixes:
      - description: Restore the old value.
      - description: >-
          Or give it a new ID as well, which replaces it. Sign-ins through the old one stop, and each binding must name
          the new one. A plain -replace cannot work, because a deleted ID cannot be reused for 30 days.
        when:
          message: Work(loadIdentity|force)Pool
        safety: destructive
      - description: Or replace the resource, once you know that its data can go.
        unless:
          message: Work(loadIdentity|force)Pool
        commands:
          - '{tool} apply -replace={address|ADDRESS}'
        safety: destructive
    examples:
      - log: |
          Error: Error updating WorkloadIdentityPool "ci": googleapi: Error 400: Attempted to update an immutable field.
        says: [cannot be reused for 30 days]
  - id: empty-update
    when:
      message: update_?mask|field ?mask|Must specify a field to update|No fields? (to update|specified)
    confidence: likely
    title: The provider sent an update that the API cannot apply
    explanation: >-
      The plan shows a change that this provider release does not put in the request properly, often a default
      that the API filled in.
    fixes:
      - description: >-
          Upgrade the provider. Until then, set the changed argument to its current value, or list it in `ignore_changes`.
    examples:
      - log: |
          Error: Error updating Subscription "orders": googleapi: Error 400: The update_mask in the UpdateSubscriptionRequest must be set, and must contain a non-empty paths list.
  - id: unknown-field
    when:
      unknown: .+
    confidence: likely
    title: This API version does not know the field `{unknown}`
    explanation: The feature is beta-only or was retired, or the key in a JSON argument is misspelt.
    fixes:
      - description: Check its spelling, then upgrade the provider or use `provider = google-beta`.
    examples:
      - log: |
          Error: Error creating Dashboard: googleapi: Error 400: Invalid JSON payload received. Unknown name "colums" at 'dashboard.grid_layout': Cannot find field.
  - id: document
    when:
      message: parse error|Error parsing|Unable to parse|Syntax error|Cannot convert to service config
    confidence: likely
    title: The API cannot parse a document, query or filter that the resource passes it
    explanation: >-
      {tool} treats that text as an opaque string, so positions in the message refer to the text after templating.
    fixes:
      - description: >-
          Print the rendered text in the console and correct it there. A dollar-brace expression meant for the
          service needs its dollar sign doubled.
        commands:
          - '{tool} console'
    examples:
      - log: |
          Error: Error creating Workflow: googleapi: Error 400: main.yaml:3:5: parse error: in workflow 'main'
  - id: retired
    when:
      google.sentence: .*(deprecated|no longer (supported|available|allowed)|end of (life|support)|decommissioned|(was|has been) removed from).*
    confidence: likely
    title: Google has retired a version or feature that this resource uses
    explanation: 'Existing resources may keep working while new ones are refused. It said: {google.sentence}.[[ That points to {argument.meant}.]]'
    fixes:
      - description: For Security Command Center, use the google_scc_v2_* resource in its place.
        when:
          message: use API V2
      - description: >-
          Move to a current value. If you do not set it, it is the default of an old provider or module: set it
          explicitly, or upgrade them.
    examples:
      - log: |
          Error: Error creating Instance: googleapi: Error 400: Version 3.2 is no longer supported.
  - id: zero
    when:
      value: '0'
      rule: .*Must be greater than.*
    confidence: likely
    title: '`{field}` was sent as 0, which is what an unset number becomes'
    explanation: >-
      The API has a minimum for it. Either a variable or module default is 0, or this provider release has no default
      for the argument.
    fixes:
      - description: >-
          Set the matching argument explicitly[[ in {address}]], or pass null in place of 0. If you do set it, upgrade
          the provider.
    examples:
      - log: |
          Error: Error creating Disk: googleapi: Error 400: Invalid value for field 'resource.sizeGb': '0'. Must be greater than or equal to 1, invalid
  - id: exclusive
    when:
      google.sentence:
        any:
          - .*(cannot (specify|set|have|use|enable) .{0,100}(both|together)|cannot both be|are conflicting).*
          - .*(both .{0,80} cannot be|mutually exclusive|only one of).*
          - .*cannot be (set|specified|used|enabled) (together|at the same time|with|when|if).*
    confidence: likely
    title: The request holds two settings that exclude each other
    explanation: >-
      One may be a default of the provider or a module, or a value left in the state. Google said:
      {google.sentence}.[[ That points to {argument.meant}.]]
    fixes:
      - description: >-
          Keep one and set the other to null[[ in {address}]]. If you set only one, upgrade the provider and the
          module.
    examples:
      - log: |
          Error: Error creating GlobalForwardingRule: googleapi: Error 400: Invalid value for field 'resource.ipVersion': 'IPV4'. Both IP Version and IP Address cannot be specified., invalid
  - id: required
    when:
      google.sentence: .*(is (required|missing)|(cannot|must not) be empty|must be (specified|provided)|(?-i:Required field)|missing required|requires specifying|(must|should) (specify|provide)|must be set(?! to)).*
    unless:
      message: permission|parse error
    confidence: likely
    title: The API needs {field|a value} that the request left out or empty
    explanation: 'The provider treats it as optional, but these settings require it. Google said: {google.sentence}.[[ That points to {argument.meant}.]]'
    fixes:
      - description: >-
          Set the matching argument (the same name in snake_case)[[ in {address}]], and check that no variable behind
          it is empty. If the resource has no such argument, upgrade the provider.
    examples:
      - log: |
          Error: Error creating Router: googleapi: Error 400: Required field 'resource.network' not specified, required
  - id: unsupported
    when:
      google.sentence:
        any:
          - .*(is|are) not (supported|allowed|applicable|available|valid) (for|with|on|in|when).*
          - .*((is|are) only (supported|allowed|available|valid)|can only be (set|used|specified|enabled)).*
          - .*(does not support|cannot have an? |(should|must) not be (set|specified)|must be empty).*
    confidence: likely
    title: '{field|A setting} does not apply to this kind of resource'
    explanation: >-
      The provider accepts it for other types, tiers or regions, and may send a default for it. Google said:
      {google.sentence}.[[ That points to {argument.meant}.]]
    fixes:
      - description: >-
          Remove the argument or set it to null[[ in {address}]], or change the type to one that supports it. If you
          did not set it, upgrade the provider or module that does.
    examples:
      - log: |
          Error: Error creating Address: googleapi: Error 400: Invalid value for field 'resource.networkTier': 'STANDARD'. An address with type INTERNAL cannot have a network tier., invalid
  - id: choice
    when:
      google.sentence: .*((allowed|valid|supported|accepted|possible) values( are|:)|must be one of|is not a valid value|\(TYPE_ENUM\)|Invalid enum).*
    confidence: likely
    title: '{field|An argument} takes one of a fixed set of values, and this is not among them'
    explanation: >-
      They are case-sensitive and usually in capitals; an empty string fails too. Google said:
      {google.sentence}.[[ That points to {argument.meant}.]]
    fixes:
      - description: >-
          Use a listed value exactly[[ in {address}]], or null for the default. For a value in preview, use `provider
          = google-beta`.
    examples:
      - log: |
          Error: Error creating SslPolicy: googleapi: Error 400: Invalid value for field 'resource.profile': 'modern'. Allowed values are COMPATIBLE, MODERN, RESTRICTED, FIPS_202205, CUSTOM., invalid
  - id: same-place
    when:
      google.sentence:
        any:
          - .*(in|to|within) the same (region|zone|location|project|organization|network|VPC|scope).*
          - .*(is not in the (same )?region|is expected to be in the|from a different project).*
          - .*(different (region|location)s?|is located in|was sent to location).*
    confidence: likely
    title: This resource and one that it refers to are in different places
    explanation: >-
      An argument left out falls back to the provider's project, region or zone. Google said: {google.sentence}.[[ That
      points to {argument.meant}.]]
    fixes:
      - description: >-
          Take `location`, `region`, `zone`, `project` or `network` from the other resource's attribute, so that the
          two agree.
    examples:
      - log: |
          Error: Error creating DatasetConfig: googleapi: Error 400: Dataset config must be in the same organization as the destination project. Invalid Organization number: 0
  - id: repeated
    when:
      google.sentence: .*(\bduplicated?\b(?![-/])|must be unique|(with|have) the same (name|priorit)|more than once|already exists in schema).*
    confidence: likely
    title: Two items share a name, key or priority that must be unique
    explanation: 'A dynamic block or a module''s default often adds the second. Google said: {google.sentence}.[[ That points to {argument.meant}.]]'
    fixes:
      - description: Give each its own value, or drop the repeat with distinct().
      - description: >-
          If the other rule is outside this state, import it. To swap priorities, move one to a free number first.
        when:
          message: priorit
    examples:
      - log: |
          Error: Error creating SecurityPolicyRule: googleapi: Error 400: Invalid value for field 'resource.priority': '900'. Cannot have rules with the same priorities., invalid
  - id: range
    when:
      google.sentence:
        any:
          - .*((must|should|cannot) be (greater|less|larger|smaller|more) than|must be (between|at (least|most)) \d).*
          - .*(out of (bounds|range)|(must|can) ?not exceed|exceeds the (maximum|limit)|maximum (number )?of).*
          - .*too (many|long|large).*
    unless:
      message: quota
    confidence: likely
    title: '{field|A value} is outside the limits that the API allows'
    explanation: >-
      Some limits depend on another argument, which may be at its default. Google said: {google.sentence}.[[ That
      points to {argument.meant}.]]
    fixes:
      - description: >-
          Bring the value within that limit[[ in {address}]], or raise the argument that bounds it. Spread a list that
          is too long over several rules or resources.
    examples:
      - log: |
          Error: Error creating BackendService: googleapi: Error 400: Invalid value for field 'resource.logConfig.sampleRate': '50.0'. Must be less than or equal to 1.0, invalid
  - id: prerequisite
    when:
      google.sentence: .*((must|needs? to) (be|have .{1,60}) (enabled|disabled)|requires .{1,80} (to be )?enabled|is not enabled (for|on|in) th|(when|if) .{1,80} must be set to|must be set to .{1,60} (when|if)).*
    confidence: possible
    title: This setting depends on another one
    explanation: 'The other may be at its default, or on the parent resource. Google said: {google.sentence}.[[ That points to {argument.meant}.]]'
    fixes:
      - description: >-
          Set the other argument as the message says, applying it first if it is on the parent, or remove this
          setting. A feature that is off for the whole project needs Google to allow it.
    examples:
      - log: |
          Error: Error creating SslPolicy: googleapi: Error 400: Invalid value for field 'resource.profile': 'MODERN'. When min_tls_version is set to TLS_1_3, profile must be set to RESTRICTED., invalid
  - id: field
    when:
      field: .+
    confidence: possible
    title: 'Google rejected the value of `{field}`[[: {rule}]]'
    explanation: >-
      That is the API's name for the argument; {tool} spells it in snake_case, and a list such as `backends[0]` is the
      first `backend` block. The rule also covers defaults that the provider sends for you.
    fixes:
      - description: >-
          Change or remove that argument[[ in {address}]] to meet the rule: {google.sentence|see the message}.
      - description: >-
          The value sent was empty, so look for an unset variable or an attribute that the other resource does not
          fill in.
        when:
          message: 'for field ''[^'' ]+'': ''''\.'
      - description: It is in `service_account`, which takes an email, and scopes such as "cloud-platform".
        when:
          field: .*serviceAccounts.*
      - description: >-
          On a VM, disks[0] is `boot_disk` and later ones are `attached_disk` or `scratch_disk`; in a template each is
          a `disk` block.
        when:
          field: (properties\.)?disks.*
      - description: >-
          It is in `network_interface`; accessConfigs is `access_config`, natIP `nat_ip`, and networkIP `network_ip`.
        when:
          field: .*networkInterfaces.*
      - description: 'The reply''s details say: {violation}'
      - description: If you did not set it, set it explicitly or upgrade the provider.
      - description: >-
          The resource is in a downloaded module, so change the inputs that you pass it. If this began with a new
          module release, pin the previous `version`; if the module is old, upgrade it.
        when:
          file: .*\.terraform[/\\]modules.*
      - description: >-
          If the same settings work on a new resource, it is the update in place that fails: change one thing per
          apply, or upgrade the provider.
        when:
          message: ^Error,? (failed to )?(updat|patch)
    examples:
      - log: |
          Error: Error creating FutureReservation: googleapi: Error 400: Invalid value for field 'resource.timeWindow.startTime': '2020-01-01T00:00:00Z'. Future reservation start time is either in the past or too early., invalid
  - id: unexplained
    when:
      message:
        any:
          - Request contains an invalid argument
          - An invalid argument was specified
          - Precondition check failed
          - Invalid (request|argument|value)\W*(invalid)?$
          - Bad Request
    confidence: possible
    title: The API rejected an argument without saying which
    explanation: >-
      Usual causes are an empty value, a short name where a full resource name belongs, and a location that differs
      from that of a related resource.
    fixes:
      - description: >-
          Check that `service_account_email` is the email of an existing account, and that a topic is given by its
          `id`.
        when:
          resource_type: google_cloud_scheduler_job
      - description: >-
          `repository_id` takes lower-case letters, digits and hyphens, and `location` is a region or multi-region,
          not a zone.
        when:
          resource_type: google_artifact_registry_repository
      - description: Check `schedule`, the keys in `params`, and that `location` is the destination dataset's.
        when:
          resource_type: google_bigquery_data_transfer_config
      - description: >-
          `parent` is customers/CUSTOMER_ID, and `labels` must include
          cloudidentity.googleapis.com/groups.discussion_forum.
        when:
          resource_type: google_cloud_identity_group
      - description: >-
          `name` is PARENT/policies/CONSTRAINT. A boolean constraint takes `enforce = "TRUE"`, and a list constraint
          takes `values`, `allow_all` or `deny_all`.
        when:
          resource_type: google_org_policy_policy
      - description: >-
          roles/run.invoker cannot be granted on the function: use google_cloud_run_service_iam_member on its service.
        when:
          message: IAM policy for cloudfunctions2
      - description: >-
          `parent` is a full name, such as //cloudresourcemanager.googleapis.com/projects/NUMBER. A regional or zonal
          resource needs google_tags_location_tag_binding.
        when:
          message: creating (Location)?TagBinding
      - description: An IAP client can be made only for a brand that is Internal.
        when:
          resource_type: google_iap_client
      - description: '`support_email` must be the caller''s own address, or a group that it owns.'
        when:
          message: creating Brand
      - description: >-
          Check `project_id` and `name` against Google's rules, and give `org_id` or `folder_id` as a number.
        when:
          message: error creating project
      - description: >-
          Set `project` to the bare project ID (a google_project's `project_id`, not its `id` or display name), and
          check that it is not empty.
        when:
          message: retrieving IAM policy for project|reading (or editing )?Project
      - description: >-
          On a bucket, check `location`, `labels` and each lifecycle_rule: a SetStorageClass action needs
          `storage_class`.
        when:
          resource_type: google_storage_bucket
      - description: >-
          On Cloud Run it often means a preview feature without `launch_stage = "BETA"`, or an ingress or egress
          setting that an organisation policy such as run.allowedIngress forbids.
        when:
          resource_type: google_cloud_run.*
          message: Precondition check
      - description: Read the request in a debug log, and compare it with a working resource made in the console.
        commands:
          - TF_LOG=DEBUG {tool} {command|apply}
    examples:
      - log: |
          Error: Error creating Job: googleapi: Error 400: Request contains an invalid argument.
  - id: refused
    when:
      google.sentence: .+
    unless:
      field: .+
      message: Request contains an invalid argument|Precondition check failed
    confidence: possible
    title: 'The API refused these settings: {google.sentence}'
    explanation: >-
      A plan checks only the provider's schema, so the service's own rules on values and their combinations show up at
      apply.[[ The message points to {argument.meant}.]]
    fixes:
      - description: >-
          Change the argument that the message names[[ in {address}]]. If you did not set it, set it explicitly or
          upgrade the provider, whose default may be out of date.
      - description: >-
          If the same settings work on a new resource, it is the update in place that fails: change one thing per
          apply, or upgrade the provider.
        when:
          message: ^Error,? (failed to )?(updat|patch)
      - description: >-
          The resource is in a downloaded module, so change the inputs that you pass it. If this began with a new
          module release, pin the previous `version`; if the module is old, upgrade it.
        when:
          file: .*\.terraform[/\\]modules.*
    examples:
      - log: |
          Error: Error creating Instance: googleapi: Error 400: Basic tier instances cannot have read replicas.
      - log: |
          Error: Error waiting for Creating VolumeReplication: Error code 3, message: invalid request error: "Replication in preparing state."
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workload_identity_pool
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/provider_versions
  - https://github.com/hashicorp/terraform-provider-google/issues/24568
