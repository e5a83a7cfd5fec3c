format: 1
title: A machine resource fails with the one word "timeout"
rank: family
match:
  - message: ^timeout$
    resource_type: null_resource|\w+_(instance|instance_v2|droplet|server|virtual_machine|device)
causes:
  - id: no-connection
    confidence: likely
    title: A provisioner probably could not connect over SSH or WinRM in time
    explanation: Early 0.11 releases and older ones print only this word when the connection retries run out.
    fixes:
      - description: >-
          Check `host`, `user` and `private_key` in the connection block, and that the firewall or security group
          opens the port to this machine. TF_LOG=DEBUG shows the last connection error.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * aws_instance.web: timeout
references:
  - https://github.com/hashicorp/terraform/blob/v0.11.14/website/docs/provisioners/connection.html.markdown
