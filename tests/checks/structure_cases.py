"""Faults in the structure of a configuration, and valid look-alikes. tests/real has the engines judge the same cases.

«» marks the range that must be reported.
"""

from typing import NamedTuple


class Case(NamedTuple):
    files: dict | str
    cause: str | None = None
    """None for a valid configuration."""
    fixed: str | None = None
    """Text that the marked file must hold once it is fixed."""
    command: str | None = "validate"
    """What shows the fault. None if the engines cannot judge it here, as a rule for want of a registry."""
    says: str | None = None
    """What the engines print, if they name no line or another one."""
    engine: str | None = None
    """The only one to which the case applies."""

    @property
    def marked(self):
        return {"main.tf": self.files} if isinstance(self.files, str) else self.files

    @property
    def plain(self):
        return {name: text.replace("«", "").replace("»", "") for name, text in self.marked.items()}


def block(header, *lines):
    return "".join([f"{header} {{\n", *(f"  {part}\n" for line in lines for part in line.splitlines()), "}\n"])


def resource(name, *lines):
    return block(f'resource "terraform_data" "{name}"', *lines)


def lifecycle(*lines):
    return resource("other") + resource("job", block("lifecycle", *lines))


def provisioner(kind, *lines):
    return block(f'provisioner "{kind}"', *lines)


def local_exec(*lines):
    return resource("job", provisioner("local-exec", 'command = "true"', *lines))


def requires(*entries):
    return block("terraform", block("required_providers", *entries))


def call(*lines, header='module "part"'):
    return block(header, 'source = "./part"', *lines)


def with_part(main, part='output "size" { value = 1 }\n'):
    return {"main.tf": main, "part/main.tf": part}


def moved(source, destination, header="moved"):
    return block(header, f"from = {source}", f"to = {destination}")


def imports(to, header="import"):
    return block(header, f"to = {to}", 'id = "one"')


def condition(kind, test):
    return block(kind, f"condition = {test}", 'error_message = "It is wrong."')


def in_tests(text):
    return {"main.tf": resource("job") + 'output "length" { value = 1 }\n', "tests/job.tftest.hcl": text}


def asserts(test):
    return in_tests(block('run "plain"', condition("assert", test)))


JOB, OLD, NEW = "terraform_data.job", "terraform_data.old", "terraform_data.new"
EAST = block('provider "random"', 'alias = "east"')
OWN = block('provider "random"', 'version = "3.7.2"')
PET = 'resource "random_pet" "name"'
EXPECTS_EAST = requires("random = { configuration_aliases = [random.east] }")
SIZE = block('variable "size"', "default = 1")
STATIC, FIXED, TEST = "language/static-reference", "language/fixed-block-content", "language/test-structure"
GONE, NOTATION = "state/provider-configuration-gone", "versions/invalid-constraint:notation"

CASES = {
    # What no run evaluates
    "module-list-in-empty-loop": Case(
        with_part(call("count = 1") + block("locals", "sizes = [for each in [] : module.part.size]")), command="plan"
    ),
    "function-in-empty-loop": Case(block("locals", "sizes = [for each in [] : lenght(each)]"), command="plan"),
    "unused-provider": Case(block('provider "random"', 'alias = "east"', "seed = var.gone"), command="plan"),
    "unused-connection": Case(resource("job", block("connection", "host = var.gone")), command="plan"),
    "trigger-with-no-instance": Case(
        resource("job", "count = 0", block("lifecycle", f"replace_triggered_by = [{OLD}]")), command="plan"
    ),
    "import-of-nothing": Case(
        resource("job", "for_each = {}") + block("import", "for_each = {}", f"to = {JOB}[each.key]", "id = var.gone"),
        command="plan",
    ),
    "value-for-no-variable": Case({"main.tf": SIZE, "terraform.tfvars": "retired = max(1)\n"}, command="plan"),
    "provisioner-with-nothing-to-destroy": Case(
        block("removed", f"from = {OLD}", provisioner("local-exec", "when = destroy")), command="plan"
    ),
    "constraint-from-a-loop": Case(requires('random = { version = [for each in ["3.7.2"] : each][0] }')),
    # Providers
    "alias-misspelt": Case(
        EAST + block(PET, "provider = «random.eats»"), f"{GONE}:alias-misspelt", "random.east", says="not present"
    ),
    "alias-absent": Case(EAST + block(PET, "provider = «random.backup»"), f"{GONE}:alias-missing", says="not present"),
    "alias-not-inherited": Case(
        with_part(EAST + call(), block(PET, "provider = «random.east»")), GONE, says="not present"
    ),
    "alias-passed-undeclared": Case(
        with_part(EAST + call("providers = { random.east = random.east }"), block(PET, "provider = random.east"))
    ),
    "alias-quoted": Case(EAST + block(PET, 'provider = "random.east"')),
    "providers-named-like-values": Case(
        with_part(
            block('provider "null"', 'alias = "a"')
            + block('provider "local"', 'alias = "b"')
            + block('resource "local_file" "note"', "provider = local.b", 'filename = "a"', 'content = "b"')
            + call("providers = { null = null, null.a = null.a }"),
            requires("null = { configuration_aliases = [null.a] }"),
        ),
        command=None,
    ),
    "provider-with-underscore": Case(block(PET, "provider = «random_east»"), "language/provider-reference:local-name"),
    "provider-from-variable": Case(
        SIZE + block(PET, "provider = «var.size»"), "language/provider-reference:not-static", command=None
    ),
    "provider-chosen": Case(
        EAST + block(PET, "provider = «true ? random.east : random»"), "language/provider-reference:not-static"
    ),
    "passes-absent-alias": Case(
        with_part(EAST + call("providers = { random = «random.backup» }"), block(PET)),
        "language/provider-not-passed:no-such-alias",
        says="missing provider",
    ),
    "passes-list": Case(with_part(EAST + call("providers = «[random.east]»")), f"{STATIC}:providers"),
    "passes-twice": Case(
        with_part(EAST + call("providers = { random = random, «random» = random.east }")),
        "language/provider-reference:passed-twice",
    ),
    "expected-alias": Case(
        with_part(call(header='«module "part"»'), EXPECTS_EAST), "language/provider-not-passed:alias-not-passed"
    ),
    "expected-alias-passed": Case(with_part(EAST + call("providers = { random.east = random.east }"), EXPECTS_EAST)),
    "other-source": Case(
        with_part(requires('random = { source = "acme/random" }') + call("providers = { «random» = random }")),
        "language/provider-not-declared:child-lacks-source",
    ),
    "own-provider-counted": Case(with_part(call("count = «2»"), OWN), "language/module-with-provider:block-found"),
    "own-provider-below": Case(
        {**with_part(resource("job") + call(f"depends_on = [«{JOB}»]"), call()), "part/part/main.tf": OWN},
        "language/module-with-provider:block-found",
    ),
    "own-provider-passed": Case(
        with_part(EAST + call("providers = { «random» = random.east }"), OWN),
        "language/module-with-provider:block-found",
    ),
    "own-provider-no-dependencies": Case(with_part(call("depends_on = []"), OWN)),
    "empty-provider-counted": Case(with_part(call("count = 2"), block('provider "random"'))),
    "alias-with-dot": Case(
        block('provider "random"', 'alias = «"random.east"»'),
        "language/provider-reference:alias-name",
        says="Invalid provider configuration alias",
    ),
    "source-in-provider": Case(
        block('provider "random"', '«source» = "hashicorp/random"'), "language/provider-reference:source-in-block"
    ),
    "provider-in-capitals": Case(block('«provider "Random"»'), "init/provider-source-invalid:local-name"),
    # required_providers and versions
    "entry-key": Case(
        requires('random = { «vresion» = "3.7.2" }'), "init/required-providers-entry:misspelt-key", "version ="
    ),
    "entry-setting": Case(requires('random = { «region» = "north" }'), "init/required-providers-entry:stray-key"),
    "entry-variable": Case(SIZE + requires("random = { version = «var.size» }"), NOTATION),
    "entry-alias": Case(
        requires("random = { configuration_aliases = [«east»] }"), "init/required-providers-entry:foreign-alias"
    ),
    "entry-alias-quoted": Case(
        with_part(
            EAST + call("providers = { random.east = random.east }"),
            requires('random = { configuration_aliases = [«"random.east"»] }'),
        ),
        f"{STATIC}:quoted",
        "[random.east]",
    ),
    "source-of-repository": Case(
        requires('random = { source = «"hashicorp/terraform-provider-random"» }'),
        "init/provider-source-invalid:source-of-a-page",
        '"hashicorp/random"',
    ),
    "source-of-page": Case(
        requires('random = { source = «"https://registry.terraform.io/providers/hashicorp/random/latest"» }'),
        "init/provider-source-invalid:source-of-a-page",
        '"hashicorp/random"',
    ),
    "source-underscore": Case(
        requires('random = { source = «"acme_corp/random"» }'), "init/provider-source-invalid:source"
    ),
    "source-in-capitals": Case(requires('random = { source = "HashiCorp/Random", version = ">=3.0.0-beta1,!= 3.1" }')),
    "double-equals": Case(requires('random = { version = «"== 3.7.2"» }'), NOTATION, '"= 3.7.2"'),
    "v-for-provider": Case(requires('random = { version = «">= v3.7.2"» }'), NOTATION, '">= 3.7.2"'),
    "wildcard-release": Case(requires('random = { version = «"3.x"» }'), NOTATION, '"~> 3.0"'),
    "no-comma": Case(block("terraform", 'required_version = «">= 1.0 < 2.0"»'), NOTATION, '">= 1.0, < 2.0"'),
    "v-for-engine": Case(block("terraform", 'required_version = ">= v1.0.0"')),
    "engines-conflict": Case(
        with_part(
            block("terraform", 'required_version = «">= 1.9"»') + call(),
            block("terraform", 'required_version = "~> 1.4.0"'),
        ),
        "versions/required-version:conflict",
        says="Core version",
    ),
    # Module sources
    "source-without-dot": Case(
        with_part(block('module "part"', 'source = «"part"»')), "init/module-source-invalid:no-dot", '"./part"'
    ),
    "source-misspelt": Case(
        {"main.tf": block('module "part"', 'source = «"./parts/stroage"»'), "parts/storage/main.tf": SIZE},
        "init/module-directory-missing:near-folder",
        '"./parts/storage"',
        says="Unreadable module",
    ),
    "source-too-shallow": Case(
        {**with_part(call(), block('module "disk"', 'source = «"./disk"»')), "disk/main.tf": SIZE},
        "init/module-directory-missing:near-folder",
        '"../disk"',
        says="Unreadable module",
    ),
    "local-with-version": Case(
        with_part(block('module "part"', 'source = «"./part"»', 'version = "1.0.0"')),
        "init/module-source-invalid:version-of-local-module",
        '"./part"\n}',
    ),
    "local-with-null-version": Case(with_part(call("version = null")), engine="opentofu"),
    "git-with-version": Case(
        block('module "part"', 'source = «"git::file:///absent"»', 'version = "1.0.0"'),
        "init/module-source-invalid:version-without-registry",
    ),
    "remote-sources": Case(
        "".join(
            block(f'module "m{n}"', f'source = "{source}"')
            for n, source in enumerate(
                (
                    "acme/queue/aws//parts/dead",
                    "git@example.com:a/b.git",
                    "example.com/acme/queue/aws",
                    "s3::https://example.com/a.zip",
                )
            )
        ),
        command=None,
    ),
    # moved, removed and import
    "move-still-declared": Case(
        resource("old") + resource("new") + moved(OLD, NEW, "«moved»"),
        "state/moved-still-declared:moved",
        command="plan",
    ),
    "move-reversed": Case(
        resource("new") + moved(NEW, OLD, "«moved»"), "state/moved-still-declared:reversed", command="plan"
    ),
    "move-from-live-key": Case(
        resource("job", "count = 2") + moved(f"{JOB}[1]", f"{JOB}[2]", "«moved»"),
        "state/moved-still-declared:moved",
        command="plan",
    ),
    "move-from-live-module": Case(
        with_part(call() + moved("module.part", "module.piece", "«moved»")),
        "state/moved-still-declared:reversed",
        command="plan",
    ),
    "move-to-count": Case(resource("job", "count = 1") + moved(JOB, f"{JOB}[0]"), command="plan"),
    "move-from-count": Case(resource("job") + moved(f"{JOB}[0]", JOB), command="plan"),
    "move-to-key": Case(
        resource("job", 'for_each = toset(["a"])')
        + moved(f"{JOB}[0]", f'{JOB}["a"]')
        + moved(f'{JOB}["b"]', f'{JOB}["c"]'),
        command="plan",
    ),
    "move-into-counted-module": Case(
        with_part(call("count = 1") + moved(f"module.part.{JOB}", f"module.part[0].{JOB}"), resource("job")),
        command="plan",
    ),
    "move-chain": Case(resource("job") + moved(OLD, NEW) + moved(NEW, JOB) + moved(NEW, JOB), command="plan"),
    "move-to-itself": Case(moved(OLD, OLD, "«moved»"), "state/moved-conflict:contradictory", command="plan"),
    "move-two-ways": Case(
        moved(OLD, NEW) + moved(OLD, JOB, "«moved»"), "state/moved-conflict:contradictory", command="plan"
    ),
    "moves-meet": Case(
        moved(OLD, JOB) + moved(NEW, JOB, "«moved»"), "state/moved-conflict:contradictory", command="plan"
    ),
    "move-cycle": Case(
        moved(OLD, NEW) + moved(NEW, OLD, "«moved»"),
        "state/moved-conflict:contradictory",
        command="plan",
        says="Cyclic",
    ),
    "move-quoted": Case(resource("new") + moved(f'«"{OLD}"»', NEW), f"{STATIC}:quoted", f"from = {OLD}"),
    "move-computed-key": Case(SIZE + moved(OLD, f"«{NEW}[var.size]»"), f"{STATIC}:address"),
    "move-attribute": Case(moved(f"«{OLD}.id»", NEW), "state/move-address-invalid:not-an-address"),
    "move-to-module": Case(moved(OLD, "module.part", "«moved»"), "state/move-address-invalid:kinds-differ"),
    "removed-still-declared": Case(
        resource("job") + block("«removed»", f"from = {JOB}"),
        "state/moved-still-declared:removed",
        command="plan",
        says="still exists",
    ),
    "removed-instance": Case(block("removed", f"from = «{JOB}[0]»"), "state/move-address-invalid:instance-key"),
    "removed-data": Case(block("removed", "from = «data.acme_image.base»"), "state/move-address-invalid:data-source"),
    "removed-gone": Case(block("removed", f"from = {JOB}", block("lifecycle", "destroy = false")), command="plan"),
    "import-misspelt": Case(
        resource("worker") + imports("«terraform_data.wroker»"),
        "state/import-target-missing:misspelt",
        "to = terraform_data.worker",
        "plan",
        "import target",
    ),
    "import-into-module": Case(
        with_part(call() + imports(f"«module.part.{JOB}»")),
        "state/import-target-missing:no-such-block",
        command="plan",
        says="import target",
    ),
    "import-to-generate": Case(imports(JOB), command=None),
    "import-without-key": Case(
        resource("job", "count = 1") + imports(f"«{JOB}»"),
        "state/import-instance-key:key",
        command="plan",
        says="import",
    ),
    "import-with-key": Case(
        resource("job") + imports(f'«{JOB}["a"]»'), "state/import-instance-key:key", command="plan", says="import"
    ),
    "import-each": Case(
        resource("job", "for_each = { a = 1 }")
        + block("import", 'for_each = { a = "one" }', f"to = {JOB}[each.key]", "id = each.value"),
        command="plan",
    ),
    "import-other-provider": Case(
        EAST + block(PET) + block("import", "to = random_pet.name", 'id = "one"', "«provider» = random.east"),
        "state/import-block-invalid:provider-argument",
    ),
    "import-twice": Case(
        resource("job") + imports(JOB) + imports(JOB, "«import»"),
        "state/import-already-managed:two-blocks",
        says="Duplicate import",
    ),
    "import-without-id": Case(
        resource("job") + block("«import»", f"to = {JOB}"), "state/import-block-invalid:id-or-identity"
    ),
    "import-data": Case(imports("«data.acme_image.base»"), "state/import-block-invalid:not-a-resource", command=None),
    # Lifecycle, conditions and settings
    "depends-on-each": Case(
        resource("other", "count = 1")
        + resource("job", "count = 1", "depends_on = [«terraform_data.other[count.index]»]"),
        f"{STATIC}:expression",
    ),
    "depends-on-instance": Case(
        with_part(
            call()
            + resource("other", "count = 1")
            + resource("job", "depends_on = [terraform_data.other[0], module.part.size]")
        )
    ),
    "ignore-wildcard": Case(lifecycle('ignore_changes = [«"*"»]'), "language/lifecycle-argument:wildcard", "= all"),
    "ignore-splat": Case(lifecycle("ignore_changes = [«input[*].name»]"), f"{STATIC}:ignore-changes"),
    "ignore-keys": Case(lifecycle('ignore_changes = [input["a"], input.b[0], "triggers_replace"]')),
    "trigger-variable": Case(SIZE + lifecycle("replace_triggered_by = [«var.size»]"), f"{STATIC}:trigger"),
    "trigger-text": Case(lifecycle('replace_triggered_by = [«"other"»]'), f"{STATIC}:trigger"),
    "trigger-instance": Case(
        resource("other", "count = 1")
        + resource(
            "job", "count = 1", block("lifecycle", "replace_triggered_by = [terraform_data.other[count.index].id]")
        )
    ),
    "data-lifecycle": Case(
        block(
            'data "terraform_remote_state" "base"', 'backend = "local"', block("lifecycle", "«prevent_destroy» = true")
        ),
        "language/lifecycle-argument:data-source",
        "lifecycle {\n  }",
    ),
    "module-lifecycle": Case(
        with_part(call(block("«lifecycle»", "prevent_destroy = true"))),
        "language/reserved-name:module-lifecycle",
        says="Error",
    ),
    "module-enabled": Case(with_part(call(block("lifecycle", "enabled = true"))), engine="opentofu"),
    "enabled-and-count": Case(
        resource("job", "count = 1", block("lifecycle", "«enabled» = true")),
        "language/count-and-for-each:enabled",
        says="enabled",
    ),
    "locals-in-resource": Case(resource("job", block("«locals»")), "language/reserved-name:misplaced-block"),
    "constant-condition": Case(lifecycle(condition("precondition", "«false»")), "language/validation-rule:constant"),
    "constant-validation": Case(
        block('variable "size"', condition("validation", "«true»")), "language/validation-rule:constant"
    ),
    "validates-another": Case(
        SIZE + block('variable "zone"', condition("validation", "«var.size > 0»")), "language/validation-rule:constant"
    ),
    "own-postcondition": Case(
        lifecycle(condition("postcondition", f'«{JOB}.id» != ""')), "language/condition-placement:own-postcondition"
    ),
    "self-postcondition": Case(lifecycle(condition("postcondition", 'self.id != ""'))),
    "check-without-assert": Case(block('«check "up"»'), "language/condition-placement:no-assertion"),
    "flag-word": Case(block('variable "token"', 'sensitive = «"yes"»'), "language/unsuitable-value:flag", "= true"),
    "flag-number": Case(lifecycle("create_before_destroy = «1»"), "language/unsuitable-value:flag"),
    "flag-quoted": Case(block('variable "token"', 'sensitive = "true"', 'nullable = "0"')),
    "null-default": Case(
        block('variable "zone"', "default = «null»", "nullable = false"), "language/default-type:null-not-allowed"
    ),
    # Provisioners
    "when-misspelt": Case(local_exec("when = «destory»"), "language/keyword:respelt", "when = destroy"),
    "when-quoted": Case(local_exec('when = "destroy"', "on_failure = continue", "working_dir = path.module")),
    "provisioner-argument": Case(local_exec('«workingdir» = "."'), f"{FIXED}:misspelt", "working_dir"),
    "provisioner-without-command": Case(resource("job", block('«provisioner "local-exec"»')), f"{FIXED}:missing"),
    "provisioner-removed": Case(
        resource("job", block('«provisioner "chef"»')), "provisioner/not-available:not-built-in"
    ),
    "connection-argument": Case(
        local_exec(block("connection", 'host = "localhost"', '«key_file» = "id"')), f"{FIXED}:unknown"
    ),
    "connection-without-host": Case(
        local_exec(block("«connection»", 'user = "deploy"')), f"{FIXED}:missing", says='"host" is required'
    ),
    "connection-merged": Case(
        resource(
            "job",
            block("connection", 'host = "localhost"'),
            provisioner("remote-exec", 'inline = ["true"]', block("connection", 'user = "deploy"')),
        )
    ),
    "connection-unused": Case(resource("job", block("connection", 'key_file = "id"'))),
    "file-with-both": Case(
        resource("job", block('«provisioner "file"»', 'source = "a"', 'content = "b"', 'destination = "c"')),
        "provisioner/remote-exec-arguments:file-input",
        says="Cannot set both",
    ),
    "destroy-each-value": Case(
        resource("job", "for_each = { a = 1 }", provisioner("local-exec", "when = destroy", "command = «each.value»")),
        "provisioner/destroy-reference:only-self",
    ),
    "destroy-connection": Case(
        SIZE
        + resource(
            "job",
            block("connection", "host = «var.size»"),
            provisioner("local-exec", "when = destroy", 'command = "true"'),
        ),
        "provisioner/destroy-reference:only-self",
    ),
    # Backends, overrides and values
    "backend-and-cloud": Case(
        block("terraform", block("cloud"), block('«backend "local"»')),
        "backend/declared-twice:two-blocks",
        says="backend",
    ),
    "backend-replaces-cloud": Case(
        {"main.tf": block("terraform", block("cloud")), "override.tf": block("terraform", block('backend "local"'))},
        command=None,
    ),
    "backend-misspelt": Case(
        block("terraform", block('backend «"Local"»')), "backend/unsupported-type:misspelt", '"local"'
    ),
    "override-without-base": Case(
        {"main.tf": resource("job"), "override.tf": block('«resource "terraform_data" "extra"»')},
        "language/override-without-base:no-base-block",
    ),
    "override-misspelt": Case(
        {"main.tf": SIZE, "override.tf": block('«variable "szie"»', "default = 2")},
        "language/override-without-base:misspelt",
        '"size"',
    ),
    "override-local": Case(
        {"main.tf": SIZE, "dev_override.tf": block("locals", "«zone» = 1")},
        "language/override-without-base:no-base-block",
    ),
    "override-default-provider": Case({"main.tf": block(PET), "override.tf": block('provider "random"')}),
    "override-dependencies": Case(
        {"main.tf": resource("job") + resource("old"), "override.tf": resource("job", f"depends_on = [«{OLD}»]")},
        "language/override-without-base:not-overridable",
    ),
    "override-validation": Case(
        {"main.tf": SIZE, "override.tf": block('variable "size"', condition("«validation»", "var.size > 0"))},
        "language/override-without-base:not-overridable",
    ),
    "values-block": Case(
        {"main.tf": block('variable "tags"'), "terraform.tfvars": block("«tags»", 'team = "shop"')},
        "syntax/unexpected-block:needs-equals",
        "tags = {",
        "plan",
    ),
    # Terraform 1.15 prints this error, and then plans without the file.
    "values-declaration": Case(
        {"main.tf": SIZE, "terraform.tfvars": block('«variable "size"»')},
        "cli/declaration-in-tfvars:wrong-file",
        command=None,
    ),
    # Test files
    "run-argument": Case(in_tests(block('run "plain"', "«commnad» = plan")), f"{FIXED}:misspelt", "command = plan"),
    "run-command-quoted": Case(
        in_tests(block('run "plain"', 'command = «"plan"»')), "language/keyword:respelt", "= plan"
    ),
    "run-name": Case(in_tests(block('«run "has a name"»')), "language/reserved-name:invalid-characters"),
    "run-twice": Case(in_tests(block('run "plain"') + block('«run "plain"»')), f"{TEST}:run-name", engine="terraform"),
    "run-twice-in-opentofu": Case(in_tests(block('run "plain"') * 2), command="test", engine="opentofu"),
    "locals-in-test": Case(in_tests(block("«locals»")), f"{FIXED}:unknown"),
    "variables-twice": Case(in_tests(block("variables") + block("«variables»")), f"{TEST}:block-twice"),
    "assert-without-message": Case(
        in_tests(block('run "plain"', block("«assert»", "condition = output.length == 1"))), f"{FIXED}:missing"
    ),
    "assert-constant": Case(asserts("«true»"), "language/validation-rule:constant"),
    "assert-output": Case(asserts("«output.lenght» == 1"), "language/test-reference:misspelt", "output.length", "test"),
    "assert-resource": Case(asserts(f'«{OLD}».id != ""'), "language/test-reference:not-in-module", command="test"),
    "assert-run": Case(asserts("«run.setup».length == 1"), "language/test-reference:no-such-run", command="test"),
    "assert-sound": Case(
        asserts(f'output.length == 1 && alltrue([for each in [{JOB}] : each.id != ""])'), command="test"
    ),
    "assert-other-module": Case(
        {
            **with_part(SIZE),
            "tests/part.tftest.hcl": block(
                'run "plain"', block("module", 'source = "./part"'), condition("assert", "output.size == 1")
            ),
        },
        command=None,
    ),
    "override-wrong-kind": Case(
        in_tests(block("override_data", f"target = «{JOB}»") + block('run "plain"')),
        f"{TEST}:wrong-kind",
        command="test",
        says="Error",
    ),
    "override-twice": Case(
        in_tests(block("override_resource", f"target = {JOB}") + block("«override_resource»", f"target = {JOB}")),
        f"{TEST}:override-twice",
        says="override_resource",
    ),
    "mock-twice": Case(
        in_tests(block('mock_provider "random"') + block('«mock_provider "random"»')), f"{TEST}:provider-twice"
    ),
    "mock-resource-twice": Case(
        in_tests(
            block('mock_provider "random"', block('mock_resource "random_pet"'), block('«mock_resource "random_pet"»'))
        ),
        f"{TEST}:mock-twice",
        says="mock_resource",
    ),
    "expects-module": Case(
        in_tests(block('run "plain"', "expect_failures = [«module.part»]")), f"{TEST}:not-checkable", command="test"
    ),
}
