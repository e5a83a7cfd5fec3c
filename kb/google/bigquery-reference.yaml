format: 1
title: BigQuery cannot resolve a table, dataset or query
unmarked: true
match:
  - message: 'Not found: (Table|Dataset|Routine|Connection) (?P<object>[\w:.-]*\w)'
    google.framing: .+
  - message: invalidQuery
    google.framing: .+
causes:
  - id: missing
    when:
      object: .+
    confidence: likely
    title: '`{object}` does not exist yet, or is in another location'
    explanation: >-
      A view's SQL is checked at creation, but names in it give {tool} no ordering. Every dataset in one query
      must share a location.
    fixes:
      - description: Refer to the table or dataset resource, or add it to `depends_on`, and compare the `location`s.
    examples:
      - log: |
          Error: googleapi: Error 404: Not found: Table shop-prod:sales.orders, notFound
  - id: no-files
    match:
      message: matched no files
      google.framing: .+
    confidence: likely
    title: The external table's `source_uris` match no files
    explanation: BigQuery reads them at creation, to detect the schema or partitions.
    fixes:
      - description: Upload a file first, or give an explicit `schema` and turn `autodetect` off.
    examples:
      - log: |
          Error: googleapi: Error 400: Error while reading table: events, error message: Failed to expand table events with file pattern gs://shop-data/events/*: matched no files., invalid
  - id: query
    unless:
      object: .+
      message: matched no files
    confidence: likely
    title: BigQuery rejected the SQL of this view or routine
    explanation: >-
      It is compiled at apply, and a view may be read as legacy SQL unless `use_legacy_sql = false` is set.
    fixes:
      - description: Set that, and try the statement in the console at the position that the message gives.
    examples:
      - log: |
          Error: googleapi: Error 400: Unrecognized name: totl at [1:8], invalidQuery
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_table
