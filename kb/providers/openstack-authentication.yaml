format: 1
title: Keystone did not sign the provider in
unmarked: true
match:
  - message:
      any:
        - One of 'auth_url' or 'cloud' must be specified
        - Missing input for argument \[auth_url
        - You must provide (exactly one of DomainID or DomainName|a password to authenticate)
        - Exactly one of PasswordCredentials and TokenCredentials
  - message: The request you have made requires authentication
    kind: diagnostic
  - message: Authentication failed
    provider: openstack
  - message: 'Error creating OpenStack \w+ client: Authentication failed'
    kind: diagnostic
place:
  block: provider
causes:
  - id: incomplete
    when:
      message: must be specified|Missing input|You must provide|Exactly one of
    confidence: confirmed
    title: The OpenStack provider's sign-in settings are missing or incomplete
    explanation: It needs an auth URL, credentials and, for Keystone v3, the user's and project's domain.
    fixes:
      - description: >-
          Source the project's openrc file in this shell, or set OS_CLOUD to an entry of clouds.yaml, whose settings
          go under `auth`.
      - description: >-
          If your provider block has an alias, a resource or module without `provider` or `providers` gets an empty
          default one.
    references:
      - https://github.com/terraform-provider-openstack/terraform-provider-openstack/issues/946
    examples:
      - log: |
          Error: One of 'auth_url' or 'cloud' must be specified
  - id: not-keystone
    match:
      message:
        any:
          - response\.versions of type
          - No supported version available from endpoint
          - 'creating OpenStack \w+ client: Resource not found'
      kind: diagnostic
    confidence: likely
    title: auth_url is not the address of Keystone
    explanation: Another service or the dashboard answers there, or the URL names the retired v2.0 API.
    fixes:
      - description: Use the identity endpoint from the openrc file, which usually ends in :5000/v3.
    references:
      - https://github.com/kubernetes-sigs/kubespray/issues/5512
      - https://github.com/terraform-provider-openstack/terraform-provider-openstack/issues/1040
    examples:
      - log: |
          Error: json: cannot unmarshal array into Go struct field response.versions of type utils.versionsResp
  - id: rejected
    confidence: likely
    title: Keystone rejected the user, password, domain or project
    explanation: >-
      Leftover OS_* variables fill in what the provider block omits, so two accounts can get mixed. Application
      credentials must not be given a project.
    fixes:
      - description: Test the same settings, and unset the OS_* variables that you do not mean.
        commands:
          - openstack token issue
    examples:
      - log: |
          Error: Error creating OpenStack compute client: Authentication failed
      - log: |
          Error: The request you have made requires authentication.
      - log: |
          Error: Error creating OpenStack networking client: Authentication failed

            with openstack_networking_network_v2.main,
            on main.tf line 1, in resource "openstack_networking_network_v2" "main":
references:
  - https://registry.terraform.io/providers/terraform-provider-openstack/openstack/latest/docs
