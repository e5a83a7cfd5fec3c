format: 1
title: A client certificate or key cannot be loaded
rank: family
causes:
  - id: not-pem
    match:
      message: 'tls: failed to find any PEM data in (certificate|key) input'
    confidence: likely
    title: The certificate or key setting does not hold PEM text
    explanation: It is empty, a file path, or still base64-encoded, as in a kubeconfig or a cluster's outputs.
    fixes:
      - description: Pass the text that starts with -----BEGIN, using file() or base64decode().
    examples:
      - log: |
          Error: tls: failed to find any PEM data in certificate input
  - id: mismatch
    match:
      message: 'tls: private key does not match public key'
    confidence: likely
    title: The private key does not belong to the certificate
    explanation: They come from different issues, or the chain does not start with the leaf certificate.
    fixes:
      - description: Use the key that the certificate was issued for, and put the leaf first.
    examples:
      - log: |
          Error: tls: private key does not match public key
references:
  - https://github.com/hashicorp-education/learn-terraform-deploy-nginx-kubernetes-provider/issues/3
  - https://github.com/golang/go/blob/master/src/crypto/tls/tls.go
