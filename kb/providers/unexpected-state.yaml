format: 1
title: The object ended in a state that the provider did not expect
rank: fallback
overrides:
  - providers/api-invalid-request
match:
  - message: unexpected state '(?P<state>[^']*)', wanted target '(?P<target>[^']*)'
  - message:
      any:
        - \b(is in|entered|went into|in) (an? |the )?\W?(?P<state>error|failed)\W? (state|status)
        - (with|has|provisioning) (status|state)( is)?:? \W?(error|failed)\b
    block_type: resource
  - message: is in (status|state) \W?(?P<state>error|failed)\b|entered unexpected error status|failed to realize
    block_type: resource
causes:
  - id: failed
    unless:
      state: (?!.*(error|fail|terminat|delet|abort|cancel)).+
      message: unexpected state ''
    confidence: possible
    title: The service accepted the request, then the object went to `{state|a failed state}`
    explanation: >-
      The provider sees only the status. The reason is in the console: the object's events or work request, or the
      service's own log.
    fixes:
      - description: >-
          Read that reason before you run again, since a tainted object is replaced and its events go with it.
      - description: >-
          The usual ones are no capacity or quota, a missing permission, and a size, image or network that do not fit
          together. If there is none, run again.
    examples:
      - log: |
          Error: waiting for volume: unexpected state 'error', wanted target 'available'. last error: %!s(<nil>)
      - log: |
          Error: The volume is in error status. Please check with your cloud admin

            with openstack_blockstorage_volume_v3.main,
            on main.tf line 1, in resource "openstack_blockstorage_volume_v3" "main":
      - log: |
          Error: volume entered unexpected error status

            with openstack_blockstorage_volume_v3.data,
            on main.tf line 1, in resource "openstack_blockstorage_volume_v3" "data":
  - id: unknown-status
    when:
      message: unexpected state '
    unless:
      state: .*(error|fail|terminat|delet|abort|cancel).*
    confidence: possible
    title: The provider does not expect the status `{state|that it got}` on the way to `{target|its target}`
    explanation: >-
      Something else changed the object meanwhile, or the service has a status that this provider release does not
      know.
    fixes:
      - description: Let the object settle and run again. If it recurs, upgrade the provider.
    examples:
      - log: |
          Error: waiting for registry: unexpected state 'registering', wanted target 'active'. last error: %!s(<nil>)
references:
  - https://github.com/hashicorp/terraform-plugin-sdk/blob/main/helper/retry/error.go
  - https://github.com/kubenow/KubeNow/issues/143
