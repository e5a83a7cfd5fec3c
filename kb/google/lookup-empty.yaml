format: 1
title: A Google data source found nothing, or too much
unmarked: true
causes:
  - id: nothing
    match:
      message: 'did not find an? .{1,200} matching filter|Must match exactly 1|Only expected 1 '
      block_type: data
      provider: google(-beta)?
    confidence: likely
    title: The data source must match exactly one object, and found none or several
    explanation: It searches only its own project and location, while planning.
    fixes:
      - description: Check `project` and `location`, and narrow or correct the name or filter.
    examples:
      - log: |
          Error: Only expected 1 record set, got 0

            with data.google_dns_record_set.shop,
  - id: not-visible
    match:
      message: ^(Billing account|Organization|folder) not found
      provider: google(-beta)?
    confidence: likely
    title: The caller cannot see a billing account, organisation or folder of that name
    explanation: >-
      The data source searches only what the caller may view, by the exact name, so a missing role looks like a
      missing object.
    fixes:
      - description: >-
          Check the name, or look it up by ID. Grant roles/billing.viewer on the billing account, or roles/browser on
          the organisation.
    examples:
      - log: |
          Error: Billing account not found: Main

            with data.google_billing_account.shop,
  - id: filter
    match:
      message: your filter has returned .{1,60}Please refine your filter
    confidence: likely
    title: The data source's `filter` matches nothing, or more than one
    explanation: It searches only the data source's `project`, so a public image needs its publisher's project.
    fixes:
      - description: Set `project`, and narrow `filter` or set `most_recent = true`.
    examples:
      - log: |
          Error: your filter has returned more than one image or no image. Please refine your filter to return exactly one image

            with data.google_compute_image.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/data-sources/billing_account
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/data-sources/organization
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/data-sources/compute_image
