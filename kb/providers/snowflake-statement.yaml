format: 1
title: Snowflake rejected the provider's SQL
causes:
  - id: syntax
    match:
      message: 001003 \(42000\)
      kind: diagnostic
    confidence: possible
    title: The SQL is malformed, by a name or fragment of yours or by a provider bug
    explanation: >-
      The provider pastes names, types and statements into SQL. Empty values, doubled quotes and dots in names break
      it, as do provider bugs.
    fixes:
      - description: >-
          Use the resource's fully_qualified_name for references and check the text near the reported position. If it
          is not yours, upgrade the provider.
    references:
      - https://github.com/snowflakedb/terraform-provider-snowflake/issues/1652
    examples:
      - log: |
          Error: 001003 (42000): SQL compilation error: syntax error line 1 at position 31 unexpected '.'.
  - id: context
    match:
      message: This session does not have a current (database|schema)
      kind: diagnostic
    confidence: likely
    title: The session has no current database or schema for an unqualified name
    explanation: The provider does not run USE, and its role may lack USAGE on the default.
    fixes:
      - description: Write the name as DATABASE.SCHEMA.OBJECT, and grant the role USAGE on both.
    examples:
      - log: |
          Error: 090105 (22000): Cannot perform CREATE VIEW. This session does not have a current database.
  - id: ownership
    match:
      message: Dependent grant of privilege \S+ on securable
      kind: diagnostic
    confidence: likely
    title: Ownership cannot move while other grants exist on the object
    explanation: Snowflake needs to know what to do with them.
    fixes:
      - description: Set outbound_privileges = "COPY" on the ownership grant.
      - description: Or set it to "REVOKE", which takes away every role's privileges on the object.
        safety: destructive
    examples:
      - log: |
          Error: 003036 (23001): SQL execution error: Dependent grant of privilege 'USAGE' on securable 'SHOP' to role 'READER' exists.
  - id: identifier
    match:
      message:
        any:
          - unable to read identifier
          - Failed to parse internal identifier
          - invalid object identifier
          - unexpected number of parts \d+ in identifier
      provider: snowflake
    confidence: likely
    title: A name or import ID is not a Snowflake identifier of the expected form
    explanation: Each part needs its own double quotes, and the number of parts depends on the kind of object.
    fixes:
      - description: >-
          Use the other resource's fully_qualified_name, or write "DATABASE"."SCHEMA"."NAME". For an import, follow
          the resource's documented ID and put it in single quotes.
    examples:
      - log: |
          Error: unable to read identifier: ABC, err = parse error on line 1, column 2: extraneous or missing " in quoted-field

            with snowflake_view.main,
            on main.tf line 1, in resource "snowflake_view" "main":
references:
  - https://registry.terraform.io/providers/snowflakedb/snowflake/latest/docs/guides/identifiers_rework_design_decisions
