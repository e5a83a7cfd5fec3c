format: 1
title: A disk is too small
unmarked: true
match:
  message:
    any:
      - cannot be smaller than the (image|snapshot) size
      - requires minimum boot disk size
      - New disk size .{0,30}must be larger than existing
  google.framing: .+
causes:
  - id: small
    confidence: confirmed
    title: The disk is smaller than its image, snapshot or present size
    explanation: Disks can only grow, and Windows and machine-learning images need far more than 10 GB.
    fixes:
      - description: Raise the size to at least the figure in the message, or leave it out to take the image's.
    examples:
      - log: |
          Error: Error creating instance: googleapi: Error 400: Invalid value for field 'resource.disks[0].initializeParams.diskSizeGb': '10'. Requested disk size cannot be smaller than the image size (20 GB), invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_disk
  - https://github.com/digio/terraform-google-gitlab-runner/issues/3
