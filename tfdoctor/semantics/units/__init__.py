"""Terragrunt units, held against the other units and the modules of the repository."""
