format: 1
title: OpenStack's policy forbids the call
match:
  - message: Policy doesn\W{1,2}t allow (?P<rule>[\w:-]+) to be performed
  - message: (?P<rule>rule:[\w:]+).{0,200} is disallowed by policy|PolicyNotAuthorized
  - message: 'not authorized to perform the requested action: (?P<rule>identity:\w+)'
causes:
  - id: role
    confidence: confirmed
    title: The cloud's policy does not allow {rule|this call} for your roles in this project
    explanation: >-
      Some calls and arguments are for administrators only, such as provider or shared networks, flavors and choosing
      a host.
    fixes:
      - description: >-
          Remove the argument that needs it, check that you are scoped to the right project, or ask the operator for
          the role.
    examples:
      - log: |
          Error: Error creating flavor: Expected HTTP response code [200 201] when accessing [POST https://cloud.example.com:8774/v2.1/flavors], but got 403 instead {"forbidden": {"code": 403, "message": "Policy doesn't allow os_compute_api:os-flavor-manage:create to be performed."}}
      - log: |
          Error: Error creating openstack_networking_network_v2: Request forbidden: [POST https://cloud.example.com:9696/v2.0/networks], error message: {"NeutronError": {"type": "PolicyNotAuthorized", "message": "(rule:create_network and rule:create_network:router:external) is disallowed by policy", "detail": ""}}
      - log: |
          Error: You are not authorized to perform the requested action: identity:list_projects.
references:
  - https://docs.openstack.org/nova/latest/configuration/policy-concepts.html
