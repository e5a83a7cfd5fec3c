"""Stage 2: the lines of a log to the lines that the tools printed, without colours, prefixes or escapes."""
