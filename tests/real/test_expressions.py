"""The evaluator against real Terraform: values, types and failures. It may say "unknown", and never anything wrong."""

import json
import random
from fractions import Fraction

import pytest

from tests.real.random_expressions import VARIABLES, expressions
from tests.real.toolbox import TERRAFORM
from tests.workspace.repository import workspace_of
from tfdoctor.evaluator.functions.signatures import signatures
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.value import hidden
from tfdoctor.schemas import Schemas
from tfdoctor.semantics.modules.evaluation import Evaluation
from tfdoctor.semantics.modules.inputs import Inputs
from tfdoctor.workspace import Toolchain

TEMPLATES = [
    "<<EOT\n  a ${1}\n\n b\nEOT\n",
    "<<-EOT\n    a\n      ${1} b\n\n    c\n  EOT\n",
    "<<-EOT\n    a\n${1}\n    c\n  EOT\n",
    "<<-EOT\n\ta\n\t\tb\n \n\tEOT\n",
    "<<-EOT\n    %{ for v in [1, 2] ~}\n    - ${v}\n    %{ endfor ~}\n  EOT\n",
    "<<-EOT\n    a\n    %{~ if true ~}\n    b\n    %{~ else ~}\n    c\n    %{~ endif ~}\n    d\n  EOT\n",
    "<<EOT\na  \n\n${~ 1 ~}  \n\n  b\nEOT\n",
    '<<EOT\n$${a} %%{b} \\n $ % # c /* d */ "e"\nEOT\n',
    "<<EOT\nEOT\n",
    "<<-EOT\r\n  a ${1}\r\n   b\r\n  EOT\r\n",
    '"a \\n ${~ 1 ~} \\t b $${c} \\u00e9 \\\\${2} # d"',
    '"%{ if false }a%{ endif } %{ for k, v in { a = 1 } } ${k}=${v} %{~ endfor }"',
    '"${[1]}"',
    '"${\n[1]\n}"',
    "false ? 1 : true ? 2 : 3",
    "true ? 1 : false ? 2 : 3",
    "1 + 2 * 3 - 4 / 2 % 3 > 4 == !false && true || false",
    "[{ a = [1, 2] }, { a = [3] }].*.a[0]",
    "[{ a = [1, 2] }, { a = [3] }][*].a[0]",
    "[{ a = [1, 2] }, { a = [3] }].*.a.0",
    '{ for v in ["a", "b", "a"] : v => 1... }',
    '{ null = 1, true = 2, 3 = 4, "a" = 5, a = 6 }',
]
DOCUMENTS = [
    "a: yes\non: off\nb:\nc: ~\nd: '1'\ne: 1.50\nf: 1.2.3\ng: [n, N/A, -, 10.0.0.0/8]",
    "base: &b {x: 1, y: 2}\nuse:\n  y: 0\n  <<: *b\n  x: 3\n",
    "a: 1\na: 2",
    "a: |\n  x\n  y\nb: >-\n  x\n  y\n",
    "a: 1\n---\nb: 2",
    "a: [1",
    "a:\n\tb: 1",
    "1: a\n2.5: b",
]
CORNERS = [
    r'trimspace("\u001f a\u0085\u2003")',
    r'jsondecode("\"\\ud800\"")',
    r'replace("ab", "/(a)/", "$1é")',
    r'regex("^([0-9a-f]{4}-){3}[0-9a-f]{12}$", "0000-0000-0000-000000000000")',
    r'csvdecode("a,b\r\n\"x\"\"\ny\",\r\n")',
    r'tolist(toset([["é"], ["\u00a0"], ["\u007f"], ["\u0001"], ["\n"], ["a\"b"], ["\\"], ["z"]]))',
    "tolist(toset([[12345678902], [12345678901]]))",
    "can(1, 2)",
]
"""Where Python's way is not Go's, and we follow Go."""
TRAPS = [
    *(
        f"regexall({json.dumps(pattern)}, {json.dumps(text)})"
        for pattern, text in [
            (r"\s", "\v"), ("(a*)+", "aab"), ("a{01}", "a"), ("(?mi)é", "É"), ("(?#c)a", "a"), ("(?>a)", "a"),
            ("(*F)|a", "a"), (r"[\b]", "b"), (r"\é", "é"), (r"[a-\d]", "a"), ("(?P<é>a)", "a"), ("[ab]?-*?", "a-"),
            (r"(a{1,63}\.){1,127}", "a."), ("(?P<a>a)(?P=a)", "aa"),
        ]
    ),
    *(
        f"yamldecode({json.dumps(each)})"
        for each in [
            "[a:]", "a: |-\n  null", "a: |\n", r'a: "it\'s"', r'"\/"', "[a?b]", "%YAML 1.2\n---\na: 1",
            "a: &x 1\nb: &x [*x]", "&k a: 1\nb: *k",
        ]
    ),
    'replace("b", "/(?P<a>a)|(?P<a>b)/", "<$1>")',
    r'csvdecode("a,b\n1,x\"\n")',
    r'format("%3s", "\r\n")',
    'cidrsubnet("::ffff:0:0/96", 8, 1)',
    "element([1, 2], 1e30)",
    "try([][0], [1]...)",
]  # fmt: skip
"""Where Python's way is not Go's, and "unknown" will do."""


def configuration(cases):
    declared = (
        f'variable "{name}" {{\n  type = {type_}\n  default = {default}\n}}\n'
        for name, (_, type_, default) in VARIABLES.items()
    )
    return "".join(declared) + "locals {\n" + "".join(f"  e{at} = {text}\n" for at, text in cases) + "}\n"


def ours(module, numbers, inputs):
    """By number, each local's value, or None if it fails."""
    evaluation, results = Evaluation(module, inputs, "plan", Schemas(), Toolchain()), {}
    for at in numbers:
        count = len(evaluation.failures)
        value = evaluation.root.local(module.locals[f"e{at}"])
        results[at] = None if any(each.reached for each in evaluation.failures[count:]) else value
    return results


def theirs(terraform, folder, cases):
    """By number, each result's type and value, or None if it fails."""
    folder.mkdir()
    text = configuration(cases)
    results = ", ".join(f"e{at} = local.e{at}" for at, _ in cases)
    (folder / "main.tf").write_bytes(f'{text}output "all" {{\n  value = {{ {results} }}\n}}\n'.encode())
    applied = terraform.run(folder, "apply", "-auto-approve", "-no-color")
    assert applied.returncode == 0, applied.stdout[-3000:]
    output = json.loads((folder / "terraform.tfstate").read_text(), parse_float=Fraction)["outputs"]["all"]
    found = {at: (output["type"][1][f"e{at}"], output["value"][f"e{at}"]) for at, _ in cases}
    return {at: value and (type_[1][0], value[0]) for at, (type_, value) in found.items()}


def has_type(type_, real):
    if type_.kind == "unseen" or real == "dynamic":
        return True
    if isinstance(real, str) or real[0] != type_.kind:
        return real == {"any": "dynamic"}.get(type_.kind, type_.kind)
    if type_.kind == "object":
        return list(type_.names) == sorted(real[1]) and all(
            has_type(each, real[1][name]) for name, each in type_.attributes.items()
        )
    members = real[1] if type_.kind == "tuple" else [real[1]]
    return len(members) == len(type_.members) and all(map(has_type, type_.members, members))


def has_data(value, real):
    if isinstance(value.data, dict):
        return (
            isinstance(real, dict)
            and set(real) == set(value.data)
            and all(has_data(value.data[name], real[name]) for name in real)
        )
    if isinstance(value.data, list):
        return isinstance(real, list) and len(real) == len(value.data) and all(map(has_data, value.data, real))
    if value.type.kind == "number" and value.known and None not in (real, value.data):
        return abs(real - value.data) < 1e-12
    return not value.known or value.data == real


def disagreements(terraform, tmp_path, texts, seed=0):
    """What we get wrong, with every variable known and with some hidden. Also how many we could decide."""
    guarded = [(at, f"try([\n{text}\n], null)") for at, text in enumerate(texts)]
    files = {"bare/main.tf": configuration(enumerate(texts)), "guarded/main.tf": configuration(guarded)}
    workspace = workspace_of(tmp_path, files)
    bare, in_try = (workspace.module(tmp_path / name) for name in ("bare", "guarded"))
    assert not bare.broken
    results = ours(bare, range(len(texts)), Inputs(defaults=True))
    # Terraform cannot store all that we leave unknown, such as infinity.
    decided = [at for at, value in results.items() if value is None or value.whole]
    real, wrong, chance = theirs(terraform, tmp_path / "real", [guarded[at] for at in decided]), {}, random.Random(seed)
    for share in (0, 0.5, 1):
        inputs = Inputs(options={name: hidden() for name in VARIABLES if chance.random() < share}, defaults=True)
        for at, value in ours(bare, decided, inputs).items():
            if real[at] and not (value and has_type(value.type, real[at][0]) and has_data(value, real[at][1])):
                wrong[texts[at]] = f"ours {value}, real {real[at]}"
        for at, value in ours(in_try, decided, inputs).items():
            if value.known and value.is_null != (real[at] is None):
                wrong[texts[at]] = f"in try(), ours {value}, real {real[at]}"
    return wrong, len(decided)


def test_templates_precedence_and_yaml(tool, tmp_path):
    texts = [*TEMPLATES, *(f"yamldecode({json.dumps(each)})" for each in DOCUMENTS)]
    assert disagreements(tool(TERRAFORM), tmp_path, texts) == ({}, len(texts))


def test_where_python_and_go_differ(engine, tmp_path):
    assert disagreements(engine, tmp_path / "corners", CORNERS) == ({}, len(CORNERS))
    assert disagreements(engine, tmp_path / "traps", TRAPS)[0] == {}


@pytest.mark.parametrize("seed", [1, 2])
def test_random_expressions(engine, tmp_path, seed):
    wrong, decided = disagreements(engine, tmp_path, expressions(seed, 1500), seed)
    assert wrong == {}
    assert decided > 1300


def test_signatures(tool, tmp_path):
    def written(type_):
        return f"{type_[0]}({written(type_[1])})" if isinstance(type_, list) else type_.replace("dynamic", "any")

    output = tool(TERRAFORM).run(tmp_path, "metadata", "functions", "-json").stdout
    real = {name: each for name, each in json.loads(output)["function_signatures"].items() if "::" not in name}
    assert set(signatures()) == set(real)
    for name, signature in signatures().items():
        parameters = [*real[name].get("parameters", ()), real[name].get("variadic_parameter")]
        for own, each in zip((*signature.parameters, signature.variadic), parameters, strict=True):
            assert (own and (own.name, own.type)) == (each and (each["name"], types.parse(written(each["type"]))))
            assert not own or own.nullable >= each.get("is_nullable", False)
