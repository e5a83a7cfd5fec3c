format: 1
title: The Consul backend cannot take or keep its lock
causes:
  - id: denied
    match:
      message: 'failed to (read|acquire|create) (lock|session): Unexpected response code: 403'
    confidence: likely
    title: Consul's token may not use the lock
    explanation: Locking needs a session, and keys under the state's path.
    fixes:
      - description: >-
          Give the token (`access_token` or CONSUL_HTTP_TOKEN) `session_prefix` write, and `key_prefix` write
          on the state's path.
    examples:
      - log: |
          Error: Error locking state: Error acquiring the state lock: failed to read lock: Unexpected response code: 403
  - id: session-lost
    match:
      message: 'consul lock was lost|failed to acquire lock: .{0,80}invalid session'
    confidence: likely
    title: The Consul session that held the state lock ended during the run
    explanation: >-
      It is tied to one agent and must be renewed, which a load balancer's idle timeout, a leader change or a
      failing node check prevents.
    fixes:
      - description: >-
          Point `address` at one healthy agent, or raise the proxy's timeouts. Then plan again to check that the
          state was saved.
    examples:
      - log: |
          Error: Error releasing the state lock

          Error message: consul lock was lost
  - id: overwritten
    match:
      message: consul CAS failed
    confidence: likely
    title: Another run changed the state in Consul after this one read it
    explanation: The write was refused so as not to lose that change.
    fixes:
      - description: >-
          Run one at a time with `lock = true`, and upgrade Terraform. Plan again before you push any errored.tfstate.
    examples:
      - log: |
          Error: Failed to save state: consul CAS failed with transaction errors: [0xc0001]
references:
  - https://opentofu.org/docs/language/settings/backends/consul/
  - https://github.com/hashicorp/terraform/issues/21398
  - https://github.com/hashicorp/terraform/issues/30598
  - https://github.com/hashicorp/terraform/issues/17407
