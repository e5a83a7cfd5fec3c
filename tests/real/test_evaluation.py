"""The real engines judge the checks that follow a value, and their edits."""

import pytest

from tests.real.judge import Fixture
from tests.real.test_language import PART, RANDOM, TLS, block, call, output, resource, variable

MISSPELT = "schema/unsupported-attribute:misspelt"
PLAN = {"command": "plan", "fixable": True}
DISKS = variable("disks", "type = map(object({ size = number }))", "default = { a = { size = 1 } }")
NAMES = variable("names", 'default = ["a"]')


def request(*lines):
    return block('resource "tls_cert_request" "site"', 'private_key_pem = "x"', *lines)


def dynamic(label, collection, value):
    return request(block(f'dynamic "{label}"', f"for_each = {collection}", block("content", f"common_name = {value}")))


def given(values, text):
    """A failure that needs a root module's default is only a warning."""
    return {"main.tf": text, "terraform.tfvars": f"{values}\n"}


def with_part(text):
    return {"main.tf": text, "part/main.tf": PART + variable("node_count", "default = 1")}


FIXTURES = [
    Fixture(
        "typed-element",
        given("disks = { a = { size = 2 } }", DISKS + resource("a", "for_each = var.disks", "input = each.value.szie")),
        MISSPELT,
        **PLAN,
    ),
    Fixture("literal", block("locals", "a = { region = 1 }") + output("local.a.regoin"), MISSPELT, **PLAN),
    Fixture("loop", resource("a", "count = 1") + output("[for x in terraform_data.a : x.ouptut]"), MISSPELT, **PLAN),
    Fixture("self", resource("a", block('provisioner "local-exec"', "command = self.ouptut")), MISSPELT, fixable=True),
    Fixture("ignored", resource("a", block("lifecycle", "ignore_changes = [inptu]")), MISSPELT, **PLAN),
    Fixture(
        "iterator",
        dynamic("subject", '[{ name = "a" }]', "subject.name"),
        "schema/unsupported-attribute:iterator",
        fixable=True,
        **TLS,
    ),
    Fixture(
        "label", dynamic("subjcet", '["a"]', "subjcet.value"), "schema/unsupported-block-type", fixable=True, **TLS
    ),
    Fixture("latent", dynamic("subject", "[]", "var.gone"), **TLS),
    Fixture(
        "block-index",
        request(block("subject")) + output("tls_cert_request.site.subject.common_name"),
        "schema/block-needs-index:list",
        fixable=True,
        **TLS,
    ),
    Fixture(
        "data-source",
        block('resource "tls_public_key" "a"', 'private_key_pem = "x"') + output("tls_public_key.a.algorithm"),
        "schema/invalid-resource-type:only-a-data-source",
        options=("--assume", "tls=4.1.0"),
        fixable=True,
        **TLS,
    ),
    Fixture(
        "module-key",
        with_part(call("a", "for_each = { x = 1 }") + resource("b", "for_each = module.a", "input = module.a.id")),
        "language/attribute-of-value:module-instances",
        **PLAN,
    ),
    Fixture("module-input", with_part(call("a", "nodes_count = 2")), "schema/unsupported-argument:misspelt", **PLAN),
    Fixture(
        "untyped-list",
        given('names = ["b"]', NAMES + resource("a", "for_each = var.names")),
        "language/for-each-type:list",
        **PLAN,
    ),
    Fixture(
        "counted-resource",
        resource("a", "count = 1") + resource("b", "for_each = terraform_data.a"),
        "language/for-each-type",
        command="plan",
    ),
    Fixture(
        "position-in-set",
        NAMES + resource("a", "for_each = toset(var.names)", "input = var.names[count.index]"),
        "language/count-out-of-scope:has-for-each",
        **PLAN,
    ),
    Fixture(
        "depends-on-attribute",
        resource("a") + resource("b", "depends_on = [terraform_data.a.id]"),
        "language/static-reference:attribute",
        **PLAN,
    ),
    Fixture(
        "destroy",
        NAMES + resource("a", block('provisioner "local-exec"', "when = destroy", "command = var.names[0]")),
        "provisioner/destroy-reference",
    ),
    Fixture("bare-word", resource("a", "input = staging"), "language/invalid-reference:bare-word", **PLAN),
    Fixture(
        "json-missing",
        {"main.tf.json": '{"resource": {"random_id": {"a": {\n"prefix": "a"\n}}}}'},
        "schema/missing-required-argument",
        providers=RANDOM,
    ),
    Fixture("open-call", block("locals", "a = max(1, 2", "b = 1"), "syntax/unclosed:bracket", fixable=True),
    Fixture("open-string", block("locals", 'a = "one', "b = 1"), "syntax/unclosed:string", fixable=True),
]


@pytest.mark.parametrize("fixture", FIXTURES, ids=str)
def test_the_engines_agree(judge, fixture):
    judge(fixture)
