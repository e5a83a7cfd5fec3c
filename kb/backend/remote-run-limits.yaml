format: 1
title: A remote run does not allow this operation
unmarked: true
match:
  - message:
      any:
        - The host \S+ does not support (the -[\w=-]+ option for|-refresh-only mode)
        - Import blocks are not supported in this version of
        - '''cloud'' option is not supported with this version of Terraform Enterprise'
        - Terraform Enterprise does not support key-value tags
  - message: not allowed for workspaces with a VCS connection
  - message: requires the VCS-driven workflow
  - message: (Saving a generated plan|Applying a saved plan|Run variables|Custom parallelism values|Displaying a saved plan) (is|are) currently not supported
  - message: Applying a saved local plan is not supported
  - message:
      any:
        - (Resource targeting|(Planning|Applying) without refresh) is currently not supported
        - Generating configuration is not currently supported
        - operation is not supported when using the "remote" backend
        - '"remote" backend does not support the "\w+" operation'
  - message: -exclude option is not currently supported for remote
causes:
  - id: confirmation
    match:
      message: Cannot confirm apply due to -input=false
    confidence: confirmed
    title: The remote run waits for a confirmation that this command may not ask for
    explanation: -input=false or TF_INPUT turns the prompt off, and the workspace does not apply by itself.
    fixes:
      - description: Confirm the run in the web interface, or pass -auto-approve if no review is wanted.
    examples:
      - log: |
          Error: Cannot confirm apply due to -input=false. Please handle run confirmation in the UI.
  - id: server-too-old
    when:
      message:
        any:
          - does not support the -[\w=-]+ option for
          - does not support -refresh-only mode
          - Import blocks are not supported in this version of
          - option is not supported with this version of Terraform Enterprise
          - does not support key-value tags
    confidence: confirmed
    title: The Terraform Enterprise server or its agent is too old for this feature
    explanation: The command line is newer than the system that would carry out the run.
    fixes:
      - description: >-
          Upgrade the server or agent. Until then, leave the feature out or set the workspace's execution mode to
          Local.
    examples:
      - log: |
          Error: Import blocks are not supported in this version of Terraform Enterprise. Please remove any import blocks from your config or upgrade Terraform Enterprise.
  - id: vcs-workspace
    when:
      message: VCS
    confidence: confirmed
    title: The workspace is connected to version control, so applies must start there
    explanation: From the command line such a workspace allows only speculative plans.
    fixes:
      - description: >-
          Push or merge the change and confirm the run in the web interface, or remove the VCS connection in the
          workspace's settings.
    examples:
      - log: |
          Error: Apply not allowed for workspaces with a VCS connection
      - log: |
          Error: Apply not allowed for workspaces with a VCS connection

          A workspace that is connected to a VCS requires the VCS-driven workflow to ensure that the VCS remains the single source of truth.
  - id: remote-execution
    unless:
      message: VCS
    confidence: confirmed
    title: The workspace runs remotely, where this option is not available
    explanation: The remote backend cannot pass on -out, -var, -parallelism and some other options.
    fixes:
      - description: Set the workspace's execution mode to Local, so that it only stores state.
      - description: >-
          Or drop the option: apply without a plan file, and use workspace variables or a .auto.tfvars file for
          values. Saved plans need a cloud block and 1.6 or later.
      - description: If Atlantis or CDKTF adds the option, upgrade that tool.
    references:
      - https://github.com/runatlantis/atlantis/issues/1628
    examples:
      - log: |
          Error: Saving a generated plan is currently not supported

          The "remote" backend does not support saving the generated execution plan locally at this time.
      - log: |
          Error: Generating configuration is not currently supported

          The "remote" backend does not currently support generating resource configuration as part of a plan.
      - log: |
          Error: Applying a saved local plan is not supported
      - log: |
          Error: -exclude option is not supported

          The -exclude option is not currently supported for remote plans.
references:
  - https://github.com/hashicorp/terraform/blob/v1.5.7/internal/backend/remote/backend_apply.go
  - https://developer.hashicorp.com/terraform/language/backend/remote
