format: 1
title: Databricks rejected a setting
causes:
  - id: metastore
    match:
      - message: &metastore No metastore assigned|METASTORE_DOES_NOT_EXIST
        provider: databricks
      - message:
          - *metastore
          - '^cannot (create|update|read|delete) [a-z ]+:'
    confidence: likely
    title: The workspace has no Unity Catalog metastore yet
    explanation: Catalog objects need the assignment to be in place.
    fixes:
      - description: Create databricks_metastore_assignment first, and add it to depends_on.
    examples:
      - log: |
          Error: cannot create catalog: No metastore assigned for the current workspace.
      - log: |
          Error: cannot create catalog: No metastore assigned for the current workspace.

            with databricks_catalog.sales,
            on main.tf line 1, in resource "databricks_catalog" "sales":
  - id: storage-root
    match:
      - message: &storage-root Metastore storage root URL does not exist
        provider: databricks
      - message:
          - *storage-root
          - '^cannot (create|update|read|delete) [a-z ]+:'
    confidence: likely
    title: The metastore has no root storage, so the catalog needs its own
    explanation: Automatically created metastores have none.
    fixes:
      - description: Set storage_root on the catalog to a path inside an external location.
    examples:
      - log: |
          Error: cannot create catalog: Metastore storage root URL does not exist.
      - log: |
          Error: cannot create catalog: Metastore storage root URL does not exist. Default Storage is enabled in your account.

            with databricks_catalog.sales,
            on main.tf line 1, in resource "databricks_catalog" "sales":
  - id: principal
    match:
      - message: &principal 'Could not find principal with name|Principal: \S+ does not exist'
        provider: databricks
      - message:
          - *principal
          - '^cannot (create|update|read|delete) [a-z ]+:'
    confidence: likely
    title: The user, group or service principal is not known at this level
    explanation: >-
      Unity Catalog takes account-level groups, and service principals by application ID. Workspace permissions need
      them assigned to the workspace.
    fixes:
      - description: Create the principal in the account, assign it to the workspace, and refer to it by attribute.
    examples:
      - log: |
          Error: cannot create grants: Could not find principal with name analysts
      - log: |
          Error: cannot create grants: Could not find principal with name readers

            with databricks_grants.sales,
            on main.tf line 1, in resource "databricks_grants" "sales":
  - id: aws-role
    match:
      - message: Failed credentials? validation checks
        provider: databricks
      - message:
          - Failed credentials? validation checks
          - '^cannot (create|update|read|delete) [a-z ]+:'
    confidence: likely
    title: Databricks cannot assume the cross-account role, or it lacks permissions
    explanation: A role made seconds ago has often not propagated.
    fixes:
      - description: >-
          Wait about 30 seconds with time_sleep after the role's policy, and check that the trust policy's external ID
          is the Databricks account ID.
    examples:
      - log: |
          Error: cannot create mws credentials: MALFORMED_REQUEST: Failed credentials validation checks: Spot Cancellation, Create Placement Group
      - log: |
          Error: cannot create mws credentials: MALFORMED_REQUEST: Failed credential validation checks: please use a valid cross account IAM role

            with databricks_mws_credentials.main,
            on main.tf line 1, in resource "databricks_mws_credentials" "main":
  - id: runtime
    match:
      - message: &runtime Node type \S+ is not supported|Invalid spark version
        provider: databricks
      - message:
          - *runtime
          - '^cannot (create|update|read|delete) [a-z ]+:'
    confidence: likely
    title: The node type or Spark version is not offered in this workspace
    explanation: Both vary by cloud and region, and old runtimes are retired.
    fixes:
      - description: Take them from the databricks_node_type and databricks_spark_version data sources.
    examples:
      - log: |
          Error: cannot create cluster: Invalid spark version 7.1.x-scala2.12.
      - log: |
          Error: cannot create cluster: Node type Standard_D16S_v3 is not supported. Supported node types: Standard_DS3_v2, Standard_DS4_v2

            with databricks_cluster.main,
            on main.tf line 1, in resource "databricks_cluster" "main":
  - id: not-empty
    match:
      - message: (Catalog|Schema) '[^']+' is not empty
        provider: databricks
      - message:
          - (Catalog|Schema) '[^']+' is not empty
          - '^cannot (create|update|read|delete) [a-z ]+:'
    confidence: likely
    title: The catalog or schema still holds objects
    explanation: >-
      Jobs, pipelines and people create schemas and tables outside this state.
    fixes:
      - description: If its contents can be lost, set force_destroy = true, apply, and then destroy.
        safety: destructive
    examples:
      - log: |
          Error: cannot delete catalog: Catalog 'sales' is not empty. The catalog has 1 schema(s)
      - log: |
          Error: cannot delete schema: Schema 'sales.raw' is not empty. The schema has 1 tables(s), 0 functions(s), 0 volumes(s)

            with databricks_schema.raw,
            on main.tf line 1, in resource "databricks_schema" "raw":
  - id: prefix
    match:
      message: Deployment name cannot be used until a deployment name prefix is defined
    confidence: confirmed
    title: The Databricks account has no deployment name prefix
    explanation: Only Databricks can set one.
    fixes:
      - description: Remove deployment_name, or ask your Databricks contact for a prefix.
    examples:
      - log: |
          Error: Deployment name cannot be used until a deployment name prefix is defined
  - id: other-metastore
    match:
      message: metastore_id must be empty or equal to the metastore id assigned
    confidence: confirmed
    title: metastore_id is not the metastore that this workspace is assigned to
    explanation: If you do not set it, the workspace has changed metastores and the state still holds the old ID.
    fixes:
      - description: Set metastore_id on the resource to the workspace's present metastore.
    examples:
      - log: |
          Error: cannot update catalog: metastore_id must be empty or equal to the metastore id assigned to the workspace: 7c1d.
references:
  - https://registry.terraform.io/providers/databricks/databricks/latest/docs/guides/troubleshooting
  - https://registry.terraform.io/providers/databricks/databricks/latest/docs/guides/aws-workspace
  - https://registry.terraform.io/providers/databricks/databricks/latest/docs/resources/catalog
