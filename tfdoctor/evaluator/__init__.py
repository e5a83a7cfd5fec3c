"""A partial evaluator of expressions. It may always answer "unknown", and may never be wrong. It knows no module."""
