"""Logs, modules and entries of any size."""

from __future__ import annotations

import itertools
from pathlib import Path

_TRACED = """
resource "random_pet" "name" {
  count = 20
}

resource "terraform_data" "service" {
  count = 20
  input = { name = random_pet.name[count.index].id, ports = [80, 443] }
}
"""

_SERVICE = """
variable "service_NN" {
  description = "Settings of service NN"
  type = object({
    name      = string
    ports     = optional(list(number), [443])
    retention = optional(number, 30)
    tags      = optional(map(string), {})
  })
  default = { name = "service-NN" }
}

locals {
  tags_NN = merge(var.service_NN.tags, { for key, value in var.tags : lower(key) => value if value != "" })
}

resource "aws_security_group" "service_NN" {
  count       = var.create ? 1 : 0
  name_prefix = "${var.service_NN.name}-"
  vpc_id      = var.vpc_id
  tags        = local.tags_NN

  dynamic "ingress" {
    for_each = toset(var.service_NN.ports)
    content {
      from_port   = ingress.value
      to_port     = ingress.value
      protocol    = "tcp"
      cidr_blocks = [cidrsubnet(var.cidr, 8, NN)]
    }
  }

  lifecycle {
    create_before_destroy = true
  }
}

data "aws_iam_policy_document" "service_NN" {
  statement {
    actions = ["sts:AssumeRole"]
    principals {
      type        = "Service"
      identifiers = ["ec2.amazonaws.com"]
    }
  }
}

resource "aws_iam_role" "service_NN" {
  name               = format("%s-role", var.service_NN.name)
  assume_role_policy = data.aws_iam_policy_document.service_NN.json
  tags               = local.tags_NN
}

resource "aws_cloudwatch_log_group" "service_NN" {
  name              = "/services/${var.service_NN.name}"
  retention_in_days = var.service_NN.retention
}

resource "aws_launch_template" "service_NN" {
  name_prefix            = var.service_NN.name
  instance_type          = lookup(var.tags, "size", "t3.micro")
  vpc_security_group_ids = aws_security_group.service_NN[*].id
  user_data = base64encode(<<-EOT
    #!/bin/sh
    echo ${aws_cloudwatch_log_group.service_NN.name} ${aws_iam_role.service_NN.arn}
  EOT
  )

  block_device_mappings {
    device_name = "/dev/xvda"
    ebs {
      encrypted   = true
      volume_size = 20
    }
  }
}

output "service_NN" {
  value = try(aws_launch_template.service_NN.id, null)
}
"""

_COMMON = """
terraform {
  required_version = ">= 1.5"
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}
""" + "".join(
    f'\nvariable "{name}" {{\n  type = {kind}\n}}\n'
    for name, kind in (("create", "bool"), ("vpc_id", "string"), ("cidr", "string"), ("tags", "map(string)"))
)

_ERRORS = (
    "creating IAM Role (role-NN): operation error IAM: CreateRole, https response error StatusCode: 409, "
    "RequestID: 1, EntityAlreadyExists: Role with name role-NN already exists.",
    "Error creating Topic: googleapi: Error 403: Permission 'pubsub.topics.create' denied on resource 'topic-NN'",
    "the rota NN was declined for a reason that no entry knows",
)


def traced_module(directory: Path) -> None:
    """A configuration that real Terraform can apply offline, to record a trace from."""
    (directory / "main.tf").write_text(_TRACED)


def debug_log(path: Path, trace: str, size: int, ending: str) -> None:
    """One run of about `size` bytes: the start of a real trace, its middle over and over, and then `ending`."""
    lines = trace.splitlines(keepends=True)
    start = next(index for index, line in enumerate(lines) if "Starting graph walk" in line)
    with path.open("w", encoding="utf-8") as file:
        written = 0
        for line in itertools.chain(lines[:start], itertools.cycle(lines[start:])):
            if written >= size - len(ending):
                break
            written += file.write(line)
        file.write(ending)


def aws_module(directory: Path, lines: int, edition: int = 0) -> None:
    """Valid AWS configuration. Modules of different `edition` share no block text, so no cache can skip them."""
    directory.mkdir(parents=True)
    (directory / "versions.tf").write_text(_COMMON)
    numbers = range(max(1, round(lines / _SERVICE.count("\n"))))
    services = [_SERVICE.replace("_NN", f"_{edition}_{number}").replace("NN", str(number)) for number in numbers]
    for index in range(0, len(services), 10):
        (directory / f"services_{index}.tf").write_text("".join(services[index : index + 10]))


def error_log(path: Path, count: int) -> None:
    """Distinct errors, of which a third match no entry."""
    with path.open("w", encoding="utf-8") as file:
        for number, error in zip(range(1, count + 1), itertools.cycle(_ERRORS)):
            block = f'resource "aws_iam_role" "r{number}"'
            file.write(f"╷\n│ Error: {error.replace('NN', str(number))}\n│\n│   with aws_iam_role.r{number},\n")
            file.write(f"│   on main.tf line {number}, in {block}:\n")
            file.write(f'│ {number:4}: {block} {{ name = "role-{number}" }}\n│\n╵\n')


def failed_roles(directory: Path, count: int) -> None:
    """The resources that `error_log` is about, each on the line that it names."""
    directory.mkdir()
    blocks = (f'resource "aws_iam_role" "r{number}" {{ name = "role-{number}" }}\n' for number in range(1, count + 1))
    (directory / "main.tf").write_text("".join(blocks))


def old_calls(directory: Path, count: int) -> None:
    """One block in which every line has a fault with a safe fix."""
    directory.mkdir()
    lines = "".join(f'  v{number} = list("a")\n' for number in range(count))
    (directory / "main.tf").write_text(f"locals {{\n{lines}}}\n")


def entries(directory: Path, count: int) -> None:
    directory.mkdir()
    for number in range(count):
        (directory / f"widget-{number}.yaml").write_text(
            f"format: 1\ntitle: Widget {number}\n"
            f"match: {{message: 'widget number {number} of the press (?P<name>\\w+) has jammed'}}\n"
            "causes: [{id: jam, title: '{name} jammed', explanation: Widgets do.}]\n"
        )
