format: 1
title: Azure cannot verify a custom domain
unmarked: true
match:
  message:
    any:
      - A (TXT|CNAME) record pointing from
      - InvalidCustomHostNameValidation
      - CNAME Record is invalid
      - couldn't find a DNS record for custom domain
      - FailedCnameValidation
  azure.sdk: .+
causes:
  - id: managed-certificate
    match:
      message: Hostname not eligible for App Service Managed Certificates
      azure.sdk: .+
    confidence: likely
    title: The host name does not resolve straight to the app, so Azure will not issue its certificate
    explanation: >-
      A subdomain needs a CNAME to the app, and an apex an A record with its address. A proxy or Front Door in between
      fails the check.
    fixes:
      - description: >-
          Create that record without a proxy, make the certificate depend on it and on the host name binding, and
          run again once it resolves.
    examples:
      - log: |
          Error: creating Certificate (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Certificate Name: "shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: BadRequest: Hostname not eligible for App Service Managed Certificates creation.
  - id: unverified
    confidence: likely
    title: The DNS records that prove the custom domain are not in public DNS yet
    explanation: >-
      Azure checks them when the binding is created. App Service and Container Apps want a TXT record, asuid.HOST,
      with the app's custom_domain_verification_id, and a CNAME that no proxy hides.
    fixes:
      - description: >-
          Create the records that the error names, make the binding depend on them, and run again once they resolve.
    examples:
      - log: |
          Error: creating Hostname Binding "www.example.com" (Resource Group "rg-shop"): web.AppsClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="BadRequest" Message="A TXT record pointing from asuid.www.example.com to 4f1a was not found."
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/24961
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_custom_hostname_binding
