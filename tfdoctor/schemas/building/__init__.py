"""Makes history files from real providers. Only `schema import` and `python -m` on this package load it."""
