"""A fault that only a run shows, with a team entry for it, so that the tests do not depend on built-in wording."""

ENTRY = """format: 1
title: A queue name is taken
match:
  message: 'queue name (?P<name>\\S+) is taken'
causes:
  - id: taken
    confidence: confirmed
    title: Another team owns {name}
    explanation: Names are shared across the company.
    evidence: [The broker refused it.]
    fixes:
      - description: Ask who owns it.
        commands: ['queues owner {name}']
references: [https://example.com/queues]
examples:
  - log: 'Error: queue name a is taken'
    cause: taken
"""
MAIN = """locals {
  team = "billing"
}

resource "terraform_data" "queue" {
  input = ["😀é", "orders"]
}
"""
FAULT = 'input = ["😀é", "orders"]'
LOG = f"""Error: queue name orders is taken

  with terraform_data.queue,
  on main.tf line 6, in resource "terraform_data" "queue":
   6:   {FAULT}

"""

CREATING = "terraform_data.queue: Creating...\n\n"
PLANNED = "Plan: 1 to add, 0 to change, 0 to destroy.\n\n"

VERSIONS = """terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "~> 3.3.0"
    }
  }
}
"""
POOL = """resource "google_container_node_pool" "batch" {
  cluster = "jobs"
  upgrade_settings {
    max_surge       = 2
    max_unavailable = 0
  }
}
"""


def lock(version):
    return f'provider "registry.terraform.io/hashicorp/google" {{\n  version = "{version}"\n}}\n'


def queue(editor, folder="."):
    editor.write(".tfdoctor/kb/team/queue.yaml", ENTRY)
    editor.write(f"{folder}/main.tf", MAIN)
