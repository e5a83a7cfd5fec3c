"""Terraform's functions. One that is not computed here has its arguments checked, and an unknown result."""
