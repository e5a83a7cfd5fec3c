format: 1
title: A BigQuery table's schema cannot change that way
unmarked: true
match:
  message: Provided Schema does not match Table|Cannot add required (fields|columns) to an existing schema
  google.framing: .+
place:
  argument: schema
causes:
  - id: incompatible
    confidence: confirmed
    title: BigQuery cannot make this schema change in place
    explanation: >-
      An update can only add NULLABLE or REPEATED columns and relax REQUIRED ones. A column added outside {tool}
      looks like one that you removed.
    fixes:
      - description: >-
          Make `schema` match the live table, changing that first with ALTER TABLE if need be. Do not replace the
          table: that deletes its rows.
        commands:
          - bq show --schema --format=prettyjson DATASET.TABLE
    examples:
      - log: |
          Error: googleapi: Error 400: Provided Schema does not match Table shop-prod:sales.orders. Field total has changed type from INTEGER to STRING, invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_table
  - https://github.com/terraform-google-modules/terraform-google-bigquery/issues/113
