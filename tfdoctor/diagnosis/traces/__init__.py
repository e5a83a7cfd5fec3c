"""Finds the trace of a problem, and puts it into words. The causes that use those words are in kb/trace/."""
