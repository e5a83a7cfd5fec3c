"""The command line of a run, wherever the log shows one."""

import pytest

from tfdoctor.logs import read

ERROR = "\nError: No\n\n  on main.tf line 1:\n   1: a\n"
INIT = "Initializing the backend...\nTerraform has been successfully initialized!\n"
WORDS = ("-chdir=infra", "destroy", '-target=a_b.c["x"]', "-var", "name=b c")
TYPED = """terraform -chdir=infra destroy -target='a_b.c["x"]' -var "name=b c\""""


def failed(text):
    transcript = read([text])
    return transcript.runs[[p for p in transcript.problems if p.kind != "unmarked"][-1].run]


@pytest.mark.parametrize(
    "line",
    [
        f"$ {TYPED}",
        f"kim@desk:~/shop$ {TYPED} 2>&1 | tee out.log",
        f"$ cd shop && timeout 60 {TYPED}; echo done",
        f"$ aws-vault exec prod --no-session -- {TYPED} # again",
        f"PS C:\\shop> {TYPED}",
        f"##[group]Run {TYPED}\n{TYPED}\nshell: /usr/bin/bash -e {{0}}\n##[endgroup]",
        """+ terraform -chdir=infra destroy '-target=a_b.c["x"]' -var 'name=b c'""",
        """[command]/opt/bin/terraform-bin -chdir=infra destroy -target=a_b.c["x"] -var "name=b c\"""",
        """##[command]/opt/bin/terraform -chdir=infra destroy -target=a_b.c["x"] -var "name=b c\"""",
        """$ terraform -chdir=infra destroy \\\n>   -target=a_b.c[\\"x\\"] \\\n  -var name=b\\ c""",
        """PS /shop> terraform -chdir=infra destroy `\n  '-target=a_b.c["x"]' -var 'name=b c'""",
        r"""running "/bin/terraform -chdir=infra destroy '-target=a_b.c[\"x\"]' \\-\\v\\a\\r \"name=b c\"" in "/r":""",
        f"running 'sh -c' '/bin/{TYPED}' in '/r': exit status 1",
        '2024-03-04T09:12:01.101Z [INFO]  CLI args: []string{"terraform", "-chdir=infra", "destroy", '
        r'"-target=a_b.c[\"x\"]", "-var", "name=b c"}',
        f"$ terraform init && {TYPED}\n{INIT}",
        f"Run terraform init\nterraform init\n{TYPED}\n{INIT}",
    ],
)
def test_the_words_are_those_that_the_program_got(line):
    run = failed(f"{line}\n{ERROR}")
    assert (run.command, run.arguments) == ("destroy", WORDS)


def test_a_windows_path_keeps_its_backslashes():
    run = failed(f"PS C:\\shop> terraform plan -var-file=..\\vars\\prod.tfvars\n{ERROR}")
    assert (run.arguments, run.shell) == (("plan", "-var-file=..\\vars\\prod.tfvars"), "powershell")


def test_only_variables_that_choose_the_state_are_kept():
    run = failed(f"$ TF_VAR_key='a b' TF_WORKSPACE=prod terraform plan\n{ERROR}")
    assert (run.environment, run.shell) == (("TF_WORKSPACE=prod",), "posix")


@pytest.mark.parametrize("ending", ["\\", "\\ # collapsed multi-line command"])
def test_half_a_command_line_is_not_offered_for_a_rerun(ending):
    run = failed(f"$ terraform destroy -input=false {ending}\n{ERROR}")
    assert (run.command, run.arguments) == ("destroy", ())


def test_a_script_that_could_have_failed_in_two_places_gives_no_arguments():
    assert failed(f"terraform init\nterraform plan -out=p\nterraform apply p\n{INIT}{ERROR}").arguments == ()


def test_a_unit_keeps_the_line_that_was_typed():
    text = (
        "$ terragrunt run --all -- destroy\n09:12:01.101 STDERR [db] tofu: Error: No\n"
        '09:12:01.102 ERROR  [db] error occurred:\n\n* Failed to execute "tofu destroy -auto-approve" in ./db\n'
    )
    run = failed(text)
    assert (run.unit, run.arguments, run.old_terragrunt) == ("db", ("run", "--all", "--", "destroy"), False)


DELETING = "Plan: 0 to add, 0 to change, 1 to destroy.\na_b.c: Destroying... [id=1]\n"
REFRESH = "a_b.c: Refreshing state... [id=1]\n"


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("$ terraform apply -destroy\n", "destroy"),
        ("$ terraform plan -destroy\n", "plan"),
        ("Do you really want to destroy all resources?\na_b.c: Destroying...\n", "destroy"),
        (f"{REFRESH}  # a_b.c will be destroyed\n{DELETING}", "destroy"),
        (f"2024-03-04T09:12:01.101Z [DEBUG] Building and walking plan graph for DestroyMode\n{DELETING}", "destroy"),
        (f"{REFRESH}  # a_b.c will be destroyed\n  # (because a_b.c is not in configuration)\n{DELETING}", "apply"),
        (f"{REFRESH}a_b.d: Refreshing state... [id=2]\n{DELETING}", "apply"),
        (f"$ terraform apply\n{REFRESH}{DELETING}", "apply"),
        (DELETING, "apply"),
    ],
)
def test_a_destroy_is_inferred_only_where_the_log_shows_one(text, command):
    assert failed(text + ERROR).command == command


def test_a_backslash_does_not_escape_a_space_in_powershell():
    run = failed("PS C:\\shop> terraform -chdir=.\\envs\\prod\\ destroy" + ERROR)
    assert run.arguments == ("-chdir=.\\envs\\prod", "destroy")


def test_an_error_with_no_unit_is_not_given_to_a_dependency():
    dependency = "".join(f"09:12:01.101 STDOUT [../db] tofu: {line}\n" for line in INIT.splitlines())
    assert failed(dependency + "09:12:02.102 ERROR  stat ../mail: no such file or directory\n").unit is None
