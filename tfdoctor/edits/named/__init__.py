"""One edit a module, each with a docstring and `plan(site, ...) -> Iterable[Edit]`. See `arguments.py` for the rest.

An edit that cannot be made gives nothing. The line ends in new text become the file's own.
"""
