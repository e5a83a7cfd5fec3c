format: 1
title: A load balancer's certificate, policy or frontend is not valid
unmarked: true
causes:
  - id: traffic-director
    match:
      message: No SSL certificate can be specified in TargetHttpsProxy when using Traffic Director
      google.framing: .+
    confidence: likely
    title: A backend service of this proxy has the scheme INTERNAL_SELF_MANAGED
    explanation: That scheme means a service mesh, whose proxies take no ssl_certificates.
    fixes:
      - description: For a load balancer, set load_balancing_scheme to EXTERNAL_MANAGED or INTERNAL_MANAGED.
    examples:
      - log: |
          Error: Error creating TargetHttpsProxy: googleapi: Error 400: No SSL certificate can be specified in TargetHttpsProxy when using Traffic Director, invalid
  - id: certificate-manager
    match:
      message: Cloud certificate reference is not supported for TargetHttpsProxy
      google.framing: .+
    confidence: likely
    title: A global external proxy takes Certificate Manager certificates only through a map
    explanation: certificate_manager_certificates is for regional and cross-region internal load balancers.
    fixes:
      - description: >-
          Put the certificate in a google_certificate_manager_certificate_map with an entry, and set certificate_map on
          the proxy.
    examples:
      - log: |
          Error: Error creating TargetHttpsProxy: googleapi: Error 400: Invalid value for field 'resource.sslCertificates[0]': '//certificatemanager.googleapis.com/projects/shop/locations/global/certificates/web'. Cloud certificate reference is not supported for TargetHttpsProxy creation., invalid
  - id: internal-protocol
    match:
      message: Protocol for an? \w+ backend service must be one of
      google.framing: .+
    confidence: likely
    title: The backend service's `protocol` does not suit its `load_balancing_scheme`
    explanation: A regional backend service defaults to INTERNAL, which is a passthrough load balancer for TCP and UDP.
    fixes:
      - description: >-
          For HTTP, set load_balancing_scheme = "INTERNAL_MANAGED" or "EXTERNAL_MANAGED"; otherwise use protocol =
          "TCP".
    examples:
      - log: |
          Error: Error creating RegionBackendService: googleapi: Error 400: Invalid value for field 'resource.protocol': 'HTTP'. Protocol for an INTERNAL backend service must be one of TCP/UDP., invalid
  - id: no-certificate
    match:
      message: At least 1 SSL certificate|Certificate Map or at least 1 SSL
      google.framing: .+
    confidence: likely
    title: The HTTPS proxy has no certificate
    explanation: The list is empty, as when a module has ssl = true but was given no certificate or domain.
    fixes:
      - description: >-
          Set ssl_certificates or certificate_map; in the lb-http module, set managed_ssl_certificate_domains.
      - description: Or turn ssl off in the module, which leaves the traffic unencrypted.
        safety: destructive
    examples:
      - log: |
          Error: googleapi: Error 412: Certificate Map or at least 1 SSL certificate must be specified for TargetHttpsProxy creation.

            with google_compute_target_https_proxy.shop,
  - id: certificate
    match:
      message: SSL (certificate|key) could not be parsed|SSL certificate and key do not match|SSL key is too large
      google.framing: .+
    confidence: likely
    title: The certificate or its key is not usable
    explanation: >-
      Both must be PEM text, not paths, and the key must be unencrypted, of a supported size, and belong to the first
      certificate.
    fixes:
      - description: >-
          Pass them with file(), leaf certificate first, with an RSA-2048 or P-256 key that has no passphrase.
    examples:
      - log: |
          Error: googleapi: Error 400: The SSL certificate could not be parsed., sslCertificateCouldNotParseCert

            with google_compute_ssl_certificate.shop,
  - id: default-rule
    match:
      message: must have a default rule at priority 2147483647
      google.framing: .+
    confidence: likely
    title: The security policy lacks its default rule
    explanation: Once you write any rule block, the default one must be written too.
    fixes:
      - description: >-
          Add a rule with priority = 2147483647, versioned_expr = "SRC_IPS_V1" and src_ip_ranges = ["*"].
    examples:
      - log: |
          Error: googleapi: Error 400: Every security policy must have a default rule at priority 2147483647 with match condition *., invalid

            with google_compute_security_policy.shop,
  - id: one-group
    match:
      message: at most one load-balanced instance group|instanceInMultipleLoadBalancedIgs
      google.framing: .+
    confidence: likely
    title: A VM is in two load-balanced instance groups
    explanation: It may be in only one, though that group can serve several backend services.
    fixes:
      - description: >-
          Reuse the one group, with a named_port for each service. GKE Ingress makes such a group of its own.
    examples:
      - log: |
          Error: googleapi: Error 400: Validation failed for instance 'web-1': instance may belong to at most one load-balanced instance group., instanceInMultipleLoadBalancedIgs

            with google_compute_backend_service.shop,
  - id: frontend-ports
    match:
      message: Invalid value for field 'resource\.(portRange|ports|allPorts)
      google.framing: .+
    confidence: likely
    title: The forwarding rule's ports do not suit its kind of load balancer
    explanation: >-
      A rule for a target proxy takes one port in port_range. An internal passthrough rule takes up to five in ports,
      or all_ports.
    fixes:
      - description: Use the argument that suits load_balancing_scheme and the target, and remove the others.
    examples:
      - log: |
          Error: googleapi: Error 400: Invalid value for field 'resource.portRange': '80-90'. Port range is not supported., invalid

            with google_compute_forwarding_rule.shop,
  - id: network-tier
    match:
      message: forwarding rule is in STANDARD network tier
      google.framing: .+
    confidence: likely
    title: A forwarding rule in the Standard tier takes backends of its own region only
    explanation: The tier may come from the project's default.
    fixes:
      - description: >-
          Put all backends in the rule's region, or set `network_tier = "PREMIUM"` on the rule and its address.
    references:
      - https://github.com/terraform-google-modules/terraform-docs-samples/issues/170
    examples:
      - log: |
          Error: Error creating ForwardingRule: googleapi: Error 400: All the backends of the BackendService must be in the same region as the forwarding rule since the forwarding rule is in STANDARD network tier., badRequest
  - id: scheme
    match:
      message: Load balancing scheme \w+ does not match the backend service
      google.framing: .+
    confidence: confirmed
    title: The forwarding rule and its backend service have different `load_balancing_scheme` values
    explanation: Each has its own default, and a module may pass the setting to only one.
    fixes:
      - description: Set the same scheme on both, upgrading the module if it does not let you.
    references:
      - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/1065
    examples:
      - log: |
          Error: Error creating ForwardingRule: googleapi: Error 400: Invalid value for field 'resource.backendService': ''. Load balancing scheme EXTERNAL_MANAGED does not match the backend service load balancing scheme EXTERNAL., invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_target_https_proxy
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_ssl_certificate
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_security_policy
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_forwarding_rule
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_url_map
  - https://github.com/hashicorp/terraform-provider-google/issues/8732
  - https://github.com/hashicorp/terraform-provider-google/issues/24730
  - https://github.com/hashicorp/terraform-provider-google/issues/5605
