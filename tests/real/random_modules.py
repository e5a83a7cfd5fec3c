"""Seeded pairs of a caller and a module: a variable of a random type, a value that nearly fits, and a use of it."""

import random

from tests.real.module_cases import guarded, local, rule
from tests.real.test_language import block, call, output, resource, variable

_SCALARS = {"string": ['"a"', '""', '"1"'], "number": ["0", "1", "2"], "bool": ["true", "false"], "any": ['"a"', "1"]}
_STRAYS = ["null", "null", "[]", "{}", '"a"', "1", "true", '["a"]', "{ a = 1 }", "var.anything", "var.secret"]
_READS = ["@", "@", "@.a", "@[0]", '@["b"]', "@[*]", "length(@)", "keys(@)", "toset(@)", "try(@.a, @[0], null)"]
_READS += ["@ == null ? null : @.a", "[for each in @ : each]", "coalesce(@, @)", 'lookup(@, "a", null)', '"a${@}"']
_REPEATS = ["", "", "", "count = 0", "count = 2", "for_each = { a = 1 }", "count = var.anything == 1 ? 1 : 0"]


def _typed(chance, depth):
    """A type constraint, and a function that makes a value for it, which is now and then of another type."""
    kind = chance.choice(["scalar", "list", "set", "map", "object", "object", "tuple"] if depth else ["scalar"])
    if kind == "scalar":
        written = chance.choice(list(_SCALARS))
        return written, lambda strays: _or_stray(chance, strays, chance.choice(_SCALARS[written]))
    (first, make_first), (second, make_second) = _typed(chance, depth - 1), _typed(chance, depth - 1)
    optional = chance.choice([second, f"optional({second})", f"optional({second}, {make_second(0)})"])
    constraints = {"object": f"object({{ a = {first}, b = {optional} }})", "tuple": f"tuple([{first}, {second}])"}

    def make(strays):
        values = [make_first(strays), (make_second if kind in constraints else make_first)(strays)]
        is_whole = kind == "tuple" or (kind == "object" and optional == second)
        values = values if is_whole else values[: chance.randint(kind == "object", 2)]
        entries = ", ".join(f"{name} = {value}" for name, value in zip("ab", values, strict=False))
        return _or_stray(chance, strays, f"{{ {entries} }}" if kind in ("map", "object") else f"[{', '.join(values)}]")

    return constraints.get(kind, f"{kind}({first})"), make


def _or_stray(chance, share, value):
    return chance.choice(_STRAYS) if chance.random() < share else value


def _pair(chance):
    constraint, make = _typed(chance, chance.randint(0, 2))
    read, repeat = (chance.choice(each) for each in (_READS, _REPEATS))
    given = read.replace("@", "var.given")
    flags = [each for each in (f"default = {make(0)}", "nullable = false", "sensitive = true") if chance.random() < 0.3]
    checks = [rule("validation", f"{given} != null")] if chance.random() < 0.15 else []
    use = chance.choice(
        [
            local(a=given),
            resource("a", f"count = {given}"),
            resource("a", f"for_each = {given}", "input = each.value"),
            resource("a", f"for_each = {given}", "input = each.value.a"),
            resource("a", "count = var.given == null ? 0 : 1", f"input = {given}"),
            resource("a", "count = 0", f"input = upper({given})"),
            guarded(f"{given} != null"),
            block('output "a"', "value = 1", rule("precondition", f"var.given != {make(0)}")),
        ]
    )
    is_passed = chance.random() < 0.8 or not any(each.startswith("default") for each in flags)
    caller = call("a", repeat, f"given = {make(0.15)}" if is_passed else "")
    instances = "values(module.a)" if repeat.startswith("for_each") else "module.a"
    return {
        "main.tf": variable("anything", "default = 0")
        + variable("secret", "sensitive = true", 'default = "a"')
        + caller
        + local(a=f"[for each in {instances}[*].result : {chance.choice(['each', read.replace('@', 'each')])}]"),
        "part/main.tf": variable("given", f"type = {constraint}", *flags, *checks) + use + output("var.given"),
    }


def pairs(seed, count):
    chance = random.Random(seed)
    return [_pair(chance) for _ in range(count)]


_SECRETS = [
    "var.text", "var.names", "var.table", '["a", var.text]', '{ a = "a", b = var.text }', "{ a = var.names }",
    '[["a"], var.names]', 'toset(["a", var.text])', 'tolist(["a", var.text])', 'tomap({ a = "a", b = var.text })',
]  # fmt: skip
_STEPS = [
    "nonsensitive(@)", "nonsensitive(@)", "nonsensitive(@)", "nonsensitive(@)", "@[0]", "@.a", "@[*]", "[@]",
    "keys(@)", "values(@)", "length(@)", "toset(@)", "tolist(@)", "tomap(@)", "merge(@, { c = 1 })",
    'concat(["c"], @)', "flatten(@)", "reverse(@)", "distinct(@)", "compact(@)", "sort(@)", "slice(@, 0, 1)",
    "element(@, 0)", "chunklist(@, 1)", 'setproduct(["c"], @)', 'setproduct(["c"], @)[0][0]', 'setunion(["c"], @)',
    'zipmap(["a", "b"], @)', 'lookup(@, "a", null)', 'contains(@, "a")', 'index(@, "a")', 'coalesce("c", @)',
    'coalescelist(["c"], @)', "try(@, null)", "can(@)", "(@ == null)", "(true ? null : @)", "(true ? @ : null)",
    "[for each in @ : 1]", "[for key, each in @ : key]", "{ for key, each in @ : key => each }", "jsonencode(@)",
    'formatlist("%v", @)', 'format("%v", @)', "one(@)", 'templatefile("plain.tpl", { a = @ })',
]  # fmt: skip


def uses_of_secrets(seed, count):
    """Expressions that pass var.text, var.names or var.table through up to three functions, loops or conditionals."""
    chance, found = random.Random(seed), []
    for _ in range(count):
        text = chance.choice(_SECRETS)
        for step in chance.choices(_STEPS, k=chance.randint(1, 3)):
            text = step.replace("@", text if text[0] not in "[{" else f"({text})")
        found.append(text)
    return found
