format: 1
title: An index or key that the collection does not have
unmarked: true
match:
  - summary: ^Invalid index$
  - message: The given key does not identify an element in this collection value
  - message: Elements of a set are identified only by their value
  - message: This value does not have any indices
  - summary: ^Cannot index a set value
  - message: (index \d+ out of range for list|key "[^"]*" does not exist in map)
causes:
  - id: null-key
    when:
      message: 'null value as an indexing key'
    confidence: confirmed
    title: The key in the brackets is null
    explanation: >-
      The collection is not at fault. The key comes from an input that was left unset, an `optional()` attribute, or a
      lookup that returned nothing.
    fixes:
      - description: >-
          Set the input that the key comes from. If it may be absent, test for that first: `{code.index|KEY} == null ?
          null : {code.indexed|MAP}[{code.index|KEY}]`.
    references:
      - https://github.com/terraform-ibm-modules/terraform-ibm-landing-zone/issues/1144
    examples:
      - log: |
          Error: Invalid index

            on store.tf line 8, in locals:
             8:   group = local.groups[var.group_name]
              ├────────────────
              │ local.groups is object with 3 attributes
              │ var.group_name is null

          Can't use a null value as an indexing key.
  - id: set
    when: {message: Elements of a set are identified|Cannot index a set value}
    confidence: confirmed
    title: '{expression.collection|The value} is a set, which has no order and so no `[0]`'
    explanation: Many nested blocks and id collections are sets, and a provider upgrade can turn a list into one.
    fixes:
      - description: >-
          If any element will do, write `tolist({code.indexed|...})[{code.index|0}]`. Otherwise use
          `one({code.indexed|...})` for a set of one, or select with a for expression.
        edit: wrap-value
        with: {function: tolist}
      - description: >-
          The line is in a downloaded module: upgrade the module, or if a provider upgrade brought this, pin the
          provider.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 3, in locals:
             3:   first = local.zones[0]
              ├────────────────
              │ local.zones is set of string with 1 element

          Elements of a set are identified only by their value and don't have any
          separate index or key to select with, so it's only possible to perform
          operations across all elements of the set.
        says: [local.zones]
      - log: |
          Error: Cannot index a set value
  - id: became-object
    when: {message: only supports looking up attributes by name, upgrade.kind: became-object}
    confidence: confirmed
    title: '`{upgrade.name}` is one object, and no longer a list, so it takes no index'
    explanation: '{upgrade.provider} changed it in {upgrade.owner} {upgrade.change}. This code was written for an earlier
      release.'
    fixes:
      - description: This code is in a downloaded module. Upgrade the module, or pin the provider to an earlier release.
        when: {file: '.*\.terraform[/\\]modules.*'}
      - description: Drop the `[0]` after `{upgrade.name}`.
        edit: refit-index
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 5, in output "chart":
             5: output "chart" { value = helm_release.dns.metadata[0].version }

          The given key does not identify an element in this collection value. An
          object only supports looking up attributes by name, not by numeric index.
        files:
          main.tf: |
            resource "helm_release" "dns" {
              name  = "dns"
              chart = "external-dns"
            }
            output "chart" { value = helm_release.dns.metadata[0].version }
        fixed:
          main.tf: |
            resource "helm_release" "dns" {
              name  = "dns"
              chart = "external-dns"
            }
            output "chart" { value = helm_release.dns.metadata.version }
  - id: by-name
    when: {message: only supports looking up attributes by name}
    confidence: confirmed
    title: '{expression.collection|The value} is keyed by name, so a number cannot index it'
    explanation: A resource or module with `for_each` is a map of its instances, not a list.
    fixes:
      - description: >-
          Index it with a key, such as `[each.key]` or `["name"]`, or write
          `values({code.indexed|...})[{code.index|0}]`.
      - description: >-
          The line is in a downloaded module: upgrade the module, or if a provider upgrade brought this, pin the
          provider.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 2, in output "id":
             2: output "id" { value = terraform_data.web[0].id }
              ├────────────────
              │ terraform_data.web is object with 1 attribute "a"

          The given key does not identify an element in this collection value. An
          object only supports looking up attributes by name, not by numeric index.
  - id: by-position
    when: {message: a number is required|number required}
    confidence: confirmed
    title: '{expression.collection|The value} is a list, so its index must be a number'
    explanation: A list, or a resource with `count`, was indexed with a string such as `each.key`.
    fixes:
      - description: >-
          Index it by position, or make it a map: `{ for item in {code.indexed|LIST} : item.name => item }`.
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 3, in locals:
             3:   first = local.zones["a"]
              ├────────────────
              │ local.zones is tuple with 1 element

          The given key does not identify an element in this collection value: a number
          is required.
    near_misses:
      - log: |
          Error: Invalid index

            on main.tf line 7, in locals:
             7:   id = aws_subnet.app[0].id

          The given key does not identify an element in this collection value. An object only supports looking up
          attributes by name, not by numeric index.
  - id: negative
    when:
      message: negative number is not a valid index
    confidence: confirmed
    title: The index is negative
    explanation: An index does not count from the end, and `length(...) - 1` is -1 for an empty list.
    fixes:
      - description: >-
          For the last element write `reverse({code.indexed|LIST})[0]`, inside `try(..., null)` if the list may be empty.
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 2, in output "a":
             2:  value = [1][-1]

          The given key does not identify an element in this collection value: a
          negative number is not a valid index for a sequence.
  - id: fractional
    when:
      message: the given index has a fractional part
    confidence: confirmed
    title: The index is not a whole number
    explanation: Division keeps the fraction, so `3 / 2` is 1.5.
    fixes:
      - description: Round the index down with `floor(...)`. To cycle through the list, use `%` or `element()`.
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 2, in output "a":
             2:  value = [1, 2, 3][3 / 2]

          The given key does not identify an element in this collection value: indexing
          a sequence requires a whole number, but the given index has a fractional
          part.
      - files:
          main.tf: |
            locals {
              zones  = ["a", "b", "c"]
              middle = local.zones[length(local.zones) / 2]
            }
  - id: nothing-found
    when:
      source: (?P<lookup>\bdata\.[\w-]+\.[\w-]+)(\[[\w.]+\])?\.[\w.]+(\[0\]|\.0\b)
      values: \bdata\.\S+ is (empty|tuple with)
    unless: {values: '\bdata\.[\w-]+\.[\w-]+ is empty tuple'}
    confidence: likely
    title: The lookup {lookup} found nothing, so its result has no element to index
    explanation: >-
      A data source that returns a list does not fail when nothing matches. Its filters, region or account differ from
      where the object is, or the object does not exist yet.
    fixes:
      - description: >-
          Correct the data source's filters, or create the object first. If none is a valid answer, use `try(...,
          null)`.
      - description: >-
          The line is in a downloaded module: upgrade the module, or if a provider upgrade brought this, pin the
          provider.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 7, in resource "aws_instance" "web":
             7:   subnet_id = data.aws_subnets.app.ids[0]
              ├────────────────
              │ data.aws_subnets.app.ids is empty list of string

          The given key does not identify an element in this collection value: the
          collection has no elements.
        says: [data.aws_subnets.app found nothing]
    near_misses:
      - log: |
          Error: Invalid index

            on main.tf line 7, in locals:
             7:   id = data.aws_vpc.main[0].tags[0]
              ├────────────────
              │ data.aws_vpc.main is empty tuple

          The given key does not identify an element in this collection value: the collection has no elements.
  - id: during-import
    when:
      values: (^|\s)(module\.|[a-z0-9]+_\w+\.)\S+ is (empty tuple|object with no attributes)
      command: import
    confidence: likely
    title: '{expression.empty|That resource} is not in the state yet, and `import` sees only what is'
    explanation: >-
      The command plans nothing, so a resource or module with `count` or `for_each` looks empty until it has been
      created or imported.
    fixes:
      - description: >-
          Import or apply that resource first, or upgrade Terraform and use `import` blocks (1.5 and later).
      - description: Or wrap the reference in `try(..., null)` for the time being.
    references:
      - https://github.com/hashicorp/terraform/issues/26258
    examples:
      - log: |
          $ terraform import aws_subnet.a subnet-1

          Error: Invalid index

            on main.tf line 4, in locals:
             4:   id = aws_vpc.rota[0].id
              |----------------
              | aws_vpc.rota is empty tuple

          The given key does not identify an element in this collection value.
  - id: during-destroy
    when:
      values: (^|\s)(module\.|[a-z0-9]+_\w+\.)\S+ is (empty tuple|object with no attributes)
      command: destroy
    confidence: likely
    title: >-
      {expression.empty|That resource} is already gone from the state, and destroy still evaluates this reference
    explanation: An earlier apply or destroy stopped partway. Several releases, 1.3.4 among them, fail on this.
    fixes:
      - description: >-
          Upgrade Terraform to the latest patch release, or allow for absence with `try(..., null)` or 
          `one({expression.empty|RESOURCE}[*].id)`.
      - description: Or apply again so that the resource exists, then destroy.
    references:
      - https://github.com/terraform-aws-modules/terraform-aws-autoscaling/issues/215
      - https://github.com/hashicorp/terraform/issues/23886
    examples:
      - log: |
          $ terraform destroy

          Error: Invalid index

            on main.tf line 4, in locals:
             4:   id = aws_vpc.rota[0].id
              |----------------
              | aws_vpc.rota is empty tuple

          The given key does not identify an element in this collection value.
    near_misses:
      - log: |
          $ terraform destroy
          Error: Invalid index

            on main.tf line 7, in locals:
             7:   id = var.subnets[0]
              ├────────────────
              │ var.subnets is empty tuple

          The given key does not identify an element in this collection value: the collection has no elements.
  - id: empty-map
    when: {values: is (object with no attributes|empty map|map of \w+ with no elements)}
    confidence: likely
    title: '{expression.empty} has no elements, so no key can be found in it'
    explanation: >-
      If it is a resource or module, its `for_each` came out empty for these inputs (a switch is off, or a filter
      matched nothing), while this expression still assumes the key. During import or destroy, instances that are not in
      the state are missing too.
    fixes:
      - description: >-
          Put this reference under the same condition as that `for_each`, or allow for absence with
          `try({expression.empty}[{code.index|KEY}], null)`.
      - description: >-
          The line is in a downloaded module: check the inputs that you pass it, then upgrade the module.
        when: {file: '.*\.terraform[/\\]modules.*'}
      - description: >-
          If the resource should exist, upgrade Terraform: before 0.14, a refresh evaluates this against the old state.
        unless: {tool_version: '>= 0.14', message: 'the collection has no elements', file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 7, in output "queue":
             7:   value = aws_sqs_queue.jobs["mail"].url
              ├────────────────
              │ aws_sqs_queue.jobs is object with no attributes

          The given key does not identify an element in this collection value.
  - id: empty
    when: {message: the collection has no elements|\(max 0\)}
    confidence: likely
    title: '{expression.empty|The list} is empty, so it has no element to index'
    explanation: >-
      If it is a resource or module, its `count` is 0 for these inputs (or it is not in the state, during import or
      destroy), while this expression still assumes an instance. If it is a data source's result or a nested block, the
      lookup found nothing.
    fixes:
      - description: >-
          Put this reference under the same condition as that `count`, or allow for none with
          `one({expression.empty|LIST}[*].id)` or `try(..., null)`.
      - description: If it should not be empty, correct the input or filter that feeds it.
      - description: >-
          The line is in a downloaded module: look at the inputs that you pass it, and at whether a newer release mends
          this.
        when: {file: '.*\.terraform[/\\]modules.*'}
      - description: >-
          An output is evaluated during and after a destroy too, when the resource is already gone. Write it with
          `try(..., null)`.
        when: {block_type: 'output'}
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 2, in output "id":
             2: output "id" { value = terraform_data.web[0].id }
              ├────────────────
              │ terraform_data.web is empty tuple

          The given key does not identify an element in this collection value: the
          collection has no elements.
        says: ['one(terraform_data.web[*].id)']
    near_misses:
      - log: |
          Error: Invalid index

          The given key does not identify an element in this collection value: the given index is greater than or equal to the length of the collection.
  - id: empty-list
    when: {values: is empty (tuple|list)}
    unless: {message: the collection has no elements}
    confidence: likely
    title: '{expression.empty} is empty, so it has no element to index'
    explanation: >-
      If it is a resource or module, its `count` is 0 for these inputs (or it is not in the state, during import or
      destroy). If it is a data source's result or a nested block, the lookup found nothing.
    fixes:
      - description: >-
          Put this reference under the same condition as that `count`, or allow for none with `try(..., null)`.
      - description: >-
          The line is in a downloaded module: look at the inputs that you pass it, and at whether a newer release mends
          this.
        when: {file: '.*\.terraform[/\\]modules.*'}
      - description: >-
          If the resource should exist, upgrade Terraform: before 0.14, a refresh evaluates this against the old state.
        unless: {tool_version: '>= 0.14', message: 'the collection has no elements', file: '.*\.terraform[/\\]modules.*'}
      - description: >-
          An output is evaluated during and after a destroy too, when the resource is already gone. Write it with
          `try(..., null)`.
        when: {block_type: 'output'}
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 7, in output "ip":
             7:   value = aws_eip.nat[0].id
              ├────────────────
              │ aws_eip.nat is empty tuple

          The given key does not identify an element in this collection value.
  - id: not-a-collection
    when: {message: does not have any indices}
    confidence: likely
    title: >-
      {expression.subject|The value} is {expression.collection_is|a set or a single value}, so it cannot be indexed
    explanation: >-
      A set has no order and so no `[0]`, and many nested blocks and id collections are sets. On a string or number, the
      index is one too many.
    fixes:
      - description: >-
          For a set, use `tolist({code.indexed|...})[0]` or a for expression. For a single value, remove the index.
      - description: >-
          The line is in a downloaded module: upgrade the module, or if a provider upgrade brought this, pin the
          provider.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 3, in locals:
             3:   first = local.zone[0]
              ├────────────────
              │ local.zone is "a"

          This value does not have any indices.
  - id: path-parts
    when:
      message: greater than or equal to the length
      source: split\("/", ?(?P<function>path_relative_to_include|get_terragrunt_dir|get_path_from_repo_root)\(
    confidence: likely
    title: The path from {function}() has fewer folders than this index counts on
    explanation: >-
      This unit lies higher up than the others, or the shared file is being run or read by itself, where the relative
      path is just ".".
    fixes:
      - description: >-
          Run from the folder of a unit, and name the shared file root.hcl so that it is not taken for one. For units at
          other depths, use `try(..., DEFAULT)`.
    references:
      - https://docs.terragrunt.com/migrate/migrating-from-root-terragrunt-hcl/
    examples:
      - log: |
          ERRO[0000] Error: Invalid index
          ERRO[0000]   on /a/root.hcl line 3, in locals:
          ERRO[0000]    3:   env = split("/", path_relative_to_include())[1]
          ERRO[0000] The given key does not identify an element in this collection value: the given index is greater than or equal to the length of the collection.
  - id: too-short
    when: {message: greater than or equal to the length|out of range for list}
    confidence: likely
    title: The index runs past the end of {expression.collection|the list}
    explanation: >-
      Indexes start at 0, and this list is shorter than the `count` or the other list that drives the index[[: it is
      {expression.collection_is}]].
    fixes:
      - description: >-
          Add the missing elements, or derive the count from the list: `count = length({expression.collection|LIST})`.
          To wrap around on purpose, use `element()`.
      - description: >-
          The line is in a downloaded module: check the inputs that you pass it, then upgrade the module.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 4, in resource "terraform_data" "web":
             4:   input = var.zones[count.index]
              ├────────────────
              │ count.index is 1
              │ var.zones is tuple with 1 element

          The given key does not identify an element in this collection value: the
          given index is greater than or equal to the length of the collection.
        says: [length(var.zones)]
      - log: |
          Error: aws_subnet.app: index 2 out of range for list var.zones (max 2)
  - id: not-in-module-table
    when:
      file: '.*\.terraform[/\\]modules.*'
      source: '\b(?P<table>local\.[\w-]+|var\.rules)\[(?!\d|count\.index|")'
      values: '\b(local\.[\w-]+|var\.rules) is (object|map of [\w ]+?) with \d+ '
    unless:
      message: 'has no elements|length of the collection|any indices'
      expression.empty: '.+'
    confidence: likely
    title: The module looks up one of your inputs in {table}, which has no such key
    explanation: >-
      The name that you pass, such as a rule, region or policy, is misspelt or is not known to this release of the
      module. Upgrades rename and drop such names.
    fixes:
      - description: >-
          Compare your input with the keys of {table} under .terraform/modules, and use one of those, in the same
          case.
      - description: If the value should be valid, upgrade the module, or pin the release that last worked.
    references:
      - https://github.com/terraform-aws-modules/terraform-aws-security-group/issues/152
      - https://github.com/mysticaltech/terraform-hcloud-kube-hetzner/issues/1063
      - https://github.com/Azure/Azure-Landing-Zones/issues/3567
    examples:
      - log: |
          Error: Invalid index

            on .terraform/modules/cluster/locals.tf line 17, in locals:
            17:   namespace = local.namespaces[var.controller]
              ├────────────────
              │ local.namespaces is object with 2 attributes
              │ var.controller is "none"

          The given key does not identify an element in this collection value.
  - id: missing-key
    unless: {message: has no elements|length of the collection|any indices, expression.empty: .+}
    confidence: likely
    title: '{expression.collection|The collection} has no element with this key or index[[: {expression.key}]]'
    explanation: >-
      [[It is {expression.collection_is}. ]]Keys are matched exactly, including case, and indexes start at 0. If the
      collection is a resource or module, the key is not one that its `for_each` or `count` produced, or that instance
      is not in the state yet.
    fixes:
      - description: >-
          The list is shorter than the `count` that indexes it: add elements, derive the count from its `length()`, or
          wrap around with `element()`.
        when: {values: count\.index is \d, expression.collection_is: (tuple|list).*}
      - description: >-
          It is a map, as a resource with `for_each` is, so index it by key or take `values({code.indexed|...})` first.
        when: {source: '\[(\d+|count\.index)\]', expression.collection_is: (object|map).*}
      - description: >-
          The list has fewer elements than this fixed index assumes. Add the missing one where the list is made, or take
          them all with `[*]`.
        when: {source: '\[[1-9]\d*\]', expression.collection_is: (tuple|list).*}
      - description: Print the keys that it does have, then correct the key or add the entry.
        commands: ['{tool} console']
      - description: If the key is optional, use `lookup({code.indexed|MAP}, {code.index|KEY}, DEFAULT)` or `try(...)`.
      - description: >-
          The line is in a downloaded module: look at the inputs that you pass it, and at whether a newer release mends
          this.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 2, in locals:
             2: locals { size = var.sizes[terraform.workspace] }
              ├────────────────
              │ terraform.workspace is "default"
              │ var.sizes is object with 1 attribute "dev"

          The given key does not identify an element in this collection value.
        says: [var.sizes, '"default"']
    near_misses:
      - log: |
          Error: Invalid index

            on main.tf line 7, in locals:
             7:   zone = var.zones[2]
              ├────────────────
              │ var.zones is list of string with 2 elements

          The given key does not identify an element in this collection value: the given index is greater than or
          equal to the length of the collection.
references:
  - https://opentofu.org/docs/language/expressions/types/
  - https://opentofu.org/docs/language/meta-arguments/count/
  - https://opentofu.org/docs/language/functions/one/
  - https://github.com/gruntwork-io/terraform-google-network/issues/78
