"""Small configurations that `plan` accepts or rejects, chosen where an evaluator is tempted to know too much."""

import json

from tests.real.test_language import block, call, output, resource, variable


def local(**values):
    return block("locals", *(f"{name} = {value}" for name, value in values.items()))


def rule(kind, condition):
    return block(kind, f"condition = {condition}", 'error_message = "Not so."')


def guarded(condition, *lines, kind="precondition"):
    return resource("a", *lines, block("lifecycle", rule(kind, condition)))


def with_part(main, part, **more):
    return {"main.tf": main, "part/main.tf": part, **more}


def subject(collection, value):
    dynamic = block('dynamic "subject"', f"for_each = {collection}", block("content", f"common_name = {value}"))
    return block('resource "tls_cert_request" "a"', 'private_key_pem = "x"', dynamic)


def as_json(**blocks):
    return json.dumps(blocks)


SECRET = variable("token", "sensitive = true", 'default = "t"')
HUSHED = block('output "it"', 'value = "t"', "sensitive = true")
PASSWORD = block('resource "random_password" "a"', "length = 8")
OFF = variable("on", "default = false")
SIZE = variable("size") + local(cpus="{ small = 1 }[var.size]")
SMALL, HUGE = 'size = "small"\n', 'size = "huge"\n'
DISK = "type = object({ size = number, backup = optional(object({ days = optional(number, 7) }), {}) })"
NEVER = local(allowed="false")

SITES = 'resource "random_id" "site" {\n for_each = toset(["blue"])\n byte_length = 1\n}\n'
IMPORT_EACH = 'import {\n for_each = %s\n to = random_id.site[each.value]\n id = "AA"\n}\n'

VALID = {
    "import-repeated-over-a-list": SITES + IMPORT_EACH % '["blue"]',
    "import-repeated-over-nothing": SITES + IMPORT_EACH % "[]",
    "precondition-without-instances": NEVER + guarded("local.allowed", "count = 0"),
    "precondition-as-assertion": OFF + NEVER + guarded("local.allowed", "count = var.on ? 1 : 0"),
    "precondition-in-module-without-instances": with_part(call("a", "count = 0"), NEVER + guarded("local.allowed")),
    "failing-check-block": NEVER + block('check "a"', rule("assert", "local.allowed")),
    "provisioner-is-not-planned": resource(
        "a", "count = 1", block('provisioner "local-exec"', "when = destroy", 'command = ["a"][count.index + 1]')
    ),
    "connection-is-not-planned": resource("a", "for_each = { a = {} }", block("connection", "host = each.value.host")),
    "postcondition-reads-self": guarded('self.input == "a"', 'input = "a"', kind="postcondition"),
    "each-of-nothing": resource("a", "for_each = {}", "input = each.value.a.b"),
    "empty-set-of-numbers": variable("a", "type = set(number)", "default = []") + resource("a", "for_each = var.a"),
    "count-as-text": resource("a", 'count = "1"') + output("terraform_data.a[0].id"),
    "secret-count": SECRET + resource("a", 'count = var.token == "" ? 0 : 1') + output("length(terraform_data.a)"),
    "secret-in-each-value": SECRET + resource("a", "for_each = { a = var.token }") + output("keys(terraform_data.a)"),
    "secret-beside-keys": SECRET + resource("a", "for_each = toset(keys({ a = var.token }))"),
    "secret-through-merge": SECRET + resource("a", "for_each = merge({ a = var.token }, { b = 1 })"),
    "secret-through-tomap": SECRET + resource("a", "for_each = tomap({ a = var.token })"),
    "secret-through-zipmap": SECRET + resource("a", 'for_each = zipmap(["a"], [var.token])'),
    "secret-through-try": SECRET + resource("a", "for_each = try({ a = var.token }, {})"),
    "secret-through-conditional": SECRET + OFF + resource("a", "for_each = var.on ? {} : { a = var.token }"),
    "secret-through-module": with_part(
        SECRET + call("a", "given = { a = var.token }"),
        variable("given", "type = map(string)") + resource("a", "for_each = var.given"),
    ),
    "secret-left-behind": SECRET
    + output('[length([var.token]), lookup({ a = var.token, b = "" }, "b"), element([var.token, ""], 1)]'),
    "secret-dropped-by-type": with_part(
        SECRET + call("a", "given = { a = 1, b = var.token }") + output("module.a.result"),
        variable("given", "type = object({ a = number })") + output("var.given"),
    ),
    "secret-revealed": SECRET + output('nonsensitive("a${var.token}")'),
    "secret-set-revealed": SECRET + output('nonsensitive(toset(["a", var.token]))'),
    "secret-only-tested": SECRET + output("can(var.token)"),
    "secret-of-module-without-instances": with_part(call("a", "count = 0") + output("module.a[*].it"), HUSHED),
    "secret-of-resource-switched-off": OFF
    + block('resource "random_password" "a"', "count = var.on ? 1 : 0", "length = 8")
    + output("random_password.a[*].result"),
    "secret-in-loop-over-nothing": SECRET + output("[for each in [] : var.token]"),
    "secret-made-sensitive-by-override": {
        "main.tf": SECRET + output("var.token"),
        "override.tf": block('output "result"', "sensitive = true"),
    },
    "ephemeral-as-null": variable("a", "ephemeral = true", "default = {}")
    + resource("a", "for_each = coalesce(ephemeralasnull(var.a), {})"),
    "nested-defaults": with_part(
        call("a", "disk = { size = 1, backup = null }"), variable("disk", DISK) + local(a="var.disk.backup.days + 1")
    ),
    "null-takes-default": with_part(
        call("a", "names = null"),
        variable("names", 'default = ["a"]', "nullable = false") + local(a="var.names[0]"),
    ),
    "validation-without-instances": with_part(
        call("a", "for_each = {}", "size = each.value"), variable("size", rule("validation", "var.size > 1"))
    ),
    "later-file-wins": {"main.tf": SIZE, "terraform.tfvars": HUGE, "terraform.tfvars.json": as_json(size="small")},
    "automatic-files-by-name": {
        "main.tf": SIZE,
        "a.auto.tfvars.json": as_json(size="huge"),
        "b.auto.tfvars": SMALL,
        "terraform.tfvars": HUGE,
    },
    "replaced-value-of-wrong-type": {
        "main.tf": variable("size", "type = string"),
        "terraform.tfvars": "size = []\n",
        "a.auto.tfvars": SMALL,
    },
    "values-file-of-a-called-module": with_part(call("a", SMALL), SIZE, **{"part/terraform.tfvars": HUGE}),
    "override-of-local": {"main.tf": local(a="{}", b="local.a.c"), "a_override.tf": local(a="{ c = 1 }")},
    "override-of-type": {
        "main.tf": variable("a", "type = string") + local(b="var.a[0]"),
        "override.tf": variable("a", "type = list(string)", 'default = ["a"]'),
    },
    "override-of-argument": with_part(call("a", HUGE), SIZE, **{"override.tf": block('module "a"', SMALL)}),
    "override-of-for-each": {
        "main.tf": resource("a", "for_each = { a = {} }", "input = each.value.b"),
        "override.tf": resource("a", "for_each = { a = { b = 1 } }"),
    },
    "override-keeps-count": {
        "main.tf": resource("a", "count = 1") + output("terraform_data.a[0].id"),
        "override.tf": resource("a", "input = 1"),
    },
    "json-default-is-literal": {
        "main.tf.json": as_json(
            variable={"a": {"type": "string", "default": "${[1]}"}}, locals={"b": "${upper(var.a)}"}
        )
    },
    "json-value-is-literal": {
        "main.tf": variable("a", "type = string", rule("validation", 'startswith(var.a, "$${")')),
        "terraform.tfvars.json": as_json(a="${1}"),
    },
    "json-escape-is-literal": {
        "main.tf": variable("a", rule("validation", "length(var.a) == 5")),
        "terraform.tfvars.json": as_json(a="$${a}"),
    },
    "json-key-is-literal": {
        "main.tf": variable("a") + local(b='var.a["$${1}"]'),
        "terraform.tfvars.json": as_json(a={"${1}": 1}),
    },
    "json-key-is-template": {"main.tf.json": as_json(locals={"k": "a", "m": {"${local.k}": 1}, "v": "${local.m.a}"})},
    "json-types": {
        "main.tf.json": as_json(
            variable={
                "a": {"type": "list", "default": [1]},
                "b": {"type": "map( list(string) )", "default": {"a": ["b"]}},
                "c": {"type": "tuple([string])", "default": ["a"]},
            },
            locals={"d": "${[var.a[0], var.b.a[0], var.c[0]]}"},
        )
    },
    "json-type-with-spaces": {
        "main.tf.json": as_json(
            variable={"a": {"type": "map( number )"}}, locals={"b": "${[1][var.a.b == 1 ? 0 : 1]}"}
        ),
        "terraform.tfvars": 'a = { b = "1" }\n',
    },
    "json-comment": {
        "main.tf.json": as_json(resource={"terraform_data": {"a": {"//": "${[][0]}", "input": 1}}}),
    },
    "json-meta-arguments": with_part(
        resource("a"),
        variable("size"),
        **{
            "more.tf.json": as_json(
                module={"a": {"source": "./part", "size": "${each.key}", "for_each": {"a": 1}}},
                resource={"terraform_data": {"b": {"count": 1, "lifecycle": {"ignore_changes": ["input"]}}}},
            )
        },
    ),
    "path-of-module": with_part(call("a"), local(a="{ part = 1 }[path.module]")),
    "path-of-root": local(a='{ "." = 1 }[path.module]'),
    "path-in-a-pattern": with_part(call("a"), local(a='regex("^[^/]", path.module)')),
    "file-from-the-root": with_part(call("a"), local(a='jsondecode(file("a.json")).b'), **{"a.json": as_json(b=1)}),
    "template": {
        "main.tf": local(a='templatefile("${path.module}/a.tpl", { names = ["a"] })'),
        "a.tpl": "$${HOME} %{ for name in names }${upper(name)}%{ endfor }",
    },
    "template-with-a-variable-that-is-no-name": {
        "main.tf": local(a='[1][can(templatefile("a.tpl", { "a b" = 1 })) ? 1 : 0]'),
        "a.tpl": "a",
    },
    "fileset": {
        "main.tf": local(a='{ for name in fileset(path.module, "data/**") : name => 1 }["data/b/.c"]'),
        "data/b/.c": "",
    },
    "moved": resource("b", "count = 1") + block("moved", "from = terraform_data.a", "to = terraform_data.b[0]"),
    "try-of-a-list-switched-off": OFF
    + variable("a", "type = list(string)", "default = []")
    + block('resource "random_pet" "a"', "count = var.on ? 1 : 0", "prefix = try(var.a, null)"),
    "merge-after-null": local(a="merge(null, [], { a = 1 })"),
    "merge-after-anything": variable("a", "default = null") + local(a="merge(var.a, [])"),
    "call-that-validate-passes-over": variable("a", "default = []")
    + resource("a", "count = 0", 'input = concat(var.a, "b")'),
    "template-that-validate-passes-over": variable("a", "type = list(string)", "default = []")
    + resource("a", "count = 0", 'input = "a ${var.a}"'),
    "dynamic-over-nothing": subject("[]", "subject.value.name"),
    "dynamic-over-a-secret": SECRET + subject("[var.token]", "subject.value"),
    "unused-provider-alias": {
        "main.tf": variable("table")
        + block('provider "tls"', 'alias = "b"', block("proxy", "url = var.table.b"))
        + block('resource "tls_private_key" "a"', 'algorithm = "ED25519"'),
        "terraform.tfvars": "table = {}\n",
    },
}

INVALID = {
    "import-to-a-key-in-another-case": SITES + 'import {\n to = random_id.site["Blue"]\n id = "AA"\n}\n',
    "import-id-from-a-missing-key": SITES + 'import {\n to = random_id.site["blue"]\n id = { a = "AA" }["A"]\n}\n',
    "repeated-import-to-a-missing-key": SITES + IMPORT_EACH % '["blue", "red"]',
    # A plan validates first, and that takes no notice of `count`.
    "wrong-type-in-a-resource-without-instances": 'resource "random_pet" "a" {\n count = 0\n prefix = ["a"]\n}\n',
    "precondition": NEVER + guarded("local.allowed"),
    "precondition-of-one-instance": guarded("count.index < 1", "count = 2"),
    "output-precondition": NEVER + block('output "a"', "value = 1", rule("precondition", "local.allowed")),
    "output-precondition-in-module-without-instances": with_part(
        call("a", "for_each = {}"), NEVER + block('output "a"', "value = 1", rule("precondition", "local.allowed"))
    ),
    "count-negative": resource("a", "count = 1 - 2"),
    "count-null": with_part(call("a", "n = null"), variable("n", "default = 1") + resource("a", "count = var.n")),
    "count-bool": local(on="true") + resource("a", "count = local.on"),
    "index-past-count": resource("a", "count = 1") + output("terraform_data.a[1].id"),
    "key-of-module": with_part(call("a", "for_each = { a = 1 }") + output('module.a["b"].result'), output("1")),
    "argument-without-instances": resource("a", "count = 0", "input = [][0]"),
    "each-null": resource("a", 'for_each = toset(["a", null])'),
    "each-secret": SECRET + resource("a", "for_each = toset([var.token])"),
    "each-secret-output": with_part(call("a") + resource("a", "for_each = toset([module.a.it])"), HUSHED),
    "secret-revealed-too-far-out": SECRET + output("nonsensitive({ a = var.token })"),
    "secret-of-module": with_part(call("a") + output("module.a.it"), HUSHED),
    "secret-of-provider": PASSWORD + output("random_password.a.result"),
    "null-required": block('resource "random_string" "a"', "length = null"),
    "argument-type": block('resource "random_pet" "a"', 'length = "two"'),
    "missing-attribute": with_part(call("a", "disk = {}"), variable("disk", DISK)),
    "null-not-nullable": with_part(call("a", "size = null"), variable("size", "nullable = false")),
    "validation": with_part(call("a", "size = 1"), variable("size", rule("validation", "var.size > 1"))),
    "later-file-loses": {"main.tf": SIZE, "terraform.tfvars": SMALL, "a.auto.tfvars.json": as_json(size="huge")},
    "override-breaks": {"main.tf": local(a="{ c = 1 }", b="local.a.c"), "a_override.tf": local(a="{}")},
    "json-local": {"main.tf.json": as_json(locals={"m": {"a": 1}, "v": "${local.m.b}"})},
    "template-variable": {"main.tf": local(a='templatefile("a.tpl", {})'), "a.tpl": "${name}"},
    "data-file": {"main.tf": local(a='yamldecode(file("a.yaml")).b[0]'), "a.yaml": "b:\n"},
    "dynamic-over-null": subject("null", '"a"'),
    "dynamic-content": subject("[[]]", "subject.value"),
    "used-provider-alias": {
        "main.tf": variable("table")
        + block('provider "tls"', 'alias = "b"', block("proxy", "url = var.table.b"))
        + block('resource "tls_private_key" "a"', "provider = tls.b", 'algorithm = "ED25519"'),
        "terraform.tfvars": "table = {}\n",
    },
}
