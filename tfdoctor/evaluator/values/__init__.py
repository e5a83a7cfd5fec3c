"""Terraform's types and values, with where each value was written."""
