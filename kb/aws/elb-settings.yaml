format: 1
title: A listener or target group is incomplete or mismatched
match:
  - message: A certificate must be specified for (HTTPS|TLS) listeners
  - message: Health check (interval must be greater than the timeout|timeout '\d+' must be smaller than the interval)
  - message: target groups have incompatible protocols|IncompatibleProtocols
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: certificate
    when:
      message: A certificate must
    confidence: confirmed
    title: The HTTPS or TLS listener has no `certificate_arn`
    explanation: It is unset, null or empty. Some modules create an HTTPS listener by default.
    fixes:
      - description: Pass an issued ACM certificate from the same region.
      - description: >-
          Or use plain HTTP or TCP (in a module, turn its HTTPS listener off). The traffic is then unencrypted.
        safety: destructive
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/31371
      - https://github.com/cn-terraform/terraform-aws-nexus/issues/42
    examples:
      - log: |
          Error: creating ELBv2 Listener (web): ValidationError: A certificate must be specified for HTTPS listeners
                  status code: 400, request id: 3498b708-b80f-4e27-a7dc-e9f217eaca3f
  - id: health-check
    when:
      message: Health check (interval|timeout)
    confidence: confirmed
    title: The health check's `timeout` is not shorter than its `interval`
    explanation: Setting only one of them leaves the other at its default, which may clash.
    fixes:
      - description: Set both in `health_check`, with the timeout lower.
    examples:
      - log: |
          Error: creating ELBv2 Target Group (web): ValidationError: Health check interval must be greater than the timeout.
                  status code: 400, request id: ba57dde7-e780-40c7-9be1-6bf500384f41
  - id: protocol
    when:
      message: incompatible ?protocols
    confidence: confirmed
    title: The target group's protocol does not suit the listener
    explanation: Application load balancers forward to HTTP or HTTPS groups, and network ones to TCP, TLS or UDP groups.
    fixes:
      - description: Change the group's protocol, or load_balancer_type.
    examples:
      - log: |
          Error: creating ELBv2 Listener (web): IncompatibleProtocols: The listener and the following target groups have incompatible protocols: arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/0a1b
                  status code: 400, request id: 0b23a510-6478-4107-8319-e6160c2b85df
  - id: path
    match:
      message: Health check path .{0,200}must begin with
    confidence: confirmed
    title: The health check's `path` must start with a slash
    explanation: It is a URL path, with no spaces.
    fixes:
      - description: Write it as "/health".
    examples:
      - log: |
          Error: creating ELBv2 Target Group (web): ValidationError: Health check path 'health' must begin with a '/' character status code: 400, request id: 5b0e7c1d
  - id: subnet-removal
    match:
      message: Subnet removal is not supported for Network Load Balancers
    confidence: likely
    title: A subnet cannot be taken from this network load balancer in place
    explanation: The list of subnets has changed, perhaps through a data source.
    fixes:
      - description: Put the subnet back in the list.
      - description: Or replace the load balancer, which changes its DNS name.
        commands:
          - '{tool} apply -replace={address|ADDRESS}'
        safety: destructive
    examples:
      - log: |
          Error: setting ELBv2 Load Balancer (web) subnets: ValidationError: Subnet removal is not supported for Network Load Balancers status code: 400, request id: 5b0e7c1d
  - id: outside-vpc
    match:
      message: Availability Zone is required for IP address
    confidence: likely
    title: The target's address lies outside the target group's VPC
    explanation: Such a target has no zone of its own.
    fixes:
      - description: Set availability_zone = "all" on the attachment; or correct target_id or the group's vpc_id.
    examples:
      - log: |
          Error: registering ELBv2 Target Group (web) target: ValidationError: The Availability Zone is required for IP address '10.9.0.1' because it is not in the VPC status code: 400, request id: 5b0e7c1d
  - id: ssl-policy
    match:
      message: SSLPolicyNotFound
    confidence: likely
    title: '`ssl_policy` is not the name of a policy that this load balancer offers'
    explanation: Names are exact, and differ from those of CloudFront and Classic load balancers.
    fixes:
      - description: Use a listed one, such as ELBSecurityPolicy-TLS13-1-2-2021-06.
        commands:
          - aws elbv2 describe-ssl-policies --query 'SslPolicies[].Name'
    examples:
      - log: |
          Error: creating ELBv2 Listener (web): SSLPolicyNotFound: SSL policy 'TLSv1.2' not found status code: 400, request id: 5b0e7c1d
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lb_listener
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lb_target_group
