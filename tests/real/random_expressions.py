"""Seeded expressions for comparing the evaluator with Terraform. Most are well typed, and some are wrong on purpose."""

import random

LITERALS = {
    "string": [
        '"a"',
        '""',
        '"web-01"',
        '"A b_c"',
        '"12"',
        '"true"',
        '"1.50"',
        '" x\\n"',
        '"a,b,,c"',
        '"é<"',
        '"a/b.c"',
    ],
    "number": ["0", "1", "2", "3", "7", "10", "0.5", "2.25", "0.1", "1e2", "(-1)", "(-3)"],
    "bool": ["true", "false"],
    "list": ["[]", '["a", "b"]', "[1, 2, 2]", '["b", 1, true]', "[[1], []]", "[{ a = 1 }, { a = 2 }]", '["x", null]'],
    "map": ["{}", "{ a = 1, b = 2 }", '{ a = "x", c = [1] }', "{ a = null }", '{ a = { b = "y" } }', '{ b = "2" }'],
}
FORMS = {
    "string": [
        '"p-${S}"', '"${N}${B}"', '"${A}"', '" ${~ S ~} -"', '"%{ if B }y%{ else }n%{ endif }"',
        '"%{ if B ~} y %{~ endif }"', '"%{ for v in L }${v},%{ endfor }"', "lower(S)", "upper(S)", "title(S)",
        "trimspace(S)", "chomp(S)", "strrev(S)", "trim(S, S)", "trimprefix(S, S)", "trimsuffix(S, S)",
        "substr(S, N, N)", "replace(S, S, S)", "join(S, L)", 'replace(S, "/([a-z])(-?)/", "$2$${1}x")',
        'replace(S, "/[^a-z]*/", "-")', 'regex("[a-z]+$", S)', "indent(N, S)", 'format("%s-%03d", S, N)',
        'format("%v|%-4s|%q", A, S, S)', 'format("%[2]s%%%[1]t", B, S)', 'format("%s", A, A)', "jsonencode(A)",
        "tostring(A)", "base64encode(S)", "base64decode(S)", "base64decode(base64encode(S))", "md5(S)", "urlencode(S)",
        "basename(S)", "dirname(S)", 'cidrsubnet("10.1.2.0/20", N, N)', 'cidrhost("10.0.0.0/29", N)',
        'cidrsubnet("fd00:1::/56", N, N)', "cidrnetmask(S)", "coalesce(S, S)",
    ],
    "number": [
        "N + N", "N - N * N", "N / N", "N % N", "-N", "N * N - N / N + N", "(N + N) * N", "length(A)", "length(L)",
        "abs(N)", "ceil(N)", "floor(N / N)", "max(N, N)", "min(L...)", "pow(N, N)", "sum(L)", "tonumber(A)",
        "index(L, A)", "parseint(S, 16)", "N - N - N",
    ],
    "bool": [
        "A == A", "L == L", "M != M", "N < N", "N + N >= N", "!B", "B && B", "B || B && B", "!B == B", "N < N == B",
        "A == null", "contains(L, A)", "can(A)", "alltrue(L)", "anytrue([B, B])", "tobool(A)", "startswith(S, S)",
        "strcontains(S, S)", 'can(regex("^[a-z0-9-]{1,4}$", S))',
    ],
    "list": [
        "[A, A]", "[S, S, N]", "[for v in L : v]", "[for k, v in A : k]", "[for i, v in L : [i, v] if B]", "L[*].a",
        "A[*]", "L.*.a", "[M, M][*].a[0]", "[M, M].*.a[*]", "concat(L, L)", "flatten([L, A])", "distinct(L)",
        "compact(L)", "sort(L)", "reverse(L)", "slice(L, N, N)", "chunklist(L, N)", "range(N)", "range(N, N, N)",
        "keys(M)", "values(M)", "tolist(L)", "toset(L)", "tolist(toset([M, M]))", "setunion(L, L)",
        "setintersection(L, L)", "setsubtract(L, L)", "setproduct(L, L)", "split(S, S)", "coalescelist(L, L)",
        'formatlist("%s:%v", L, A)', 'regexall("([a-z])(\\\\d)?", S)', 'cidrsubnets("10.0.0.0/24", N, N, N)',
        'csvdecode("a,b\\n1,${S}\\n")',
    ],
    "map": [
        "{ a = A, b = A }", "{ (S) = A }", "{ for k, v in M : k => v if B }", "{ for v in L : v => A }", "merge(M, M)",
        "{ for i, v in L : v => i... }", "merge(L...)", "tomap(M)", "zipmap(L, L)", "transpose({ a = L, b = L })",
        'regex("(?P<a>[a-z])(?P<b>.)?", S)',
    ],
    "any": [
        "M.a", "M[S]", "L[N]", "L.0", "A.a", "lookup(M, S, A)", 'lookup(M, "a")', "element(L, N)", "one(L)",
        "try(A, A)", "coalesce(A, A)", "jsondecode(jsonencode(A))", "yamldecode(S)", "yamldecode(jsonencode(A))",
        "B ? A : A", "null",
    ],
}  # fmt: skip
_KINDS = {"S": "string", "N": "number", "B": "bool", "L": "list", "M": "map", "A": "any"}

VARIABLES = {
    "name": ("string", "string", '"api"'),
    "none": ("string", "string", "null"),
    "size": ("number", "number", '"2"'),
    "on": ("bool", "bool", "true"),
    "off": ("bool", "bool", "false"),
    "zones": ("list", "list(string)", '["a", 1]'),
    "empty": ("list", "list(string)", "[]"),
    "ports": ("list", "set(number)", "[443, 80, 80]"),
    "rules": (
        "list",
        'list(object({ a = optional(string, "d"), b = optional(list(number)) }))',
        "[{ b = [1], c = 2 }, {}]",
    ),
    "mixed": ("list", "list(any)", '[{ a = 1 }, { a = "x" }]'),
    "tags": ("map", "map(string)", '{ a = "x", b = 2 }'),
    "nested": ("map", "map(object({ b = any }))", '{ a = { b = 1 }, c = { b = "y" } }'),
    "disk": ("map", "object({ a = number, b = optional(object({ c = optional(bool, true) }), {}) })", "{ a = 1 }"),
    "loose": ("any", "any", "{ a = [1, 2] }"),
}
"""Each one's kind, type and default."""


def expressions(seed, count):
    chance = random.Random(seed)
    return [_expression(chance, "any", chance.choice((1, 1, 2, 2, 3))) for _ in range(count)]


def _expression(chance, kind, depth):
    if kind == "any" or chance.random() < 0.06:
        kind = chance.choice(list(FORMS))
    if depth == 0 or chance.random() < 0.1:
        names = [f"var.{name}" for name, (own, *_) in VARIABLES.items() if own == kind]
        return chance.choice(names if chance.random() < 0.4 else LITERALS.get(kind, ["null"]))
    form = chance.choice(FORMS[kind])
    if chance.random() < 0.15:
        letter = next(letter for letter, own in _KINDS.items() if own == kind)
        form = chance.choice(("B ? X : X", "B ? X : B ? X : X", "B ? B ? X : X : X", "B ? X : null")).replace(
            "X", letter
        )
    pieces = []
    for at, character in enumerate(form):
        stands_alone = (
            not form[at - 1 : at].isalnum() and form[at - 1 : at] != "?" and not form[at + 1 : at + 2].isalnum()
        )
        if character in _KINDS and stands_alone:
            inner = _expression(chance, _KINDS[character], depth - 1)
            is_plain = inner.removeprefix("var.") in VARIABLES
            character = inner if is_plain or inner in LITERALS["bool"] else f"({inner})"
        pieces.append(character)
    return "".join(pieces)
