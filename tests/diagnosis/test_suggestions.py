"""Commands as a user gets them, from a log and the files beside it."""

from tfdoctor.doctor import Doctor

BUSY = "Error: deleting Subnet: unexpected status 409 (409 Conflict) with error: AnotherOperationInProgress: Wait.\n"
EXISTS = """\
Error: creating IAM Role (deploy): operation error IAM: CreateRole, https response error StatusCode: 409, \
RequestID: 1, EntityAlreadyExists: Role with name deploy already exists.

  with {address},
  on main.tf line 1:
"""


def fixes(log, directory):
    return Doctor(directory).explain([("log", [log])]).findings[0].causes[0].fixes


def test_a_failed_destroy_is_not_told_to_apply(tmp_path):
    fix = fixes(f"$ terraform destroy -target=module.net -var-file=eu.tfvars\n{BUSY}", tmp_path)[0]
    assert fix.commands == ("terraform destroy -target=module.net -var-file=eu.tfvars -parallelism=1",)
    assert "apply" not in fix.description


def test_a_variable_that_the_source_marks_sensitive_is_not_repeated(tmp_path):
    (tmp_path / "main.tf").write_text('variable "motto" {\n  sensitive = true\n}\n')
    fix = fixes(f"$ terraform destroy -var motto=onwards -var size=small\n{BUSY}", tmp_path)[0]
    assert fix.commands == ("terraform destroy -var motto -var size=small -parallelism=1",)


def test_a_data_source_gets_no_import_block(tmp_path):
    assert any(fix.hcl for fix in fixes(EXISTS.format(address="aws_iam_role.a"), tmp_path))
    assert not any(fix.hcl or fix.commands for fix in fixes(EXISTS.format(address="data.aws_iam_role.a"), tmp_path))
