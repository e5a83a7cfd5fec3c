"""Faults of values with the one change that mends each. tests/real has the real engines judge the same cases."""

import re
from typing import NamedTuple


class Mended(NamedTuple):
    name: str
    files: dict
    """In one of them, `«old→new»` marks what the fix changes."""
    safety: str = "review"
    providers: tuple = ()

    def __str__(self):
        return self.name

    def version(self, side):
        """The files before the fix for side 0, and after it for side 1."""
        return {
            name: re.sub("(?s)«(.*?)→(.*?)»", lambda found: found[side + 1], text) for name, text in self.files.items()
        }


def shown(value, **values):
    """A module that outputs `value`, with these local values."""
    body = "".join(f"  {name} = {text}\n" for name, text in values.items())
    return f'locals {{\n{body}}}\noutput "result" {{\n  value = {value}\n}}\n'


def call(name, type_, value, before=""):
    """A module call that gives `value` to a variable of that name and type."""
    main = f'{before}module "app" {{\n  source = "./app"\n  {name} = {value}\n}}\n'
    return {"main.tf": main, "app/main.tf": f'variable "{name}" {{\n  type = {type_}\n}}\n'}


RULES = "list(object({ protocol = string }))"
RULES_VARIABLE = f'variable "rules" {{\n  type = {RULES}\n}}\n'
DISK = 'variable "disk" {\n  type = object({ suffix = optional(string) })\n}\n' + shown('"d-${var.disk.suffix}"')
PUBLIC = 'variable "public" {\n  type = bool\n}\n'
DATA = 'resource "terraform_data" "a" {}\nresource "terraform_data" "b" {}\n'
ZONES = {"zones": 'toset(["a", "b"])'}


def reading(file):
    decode = "jsondecode" if file.endswith("json") else "yamldecode"
    return shown(f'[for each in {decode}(file("${{path.module}}/{file}")) : each.protocol]')


CASES = [
    Mended("set indexed", {"main.tf": shown("«local.zones→tolist(local.zones)»[0]", **ZONES)}),
    Mended("set given to element", {"main.tf": shown("element(«local.zones→tolist(local.zones)», 1)", **ZONES)}),
    Mended("list for for_each", {"main.tf": 'resource "terraform_data" "a" {\n  for_each = «["a"]→toset(["a"])»\n}\n'}),
    Mended(
        "splat on a map", {"main.tf": shown("«local.apps→values(local.apps)»[*].port", apps="{ a = { port = 1 } }")}
    ),
    Mended(
        "splat on instances",
        {
            "main.tf": 'resource "terraform_data" "a" {\n  for_each = toset(["x"])\n}\n'
            + shown("«terraform_data.a→values(terraform_data.a)»[*].id")
        },
    ),
    Mended("merge of a list", {"main.tf": shown("merge(local.layers«→...»)", layers="[{ a = 1 }, { b = 2 }]")}),
    Mended("merge of a loop", {"main.tf": shown('merge(\n    [for k in ["a"] : { (k) = 1 }]«,→...»\n  )')}),
    Mended("max of a list", {"main.tf": shown("max([1, 2]«→...»)")}),
    Mended("join swapped", {"main.tf": shown('join(«local.names, ","→",", local.names»)', names='["a"]')}),
    Mended("contains swapped", {"main.tf": shown('contains(«"a", ["a", "b"]→["a", "b"], "a"»)')}),
    Mended("outer brackets", call("ids", "list(string)", "«[local.ids]→local.ids»", 'locals {\n  ids = ["a"]\n}\n')),
    Mended(
        "a list among strings", {"main.tf": shown('join(",", «["x", local.a]→flatten(["x", local.a])»)', a='["a"]')}
    ),
    Mended("no in tfvars", {"main.tf": PUBLIC, "terraform.tfvars": 'public = «"no"→false» # for now\r\n'}),
    Mended("True in JSON", {"main.tf": PUBLIC, "terraform.tfvars.json": '{"public": «"True"→true»}\n'}),
    Mended("yes in a call", call("public", "bool", '«"yes"→true»')),
    Mended(
        "on in YAML",
        {"main.tf": shown('yamldecode(file("${path.module}/a.yaml")).debug ? 1 : 0'), "a.yaml": "debug: «'on'→true»\n"},
    ),
    Mended("key in a call", call("rules", RULES, '[{ protocol = "a" }, { «protocal→protocol» = "b" }]'), "safe"),
    Mended(
        "key twice",
        call("rules", RULES, '[{ «protocal→protocol» = "a" }, { "«protcol→protocol»" = "b" }]'),
        "safe",
    ),
    Mended(
        "key in tfvars", {"main.tf": RULES_VARIABLE, "terraform.tfvars": 'rules = [{ «protocal→protocol» = "b" }]\n'}
    ),
    Mended(
        "key in YAML",
        {"main.tf": reading("a.yaml"), "a.yaml": "# é\r\n- protocol: a\r\n- {note: 😀, «protocal→protocol»: b}\r\n"},
    ),
    Mended(
        "key in JSON",
        {"main.tf": reading("a.json"), "a.json": '[\n  {"protocol": "é"}, {"«protocal→protocol»": "b"}\n]\n'},
    ),
    Mended("the odd one out", {"main.tf": reading("a.yaml"), "a.yaml": "- protocol: a\n- «Protocol→protocol»: b\n"}),
    Mended(
        "the code is the odd one out",
        {
            "main.tf": reading("a.yaml").replace(".protocol", ".«Protocol→protocol»"),
            "a.yaml": "- protocol: a\n- protocol: b\n",
        },
        "safe",
    ),
    Mended("dropped key", {"main.tf": DISK, "terraform.tfvars": 'disk = { «sufix→suffix» = "a" }\n'}),
    Mended("key read", {"main.tf": shown('local.sizes["«meduim→medium»"]', sizes="tomap({ medium = 2 })")}),
    Mended(
        "value used as a key",
        {
            "main.tf": 'variable "stage" {}\n' + shown("local.sizes[var.stage]", sizes="{ production = 1 }"),
            "terraform.tfvars": 'stage = "«prodcution→production»"\n',
        },
    ),
    Mended("whole resource", call("data_id", "string", "terraform_data.a«→.id»", DATA)),
    Mended(
        "whole resources", call("data_ids", "list(string)", "[terraform_data.a«→.id», terraform_data.b«→.id»]", DATA)
    ),
    Mended(
        "all instances",
        call(
            "data_ids", "list(string)", "terraform_data.a«→[*].id»", 'resource "terraform_data" "a" {\n  count = 2\n}\n'
        ),
    ),
    Mended(
        "whole module",
        call("net_id", "string", "module.net«→.net_id»", 'module "net" {\n  source = "./net"\n}\n')
        | {"net/main.tf": 'output "net_id" {\n  value = "a"\n}\n'},
    ),
    Mended(
        "object for an input",
        call("policy", "string", "«local.a→jsonencode(local.a)»", "locals {\n  a = { b = 1 }\n}\n"),
    ),
    Mended("list for an input", call("task_definitions", "string", "«[{ a = 1 }]→jsonencode([{ a = 1 }])»")),
    Mended(
        "object for a document",
        {
            "main.tf": 'resource "google_monitoring_dashboard" "a" {\n'
            '  dashboard_json = «{ displayName = "a" }→jsonencode({ displayName = "a" })»\n}\n'
        },
        providers=("google=7.33.0",),
    ),
]

UNDER_TERRAGRUNT = Mended(
    "key in inputs",
    {"main.tf": RULES_VARIABLE, "terragrunt.hcl": 'inputs = {\n  rules = [{ «protocal→protocol» = "b" }]\n}\n'},
)
