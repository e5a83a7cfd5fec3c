format: 1
title: A WinRM connection fails
unmarked: true
match:
  - message: '(timeout|interrupted) - last error: .{0,200}(/wsman|http (response )?error:? 401)'
  - message: Provisioners no longer support WinRM
  - message: WinRM connection type is deprecated
  - message: 'unknown error Post "?https?://\S+:598[56]/wsman"?: dial tcp'
causes:
  - id: dropped
    when:
      message: no longer support|is deprecated
    confidence: confirmed
    title: OpenTofu drops WinRM connections in 1.13
    explanation: Provisioners connect to Windows through OpenSSH instead.
    fixes:
      - description: Enable OpenSSH on the image, and set type = "ssh" and target_platform = "windows".
    examples:
      - log: |
          Error: Provisioners no longer support WinRM
      - log: |
          Warning: WinRM connection type is deprecated

          The winrm connection type is deprecated and will be removed in a future version of OpenTofu.
  - id: rejected
    when:
      message: error:? 401
    confidence: likely
    title: WinRM rejects the login
    explanation: >-
      The password is wrong or not set yet, or the listener does not allow Basic authentication or unencrypted traffic.
      Domain accounts need NTLM.
    fixes:
      - description: Check `user` and `password`, and set use_ntlm = true or https = true to match the listener.
    examples:
      - log: |
          Error: remote-exec provisioner error

          timeout - last error: http response error: 401 - invalid content type
  - id: unreachable
    unless:
      message: error:? 401
    confidence: likely
    title: The WinRM listener cannot be reached, or its certificate is not trusted
    explanation: >-
      It must be enabled at first boot, with port 5985 (HTTP) or 5986 (HTTPS) open in both the Windows firewall
      and the cloud one.
    fixes:
      - description: >-
          Enable WinRM in user data, allow its port from this machine alone, and make `https` and `port` agree. Give a
          self-signed certificate in `cacert`.
    examples:
      - log: |
          Error: remote-exec provisioner error

          timeout - last error: unknown error Post "http://192.0.2.10:5985/wsman": dial tcp 192.0.2.10:5985: i/o timeout
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * unknown error Post http://192.0.2.10:5985/wsman: dial tcp 192.0.2.10:5985: getsockopt: operation timed out
references:
  - https://opentofu.org/docs/language/resources/provisioners/connection/
