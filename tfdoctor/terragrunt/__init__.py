"""Evaluates Terragrunt units, each part when it is first needed. It runs nothing, and reads only the repository."""
