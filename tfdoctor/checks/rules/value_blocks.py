"""Blocks in .tfvars files, which hold only `name = value`."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import problem
from tfdoctor.model import Problem
from tfdoctor.workspace import Module


def check(module: Module, context: Context) -> Iterator[Problem]:
    for file in module.value_files:
        # Terraform 0.11 took a block for a map, and Terragrunt then kept its own settings in terraform.tfvars.
        is_old = any(item.name == "terragrunt" for item in file.items)
        if file.broken or is_old or context.dialect(module).predates("first-class-expressions"):
            continue
        for block in file.blocks:
            if block.type == "variable" and block.labels:
                detail = "A .tfvars file is used to assign values to variables that have already been declared."
                yield problem("Variable declaration in .tfvars file", detail, block)
            else:
                yield problem(f'Unexpected "{block.type}" block', "Blocks are not allowed here.", block.type_location)
