format: 1
title: The client certificate cannot be read
unmarked: true
match:
  message: could not (decode|read) PKCS#12 archive|could not configure ClientCertificate Authorizer
place:
  block: provider
causes:
  - id: unreadable
    confidence: likely
    title: The service principal's certificate is not a PKCS#12 file that the provider can open
    explanation: >-
      It needs a .pfx with the private key, and that file's password; a PEM file will not do. Older providers cannot
      read OpenSSL 3's default encryption.
    fixes:
      - description: >-
          Check ARM_CLIENT_CERTIFICATE_PATH and ARM_CLIENT_CERTIFICATE_PASSWORD, or export the file again.
        commands:
          - openssl pkcs12 -certpbe PBE-SHA1-3DES -keypbe PBE-SHA1-3DES -export -macalg sha1 -out client.pfx -inkey client.key -in client.crt
    examples:
      - log: |
          Error: unable to build authorizer for Resource Manager API: could not configure ClientCertificate Authorizer: could not decode PKCS#12 archive: pkcs12: unknown digest algorithm: 2.16.840.1.101.3.4.2.1
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/service_principal_client_certificate
