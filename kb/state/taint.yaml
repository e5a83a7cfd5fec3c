format: 1
title: A resource cannot be tainted or untainted
unmarked: true
causes:
  - id: not-tainted
    match:
      message: is not currently tainted, and so it cannot be untainted
    confidence: confirmed
    title: The resource is not tainted, so something else is replacing it
    explanation: A changed argument, -replace or replace_triggered_by also causes a replacement.
    fixes:
      - description: Look for "forces replacement" in the plan.
    examples:
      - log: |
          Error: Resource instance is not tainted

          Resource instance aws_instance.web is not currently tainted, and so it cannot be untainted.
  - id: data-source
    match:
      message: Resource (instance )?\S+ cannot be tainted
    confidence: confirmed
    title: Only a managed resource can be tainted
    explanation: A data source is read again by every plan.
    fixes:
      - description: >-
          Name the resource that should be replaced. That object is destroyed, with its data, and created again.
        commands:
          - '{tool} apply -replace=ADDRESS'
        safety: destructive
    examples:
      - log: |
          Resource instance data.aws_ami.base cannot be tainted
references:
  - https://opentofu.org/docs/cli/commands/untaint/
  - https://opentofu.org/docs/cli/commands/taint/
