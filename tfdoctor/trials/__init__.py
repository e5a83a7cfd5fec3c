"""Tries each fix before it is offered: its edits are made in memory, and the modules around them are checked again."""
