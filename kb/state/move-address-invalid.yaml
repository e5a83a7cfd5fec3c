format: 1
title: A moved or removed block has an address of the wrong kind
causes:
  - id: kinds-differ
    match:
      message: must either both refer to resources or both refer to modules
    confidence: confirmed
    title: One address of the moved block is a module and the other a resource
    explanation: A resource that moves into a module keeps its type and name after the module path.
    fixes:
      - description: Write it as module.NAME.TYPE.NAME, with one block for each resource.
    examples:
      - log: |
          Error: Invalid "moved" addresses

          The "from" and "to" addresses must either both refer to resources or both refer to modules.
  - id: instance-key
    match:
      summary: ^(Resource|Module) instance keys not allowed
      source: \bfrom\s*=
    confidence: confirmed
    title: A removed block cannot name one instance
    explanation: It covers every instance of a resource or module.
    fixes:
      - description: >-
          Drop the key. To forget one instance, first move it to an address of its own with a moved block, and
          remove that.
    examples:
      - log: |
          Error: Resource instance keys not allowed

            on main.tf line 2, in removed:
             2:   from = terraform_data.seed[0]
references:
  - https://opentofu.org/docs/language/resources/syntax/
  - https://opentofu.org/docs/language/modules/develop/refactoring/
