format: 1
title: An AWS resource keeps waiting without an error
rank: family
match:
  kind: stall
  resource_type: aws_(security_group|subnet|internet_gateway|vpc|acm_certificate_validation|eks_node_group|eks_addon)
unless:
  run.reply_status: .+
causes:
  - id: network-in-use
    when:
      operation: destroying
      resource_type: aws_(security_group|subnet|internet_gateway|vpc)
    confidence: likely
    title: Something still uses this {resource_type}, and the provider is silently retrying
    explanation: >-
      AWS answers DependencyViolation while a network interface or public address remains. The owner is usually outside
      this state, such as a Kubernetes load balancer or a Lambda interface, or is an instance whose security group is
      being replaced.
    fixes:
      - description: Find the interfaces and their owners.
        commands:
          - aws ec2 describe-network-interfaces --filters Name=vpc-id,Values=VPC_ID
      - description: To replace a security group, give it name_prefix and create_before_destroy.
      - description: Delete the owners only if nothing needs them any more.
        safety: destructive
    examples:
      - log: |
          aws_security_group.web: Destroying... [id=sg-0a1b2c3d]
          aws_security_group.web: Still destroying... [id=sg-0a1b2c3d, 14m40s elapsed]
          aws_security_group.web: Still destroying... [id=sg-0a1b2c3d, 14m50s elapsed]
          aws_security_group.web: Still destroying... [id=sg-0a1b2c3d, 15m0s elapsed]
  - id: certificate
    when:
      operation: creating
      resource_type: aws_acm_certificate_validation
    confidence: likely
    title: ACM cannot see the validation record in public DNS
    explanation: >-
      Validation takes minutes once the CNAME resolves. It never does from a private zone, or from one whose name
      servers differ from the registrar's.
    fixes:
      - description: Compare the domain's public NS records with the hosted zone's.
        commands:
          - dig +short NS DOMAIN
    examples:
      - log: |
          aws_acm_certificate_validation.site: Creating...
          aws_acm_certificate_validation.site: Still creating... [44m40s elapsed]
          aws_acm_certificate_validation.site: Still creating... [44m50s elapsed]
          aws_acm_certificate_validation.site: Still creating... [45m0s elapsed]
  - id: cluster
    when:
      operation: creating
      resource_type: aws_eks_(node_group|addon)
    confidence: possible
    title: EKS is waiting for nodes or pods that do not become ready
    explanation: >-
      Nodes need a route to the cluster and to ECR, and the vpc-cni add-on. Other add-ons need ready nodes to run on.
    fixes:
      - description: Look at the nodes and the system pods while it waits.
        commands:
          - kubectl get nodes
          - kubectl -n kube-system get pods
    examples:
      - log: |
          aws_eks_node_group.main: Creating...
          aws_eks_node_group.main: Still creating... [24m40s elapsed]
          aws_eks_node_group.main: Still creating... [24m50s elapsed]
          aws_eks_node_group.main: Still creating... [25m0s elapsed]
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/security_group
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/subnet
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/acm_certificate_validation
  - https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html
