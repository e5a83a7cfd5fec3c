format: 1
title: A bucket still holds objects
unmarked: true
match:
  - message:
      any:
        - Error trying to delete (a )?bucket .{0,120}without .force_destroy
        - contains objects that have not met the retention period
  - message: The bucket you tried to delete (is|was) not empty
    google.framing: .+
  - message: delete folder .{1,200}without force_destroy|use force_destroy to true to delete all subfolders
causes:
  - id: retention
    when:
      message: retention period
    confidence: confirmed
    title: A retention policy still protects objects in the bucket
    explanation: '`force_destroy` cannot override it.'
    fixes:
      - description: Wait until they expire, or remove the policy if it is not locked.
        safety: destructive
    examples:
      - log: |
          Error: Bucket "audit" contains objects that have not met the retention period yet and cannot be deleted.
  - id: objects
    unless:
      message: retention period
    confidence: confirmed
    title: The bucket is not empty, and old object versions count too
    explanation: '`force_destroy` is read from the state, so it must be applied before the destroy.'
    fixes:
      - description: If the data can go, set `force_destroy = true`, apply, and destroy again.
        safety: destructive
    examples:
      - log: |
          Error: Error trying to delete bucket shop-assets without `force_destroy` set to true
      - log: |
          Error: Error trying to delete folder reports containing objects without force_destroy set to true
      - log: |
          Error: googleapi: Error 409: The bucket you tried to delete is not empty.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_bucket
