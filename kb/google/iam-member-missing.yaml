format: 1
title: An account named in the request does not exist
unmarked: true
match:
  - message: (Service account|User|Group) \(?(?P<member>[^\s()]{1,200}@[^\s()]+)\)? (does not exist|was not found|not found)
    google.framing: .+
  - message: (Service account|Domain) \S+ does not exist|Unknown service account|must be associated with an active Google Account
    google.framing: .+
causes:
  - id: default-account-misspelt
    when:
      message: Service account (?P<number>\d+)@developer\.gserviceaccount\.com
    confidence: likely
    title: The address of the default compute account lacks `-compute`
    explanation: It is {number}-compute@developer.gserviceaccount.com.
    fixes:
      - description: Correct the address, or take the `email` of the google_compute_default_service_account data source.
    examples:
      - log: |
          Error: Error applying IAM policy for project "shop-prod": googleapi: Error 400: Service account 481516234200@developer.gserviceaccount.com does not exist., badRequest
        says: [481516234200-compute@]
  - id: agent
    when:
      message: service-\S{1,30}@|@gcp-sa-|-compute@developer|@cloudbuild\.|@appspot\.|@cloudservices\.|bigquery-encryption
    confidence: likely
    title: Google has not created the service account {member|for this service} yet
    explanation: >-
      Service agents and default accounts appear only once their API is enabled, and some only on first use. Most
      addresses hold the project number, not its ID.
    fixes:
      - description: >-
          Enable the API, create its agent with google_project_service_identity, and use that resource's `email`
          in the grant.
        commands:
          - gcloud beta services identity create --service=SERVICE.googleapis.com --project={google.project|PROJECT}
    examples:
      - log: |
          Error: Error applying IAM policy for project "shop-prod": googleapi: Error 400: Service account service-481516234200@gcp-sa-pubsub.iam.gserviceaccount.com does not exist., badRequest
  - id: person
    when:
      message: \b(User|Group) \(?\S{1,200}@\S+ (does not exist|was not found|not found)|active Google Account|Domain \S+ does not exist
    confidence: likely
    title: '{member|The address} is not a Google account or group'
    explanation: >-
      IAM takes only users and groups that already exist in Google Workspace or Cloud Identity, or a personal Google
      account. A policy is written whole, so the address may be in another binding.
    fixes:
      - description: Correct the address and its `user:` or `group:` prefix, or create the account or group first.
    examples:
      - log: |
          Error: Error applying IAM policy for project "shop-prod": googleapi: Error 400: Group admins@example.com does not exist., badRequest
  - id: missing
    unless:
      message: service-\S{1,30}@|@gcp-sa-|-compute@developer|@cloudbuild\.|@appspot\.|@cloudservices\.|bigquery-encryption
    confidence: likely
    title: '{member|The account} does not exist, or is too new for IAM to see'
    explanation: >-
      A new service account takes up to a minute or so to propagate. A policy is written whole, so a misspelt
      or deleted member in another binding fails this one too.
    fixes:
      - description: >-
          Check the address. If this configuration creates it, refer to its `email` attribute and run again,
          adding a time_sleep if it recurs.
    examples:
      - log: |
          Error: Error applying IAM policy for project "shop-prod": googleapi: Error 400: Service account web@shop-prod.iam.gserviceaccount.com does not exist., badRequest
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_service_account
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/project_service_identity
examples:
  - log: |
      Error: Error waiting for IAM role: Service account web does not exist
    cause: null
