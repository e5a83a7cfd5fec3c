format: 1
title: The region or zone is not valid here
unmarked: true
match:
  - message:
      any:
        - Unknown (zone|region)
        - /(zones|regions)/[\w-]*' was not found
        - Invalid value for (field '(zone|region)'|(region|zone|location):)
        - Location \S+ (is not found|does not exist|is not supported)
        - Permission denied on 'locations/
        - LOCATION_POLICY_VIOLATED
        - specified location constraint is not valid
        - Invalid (location|region)\b
        - is not a valid (location|region|zone)
        - (region|location) \S+ is (not supported|unsupported)
    google.framing: .+
  - message: invalid zone \S+ unable to infer region from zone
causes:
  - id: wrong
    confidence: likely
    title: The location is misspelt, of the wrong kind, or not offered by this service
    explanation: >-
      A region (europe-west1) and a zone (europe-west1-b) are not interchangeable, not every region has a zone
      `a`, and some services exist only in some regions. Google may report this as a 403.
    fixes:
      - description: Check `location`, `region` and `zone` on the resource and the provider.
        commands:
          - gcloud compute zones list
    examples:
      - log: |
          Error: Error creating instance: googleapi: Error 400: Invalid value for field 'zone': 'europe-west1-a'. Unknown zone., invalid
      - log: |
          Error: Error loading zone 'us-east1': googleapi: Error 404: The resource 'projects/shop-prod/zones/us-east1' was not found, notFound
      - log: |
          Error: invalid zone "europe", unable to infer region from zone

            with google_compute_instance.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/provider_reference
