"""Evaluates a configuration: its modules, their instances, and the resources in them."""
