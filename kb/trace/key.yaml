format: 1
title: A key or attribute is missing, misspelt or given twice
match: {trace.family: key}
causes:
  - id: misspelt-key
    when: {trace.mistake: misspelt-key}
    confidence: confirmed
    title: '`{trace.name}` in {trace.subject} should be `{trace.meant}`'
    explanation: >-
      {trace.consumer|The code} needs `{trace.meant}`, and this one object spells it `{trace.name}`.
    fixes:
      - description: Write `{trace.meant}` for `{trace.name}` at {trace.at}.
        when: {trace.rule_at: .+, trace.at: &in_module '.*\.(tf|tofu):\d+'}
        edit: rename-key
        safety: safe
      # Outside a variable's object type, a key may name an instance that exists. Other programs may read other files.
      - description: Write `{trace.meant}` for `{trace.name}` at {trace.at}.
        unless: {trace.rule_at: .+}
        edit: rename-key
      - description: Write `{trace.meant}` for `{trace.name}` at {trace.at}.
        when: {trace.rule_at: .+}
        unless: {trace.at: *in_module}
        edit: rename-key
    examples:
      - files:
          main.tf: |
            locals {
              rules = [{ protocol = "tcp" }, { protocal = "udp" }]
            }
            module "wall" {
              source = "./wall"
              rules  = local.rules
            }
          wall/main.tf: |
            variable "rules" { type = list(object({ protocol = string })) }
        says: ['`protocal` in `local.rules[1]` should be `protocol`']
  - id: misspelt-read
    when: {trace.mistake: misspelt-read}
    confidence: confirmed
    title: '{trace.use|The object} has no `{trace.name}`, but it has `{trace.meant}`'
    explanation: It is defined at {trace.other_at|another place}, with {trace.choices}.
    fixes:
      - description: Read `{trace.meant}` instead of `{trace.name}`.
        edit: rename-key
    examples:
      - files:
          main.tf: |
            locals {
              sizes = tomap({ medium = 2, large = 4 })
              size  = local.sizes["meduim"]
            }
        says: ['local.sizes has no `meduim`, but it has `medium`']
  - id: replaced-whole
    when: {trace.mistake: replaced-whole}
    confidence: confirmed
    title: '{trace.subject} replaces the whole map at {trace.replaced_at}, so `{trace.name}` is lost'
    explanation: The later value wins as a whole. Maps are not merged key by key.
    fixes:
      - description: >-
          An include merges shallowly. Set `merge_strategy = "deep"` in the `include` block, or expose the include and
          use `merge()`.
        when: {trace.replaced_by: input}
      - description: '`merge()` joins only the top level. Merge the two inner maps with a `merge()` of their own.'
        when: {trace.replaced_by: merge}
      - description: Repeat `{trace.name}`, and any other key that you need from {trace.replaced_at}, at {trace.at}.
    examples:
      - files:
          main.tf: |
            locals {
              usual    = { disk = { size = 10, kind = "ssd" } }
              own      = { disk = { size = 50 } }
              settings = merge(local.usual, local.own)
              kind     = local.settings["disk"]["kind"]
            }
        says: ['`local.own.disk` replaces the whole map at main.tf:2, so `kind` is lost']
  - id: keyed-otherwise
    when: {trace.mistake: keyed-otherwise}
    confidence: confirmed
    title: '{trace.use|The map} is keyed[[ by `{trace.code}`]], so it has `{trace.meant}` and not `{trace.name}`'
    explanation: Its keys are made at {trace.at}. They are {trace.choices}.
    fixes:
      - description: Key the map at {trace.at} by the name that its readers use.
      - description: Or look up `{trace.meant}` here.
    examples:
      - files:
          main.tf: |
            locals {
              queues = { for name in ["mail"] : "prod-${name}" => name }
              queue  = local.queues["mail"]
            }
        says: ['it has `prod-mail` and not `mail`']
  - id: filtered-key
    when: {trace.mistake: filtered-key}
    confidence: confirmed
    title: The filter[[ `{trace.code}`]] at {trace.at} leaves `{trace.name}` out of {trace.use|the map}
    explanation: The collection that the loop reads has `{trace.name}`, but the condition is false for it.
    fixes:
      - description: Change that element or the filter, or loop here over the filtered map, so that both have the same keys.
    examples:
      - files:
          main.tf: |
            locals {
              sites = { shop = { live = true }, blog = { live = false } }
              live  = { for name, site in local.sites : name => site if site.live }
              blog  = local.live["blog"]
            }
        says: ['The filter `site.live` at main.tf:3 leaves `blog` out of local.live']
  - id: unknown-key
    when: {trace.mistake: unknown-key}
    confidence: confirmed
    title: '{trace.subject} gives the key[[ `{trace.name}`]], which {trace.use|the map} does not have'
    explanation: >-
      [[It has {trace.choices}.]][[ `{trace.meant}` comes closest.]] Keys must match exactly, in letter case too.
    fixes:
      - description: >-
          YAML reads `no`, `yes`, `on`, `off`, `n` and `y` as true or false. If the word is meant, put it in quotes at
          {trace.at}.
        when: {trace.value: '"?(true|false)"?', trace.at: '.*\.ya?ml:\d+'}
      - description: Change it at {trace.at} so that the key is `{trace.meant}`, if that is what you meant.
        edit: rename-key
      - description: Use one of the existing keys at {trace.at}.
        unless: {trace.meant: .+}
      - description: If it is a new one, add it to {trace.other|the map}[[ at {trace.other_at}]].
    examples:
      - files:
          terraform.tfvars: |
            env = "staging"
          main.tf: |
            variable "env" {}
            locals {
              sizes = { stage = 1, prod = 3 }
              size  = local.sizes[var.env]
            }
        says: ['`env` in terraform.tfvars gives the key `staging`', '`stage` comes closest']
  - id: import-key
    when: {trace.mistake: import-key}
    confidence: confirmed
    title: The import names the instance[[ `{trace.name}`]], which the `for_each` of its target does not make
    explanation: >-
      [[It makes {trace.choices}. ]]Keys must match exactly, in letter case too.
    fixes:
      - description: Change the key at {trace.at} to `{trace.meant}`, if that is the one to import.
      - description: Use one of the existing keys at {trace.at}.
        unless: {trace.meant: .+}
      - description: If it is a new instance, add it to {trace.other|the `for_each`}[[ at {trace.other_at}]].
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "site" {
              for_each = toset(["blue", "green"])
            }
            import {
              to = terraform_data.site["Blue"]
              id = "b-1"
            }
        says: ['main.tf:5 to `blue`']
      - log: |
          Error: Configuration for import target does not exist

          The configuration for the given import module.app.terraform_data.site["Green"] does not exist. All target
          instances must have an associated configuration to be imported.
        files:
          main.tf: |
            module "app" { source = "./app" }
            locals {
              ids = { blue = "b-1", Green = "g-1" }
            }
            import {
              for_each = local.ids
              to       = module.app.terraform_data.site[each.key]
              id       = each.value
            }
          app/main.tf: |
            resource "terraform_data" "site" {
              for_each = toset(["blue", "green"])
            }
        says: ['main.tf:3 to `green`']
  - id: fallback
    when: {trace.mistake: fallback}
    confidence: confirmed
    title: The key[[ `{trace.name}`]] is not in the map, so {trace.consumer|this line} gets the fallback[[, {trace.fallback}]]
    explanation: >-
      `lookup` and `try` give their default when a key is missing, and here that default cannot be used.[[ The map has
      {trace.choices}.]]
    fixes:
      - description: Correct the key at {trace.at} or add it to the map, or give a default that works.
    examples:
      - files:
          main.tf: |
            locals {
              suffixes = { prod = "p" }
              name     = "app-${lookup(local.suffixes, "test", null)}"
            }
        says: ['The key `test` is not in the map', 'The map has `prod`']
  - id: missing-required
    when: {trace.mistake: missing-required}
    confidence: confirmed
    title: '{trace.subject} has no `{trace.name}`, which {trace.consumer|its type} requires'
    explanation: >-
      Every attribute of an object type must be given unless it is `optional()`.[[ It has {trace.choices}, which the
      type does not know.]]
    fixes:
      - description: Add `{trace.name}` at {trace.at}.
      - description: Or make it `optional()` in the type[[ at {trace.rule_at}]].
    examples:
      - files:
          terraform.tfvars: |
            disks = {
              logs = { size = 5 }
            }
          main.tf: |
            variable "disks" { type = map(object({ size = number, zone = string })) }
        says: ['`disks.logs` in terraform.tfvars has no `zone`, which `var.disks` requires']
      - files:
          main.tf: |
            locals {
              disks = { logs = { size = 5 } }
            }
            module "host" {
              source = "./host"
              disks  = { for name, disk in local.disks : name => merge({ tier = "hot" }, disk) }
            }
          host/main.tf: |
            variable "disks" { type = map(object({ size = number, tier = string, zone = string })) }
        says: ['`local.disks.logs` has no `zone`']
  - id: duplicate-key
    when: {trace.mistake: duplicate-key}
    confidence: confirmed
    title: '{trace.subject} and {trace.other|another element} give the same key[[, {trace.result}]]'
    explanation: Each element must give the `for` expression a unique key.[[ The first is at {trace.other_at}.]]
    fixes:
      - description: Remove or rename the one at {trace.at}, if it is there by mistake.
      - description: >-
          If both are meant, combine more attributes into the key. To collect the values under one key instead, put
          `...` after the value.
    examples:
      - files:
          users.csv: |
            name,team
            ann,web
            bo,web
            Ann,data
          main.tf: |
            locals {
              users = { for user in csvdecode(file("${path.module}/users.csv")) : lower(user.name) => user }
            }
        says: ['`name` on line 4 of users.csv and `name` on line 2 of users.csv give the same key, "ann"']
  - id: script-variable
    when: {trace.mistake: script-variable}
    confidence: confirmed
    title: >-
      `{trace.name}` is a variable of the script, but `templatefile()` reads it as one of its own
    explanation: >-
      The script sets `{trace.name}` when it runs. Every `${...}` in a template is evaluated before that, even in a
      comment.
    fixes:
      - description: Escape it at {trace.at} by doubling the dollar sign, `$${...}`, or write it without braces.
    examples:
      - files:
          start.sh: |
            PORT=80
            serve ${PORT}
          main.tf: |
            locals {
              script = templatefile("${path.module}/start.sh", {})
            }
        says: ['start.sh:2']
    near_misses:
      - files:
          start.sh: |
            export PORT="${PORT}"
            serve $PORT
          main.tf: |
            locals {
              script = templatefile("${path.module}/start.sh", {})
            }
  - id: missing-key
    when: {trace.mistake: missing-key}
    confidence: confirmed
    title: '{trace.subject} has no `{trace.name}`, which {trace.consumer|this line} reads'
    explanation: 'It has {trace.choices|no key that can be shown}.[[ It is read at {trace.inner_at}.]]'
    fixes:
      - description: >-
          A name in capitals is usually the shell's own variable. If so, escape it in the template by doubling the
          dollar sign, `$${...}`.
        when: {trace.name: '(?-i:[A-Z][A-Z0-9_]*)', trace.consumer: '.*templatefile.*'}
      - description: If `{trace.meant}` at {trace.at} is meant to be `{trace.name}`, rename it.
      - description: Add `{trace.name}` at {trace.at}, or read one of the keys that it has.
      - description: If it may be absent, read it with `try({code.failing|…}, DEFAULT)`.
        unless: {trace.inner_at: .+, trace.consumer: '.*templatefile.*'}
    examples:
      - files:
          apps.yaml: |
            shop: {port: 80, path: /}
            blog: {port: 81}
          main.tf: |
            locals {
              paths = [for app in yamldecode(file("${path.module}/apps.yaml")) : app["path"]]
            }
        says: ['`blog` in apps.yaml has no `path`', 'It has `port`']
      - files:
          start.sh: |
            cd ${HOME}
          main.tf: |
            locals {
              script = templatefile("${path.module}/start.sh", {})
            }
        says: ['escape it in the template']
references: ['https://opentofu.org/docs/language/expressions/types/']
