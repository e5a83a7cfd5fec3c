format: 1
title: A module's variable or output is deprecated
match:
  - summary: ^Deprecated variable got a value
  - summary: ^Variable marked as deprecated by the module author
  - summary: ^(Deprecated value used|Value derived from a deprecated source)
capture: ['originates from (?P<origin>\S+)']
causes:
  - id: deprecated
    confidence: confirmed
    title: The author of a module or provider has deprecated {origin|something that this line uses}
    explanation: >-
      It still works, and is likely to go in their next major release. The last part of the message is the author's own
      note.
    fixes:
      - description: Switch to the replacement that the note names before you upgrade.
    examples:
      - log: |
          Warning: Deprecated variable got a value

            on main.tf line 3, in module "dns":
             3:   zone = "a"

          Use zones.
      - log: |
          Warning: Deprecated value used

            on main.tf line 2, in output "a":
             2: output "a" { value = module.dns.id }

            The deprecation originates from module.dns.id

          Use ids.
        says: [module.dns.id]
      - log: |
          Warning: Variable marked as deprecated by the module author

          Variable "zone" is marked as deprecated with the following message:
          Use zones instead.
references:
  - https://opentofu.org/docs/language/values/variables/
  - https://opentofu.org/docs/language/values/outputs/
