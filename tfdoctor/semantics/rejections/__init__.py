"""Why a name is not accepted. The answer is a `Rejection`, whether a check asks or a log does.

A check knows what kind of name it has, and asks `in_source`, `attributes`, `resource_types`, `module_calls` or
`known_names`. `from_log` finds that out from a log's words and asks the same, or `log_only` where it has no source.
`by_history` reasons about releases for all of them.
"""
