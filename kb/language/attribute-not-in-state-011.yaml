format: 1
title: Terraform 0.11 cannot find a resource or attribute for an interpolation
unmarked: true
match:
  - message: Resource '(?P<resource>[^']+)' not found for variable
  - message: Resource '(?P<resource>[^']+)' does not have attribute '(?P<name>[^']+)' for variable
causes:
  - id: no-instance
    when: {message: not found for variable}
    confidence: likely
    title: '{resource} has no instance when this interpolation is evaluated'
    explanation: >-
      Its `count` is 0, it failed earlier in the run, or it has already been destroyed. Terraform 0.11 evaluates every
      output, and both sides of a conditional, regardless.
    fixes:
      - description: >-
          Read it through a splat that allows for none: `element(concat({resource}.*.id, list("")), 0)`, or `join("",
          {resource}.*.id)`.
      - description: To get a destroy past such outputs, set TF_WARN_OUTPUT_ERRORS=1.
      - description: >-
          If the resource exists and the name is right, upgrade Terraform: later releases mend many such faults.
    examples:
      - log: |
          Error: Error running plan: 1 error(s) occurred:

          * output.ip: Resource 'aws_eip.nat' not found for variable 'aws_eip.nat.public_ip'
  - id: validation-pending
    when: {name: 'domain_validation_options\.\d+\.resource_record_(name|type|value)'}
    confidence: likely
    title: '{resource} has no DNS validation record at that index yet'
    explanation: ACM adds the records shortly after the certificate is requested, and old AWS providers did not wait for them.
    fixes:
      - description: Apply again, and upgrade the AWS provider.
      - description: If it persists, check that validation_method is "DNS" and that the certificate has that many names.
    references: ['https://github.com/d-velop/dvelop-app-template-cs/issues/44']
    examples:
      - log: |
          Error: Error running plan: 1 error(s) occurred:

          * output.proof: Resource 'aws_acm_certificate.shop' does not have attribute 'domain_validation_options.2.resource_record_type' for variable 'aws_acm_certificate.shop.domain_validation_options.2.resource_record_type'
  - id: remote-state
    when: {resource: '(data\.)?terraform_remote_state\..*', name: '.+'}
    confidence: likely
    title: The state that {resource} reads has no output `{name}`
    explanation: >-
      It offers only the root outputs of the other configuration, as of its last apply. If that was never applied, or
      the key or workspace is wrong, the state is simply empty.
    fixes:
      - description: >-
          From 0.7 to 0.11 an output is read directly, as `{resource}.NAME`. Drop the prefix, or upgrade to 0.12 or
          later for `outputs.`.
        when: {name: 'outputs?\..*'}
      - description: >-
          Declare the output there and apply that configuration first. Then check that `config` names its state.
    references: ['https://github.com/brikis98/terraform-up-and-running-code/issues/8']
    examples:
      - log: |
          Error: Resource 'data.terraform_remote_state.network' does not have attribute 'vpc_id' for variable 'data.terraform_remote_state.network.vpc_id'
  - id: no-attribute
    confidence: likely
    title: The state of {resource} has no `{name}`
    explanation: >-
      The name is misspelt, or the attribute is not set, as when the object has just been destroyed or failed to be
      created.
    fixes:
      - description: >-
          Check the name against what the state holds. In a destroy, TF_WARN_OUTPUT_ERRORS=1 turns failing outputs into
          warnings.
        commands: ['{tool} state show {resource}']
      - description: >-
          If the resource exists and the name is right, upgrade Terraform: later releases mend many such faults.
    examples:
      - log: |
          Error: Error running plan: 1 error(s) occurred:

          * output.ip: Resource 'aws_eip.nat' does not have attribute 'ip' for variable 'aws_eip.nat.ip'
references: ['https://github.com/hashicorp/terraform/blob/v0.11.14/website/docs/configuration/interpolation.html.md']
