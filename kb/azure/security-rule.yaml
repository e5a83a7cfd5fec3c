format: 1
title: A network security rule is invalid
unmarked: true
match:
  message: SecurityRule(Conflict|Invalid\w+|Parameter\w+)
  azure.sdk: .+
causes:
  - id: priority
    when:
      message: SecurityRuleConflict
    confidence: confirmed
    title: Two security rules have the same priority and direction
    explanation: The other may have been added outside this state, or be about to change in the same apply.
    fixes:
      - description: Give each rule a priority of its own, from 100 to 4096.
    examples:
      - log: |
          Error: creating Security Rule (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Security Rule Name: "https"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: SecurityRuleConflict: Security rule https conflicts with rule ssh. Rules cannot have the same Priority and Direction.
  - id: value
    confidence: likely
    title: A security rule has a port, address or priority in a form that Azure does not take
    explanation: >-
      The singular arguments take one value, `*` or a service tag. The plural ones take a list of ports or CIDRs,
      without `*` or tags. Exactly one of each pair must be set.
    fixes:
      - description: Move the value to the right argument, and split comma-separated strings into lists.
    examples:
      - log: |
          Error: creating Security Rule (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Security Rule Name: "web"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: SecurityRuleInvalidPortRange: Security rule has invalid Port range. Value provided: 80,443. Value should be an integer OR integer range with '-' delimiter.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_rule
