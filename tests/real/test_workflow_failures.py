"""Real engines fail in init, the backend, the state, their arguments and provisioners; `explain` names the cause."""

import json
import shlex
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.cli.in_process import invoke
from tests.real.toolbox import write_files

SEED = 'resource "terraform_data" "seed" {}\n'
APPLY = "apply -auto-approve"


def local_backend(path):
    return f'terraform {{\n  backend "local" {{ path = "{path}" }}\n}}\n'


def seed_with(body):
    return f'resource "terraform_data" "seed" {{\n{body}\n}}\n'


def local_exec(command):
    return seed_with(f'provisioner "local-exec" {{ command = "{command}" }}')


def main_tf(text):
    return {"main.tf": text}


# Steps are files to write or commands to run. Only the last command may fail.
STORIES = {
    "init/providers-not-installed:run-init": [main_tf('resource "random_pet" "name" {}'), "plan"],
    "init/provider-not-in-mirror:not-mirrored": [main_tf('resource "random_pet" "name" {}'), "init"],
    "init/module-not-installed:run-init": [main_tf('module "queue" { source = "./queue" }'), "validate"],
    "init/module-directory-missing:wrong-path": [main_tf('module "queue" { source = "./queue" }'), "init"],
    "init/module-source-invalid:not-an-address": [main_tf('module "queue" { source = "modules/queue" }'), "init"],
    "backend/not-initialised:run-init": [main_tf(local_backend("a")), "plan"],
    "backend/configuration-changed:changed": [main_tf(local_backend("a")), "init", main_tf(local_backend("b")), "init"],
    "backend/declared-twice:two-blocks": [main_tf(local_backend("a") * 2), "validate"],
    "backend/unsupported-type:misspelt": [main_tf('terraform {\n  backend "gcp" {}\n}'), "init"],
    "backend/unsupported-type:unknown-type": [main_tf('terraform {\n  backend "warehouse" {}\n}'), "init"],
    "backend/unknown-option:not-a-setting": [main_tf(local_backend("a")), "init -backend-config=bucket=b"],
    "backend/workspace-missing:not-in-backend": [main_tf(SEED), "workspace select staging"],
    "state/unreadable:damaged": [{"main.tf": SEED, "terraform.tfstate": "{"}, "plan"],
    "state/newer-terraform:upgrade": [{"main.tf": SEED, "terraform.tfstate": '{"version": 9}'}, "plan"],
    "state/stale-plan:state-changed": [
        main_tf(SEED),
        APPLY,
        "plan -out=tfplan",
        f"{APPLY} -replace=terraform_data.seed",
        "apply tfplan",
    ],
    "state/prevent-destroy:protected": [
        main_tf(seed_with("lifecycle { prevent_destroy = true }")),
        APPLY,
        "plan -destroy",
    ],
    "state/import-target-missing:no-such-block": [main_tf(SEED), "import terraform_data.other 1"],
    "state/import-already-managed:in-state": [main_tf(SEED), APPLY, "import terraform_data.seed 1"],
    "state/moved-still-declared:reversed": [
        main_tf(SEED + "moved {\n  from = terraform_data.seed\n  to = terraform_data.next\n}"),
        "plan",
    ],
    "state/address-not-found:no-such-address": [main_tf(SEED), APPLY, "state show terraform_data.other"],
    "cli/no-configuration:wrong-directory": ["plan"],
    "cli/too-many-arguments:stray-word": [main_tf(SEED), "plan -var-file=prod .tfvars"],
    "cli/unknown-flag:other-subcommand": [main_tf(SEED), "plan -auto-approve"],
    "cli/unknown-flag:not-for-this-command": [main_tf(SEED), "plan -backend=false"],
    "cli/unknown-command:entrypoint": ["sh"],
    "cli/variables-file-missing:not-found": [main_tf(SEED), "plan -var-file=prod.tfvars"],
    "cli/var-option:not-an-expression": [main_tf('variable "zones" { type = list(string) }'), "plan -var zones=[a]"],
    "cli/address-quoting:quotes-stripped": [main_tf(SEED), "import terraform_data.seed[blue] 1"],
    "cli/plan-file:missing": [main_tf(SEED), "apply tfplan"],
    "provisioner/local-exec-cannot-start:not-installed": [main_tf(local_exec("no-such-program")), APPLY],
    "provisioner/local-exec-failed:command-failed": [main_tf(local_exec("exit 3")), APPLY],
}


def first_cause(result, directory):
    """The first error's `entry:cause`, and the commands that its advice gives."""
    arguments = ["explain", "-", "--dir", str(directory), "--format", "json"]
    explained = invoke(arguments, stdin=result.stdout)
    errors = [finding for finding in json.loads(explained.stdout)["findings"] if finding["severity"] == "error"]
    assert errors, result.stdout
    assert errors[0]["causes"], result.stdout
    cause = errors[0]["causes"][0]
    return f"{errors[0]['entry']}:{cause['id']}", [line for fix in cause["fixes"] for line in fix["commands"]]


@pytest.mark.parametrize("cause", STORIES)
def test_the_cause_comes_first(engine, tmp_path, cause):
    *steps, failing = STORIES[cause]
    for step in steps:
        if isinstance(step, dict):
            write_files(tmp_path, step)
        else:
            result = engine.run(tmp_path, *step.split())
            assert result.returncode == 0, result.stdout
    assert first_cause(engine.run(tmp_path, *failing.split()), tmp_path)[0] == cause


def test_a_missing_git_ref_is_named(engine, tmp_path):
    repository, root = tmp_path / "queue", tmp_path / "root"
    write_files(repository, main_tf(SEED))
    for command in ("init", "add .", "-c user.name=Test -c user.email=test@example.com commit -m First"):
        subprocess.run(["git", *command.split()], cwd=repository, check=True, capture_output=True)
    write_files(root, main_tf(f'module "queue" {{ source = "git::file://{repository}?ref=v9" }}'))
    assert first_cause(engine.run(root, "init"), root)[0] == "init/module-git-ref:no-such-ref"


class LockedState(BaseHTTPRequestHandler):
    """An HTTP backend with no state, whose lock is held until someone unlocks it."""

    def reply(self, status, body=b""):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        self.reply(404)

    def do_LOCK(self):
        self.reply(423 if self.server.lock else 200, json.dumps(self.server.lock).encode())

    def do_UNLOCK(self):
        self.server.lock = None
        self.reply(200)


def test_the_suggested_force_unlock_names_the_holders_lock(engine, tmp_path):
    with HTTPServer(("127.0.0.1", 0), LockedState) as server:
        server.lock = {"ID": "5b0e7c1a-41d2", "Who": "ci@runner-7", "Operation": "OperationTypeApply"}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            url = f"http://127.0.0.1:{server.server_port}"
            settings = "\n".join(f'{name} = "{url}"' for name in ("address", "lock_address", "unlock_address"))
            write_files(tmp_path, main_tf(f'terraform {{\nbackend "http" {{\n{settings}\n}}\n}}\n{SEED}'))
            assert engine.run(tmp_path, "init").returncode == 0

            cause, commands = first_cause(engine.run(tmp_path, "plan"), tmp_path)
            assert cause == "state/locked:held"
            assert shlex.split(commands[-1])[1:] == ["force-unlock", "5b0e7c1a-41d2"]
            assert engine.run(tmp_path, "force-unlock", "-force", "5b0e7c1a-41d2").returncode == 0
            assert engine.run(tmp_path, "plan").returncode == 0
        finally:
            server.shutdown()
