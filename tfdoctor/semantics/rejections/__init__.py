"""Why a name is not accepted. The answer is a `Rejection`, whether a check asks or a log does.

A check knows what kind of name it has, and asks `in_source`, `attributes`, `resource_types` or `module_calls`.
`from_log` finds that out from a log's words and asks the same. `by_history` reasons about releases for all of them.
"""
