"""One edit a module, each with a docstring and `plan(site, ...) -> Iterable[Edit]`. See `arguments.py` for the rest.

An edit that cannot be made gives nothing. New text uses line feeds, which become the file's own line ends.
"""
