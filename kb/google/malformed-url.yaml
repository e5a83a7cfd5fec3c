format: 1
title: The request went to a URL that the API does not have
unmarked: true
match:
  - message:
      - got HTTP response code 404|The requested URL .{0,400}was not found on this server
      - google
    google.framing: .+
causes:
  - id: host
    match:
      message: lookup (-|[a-z]+-[a-z]+\d-[a-z]-)\w+\.googleapis\.com
      kind: diagnostic
    confidence: likely
    title: '`location` or `region` is empty or is a zone, so the API''s host name is wrong'
    explanation: Regional services put the region in the host name. DNS is not at fault.
    fixes:
      - description: Set it to a region such as europe-west1.
    references:
      - https://github.com/GoogleCloudPlatform/terraform-google-cloud-run/issues/90
    examples:
      - log: |
          Error: Error creating Service: Post "https://-run.googleapis.com/apis/serving.knative.dev/v1/namespaces/shop-prod/services?alt=json": dial tcp: lookup -run.googleapis.com: no such host
  - id: bad-part
    unless:
      message: dial tcp
    confidence: likely
    title: An empty or malformed value made the request's URL invalid
    explanation: >-
      Google answered with an HTML page, not an API error. Usually `location` is a zone or a misspelt region, or the
      project or name is empty or a full path.
    fixes:
      - description: Check that `location` is a region that the service offers.
      - description: >-
          Read the path in the message for a doubled or missing part. Pass a google_project's `project_id`, not its
          `id`, and other resources' `name`.
    references:
      - https://github.com/hashicorp/terraform-provider-google/issues/10872
      - https://github.com/finic-ai/rag-stack/issues/40
    examples:
      - log: |
          Error: Error creating Repository: googleapi: got HTTP response code 404 with body: <!DOCTYPE html><p>The requested URL <code>/v1/projects/shop-prod/locations/europe-west1-b/repositories</code> was not found on this server.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/provider_reference
