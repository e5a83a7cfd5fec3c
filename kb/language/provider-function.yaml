format: 1
title: A provider's function is not available
match:
  - message: 'Provider function calls must use the "provider::" namespace prefix'
  - message: 'There is no function named "\w+"\. Did you mean "provider::\w'
  - summary: ^Unknown (provider function|function provider)
  - message: does not exist within the required_providers of this module
  - summary: ^Function not found in provider
  - message: is declared in this module's required_providers block, and that
capture: ['(provider name|Provider) "(?P<name>[\w-]+)"']
unmarked: true
causes:
  - id: no-namespace
    when: {message: 'namespace prefix|Did you mean "provider::'}
    confidence: confirmed
    title: A provider's function is called by its full name
    explanation: It is not added to the built-in functions.
    fixes:
      - description: Write `provider::NAME::FUNCTION(...)`, with the local name from `required_providers`.
    examples:
      - log: |
          Error: Unknown provider function

            on main.tf line 1, in output "a":
             1: output "a" { value = terraform::encode_expr(1) }

          The function namespace "terraform" is not valid. Provider function calls must
          use the "provider::" namespace prefix.
      - log: |
          Error: Call to unknown function

            on main.tf line 6, in output "a":
             6: output "a" { value = encode_expr(1) }

          There is no function named "encode_expr". Did you mean
          "provider::terraform::encode_expr"?
  - id: not-required
    confidence: likely
    title: The module does not require a release of {name|the provider} that has this function
    explanation: >-
      A `provider::` call works only where that same module lists the provider in `required_providers`; it is not
      inherited. If it is listed, the installed release is older than the function.
    fixes:
      - description: Declare the provider in this module, with a version that has the function, then reinstall.
        commands: ['{tool} init -upgrade']
    examples:
      - log: |
          Error: Unknown provider function

            on main.tf line 1, in locals:
             1: locals { a = provider::aws::arn_parse("a") }

          There is no function named "provider::aws::arn_parse". Ensure that provider
          name "aws" is declared in this module's required_providers block, and that
          this provider offers a function named "arn_parse".
      - log: |
          Error: Unknown function provider

            on main.tf line 1, in locals:
             1: locals { a = provider::aws::arn_parse("a") }

          Provider "aws" does not exist within the required_providers of this module
      - log: |
          Error: Function not found in provider

          Function "provider::aws::arn_split" was not registered by provider
references:
  - https://opentofu.org/docs/language/functions/
  - https://opentofu.org/docs/language/providers/requirements/
