"""Stage 3: the output of one run to the errors and warnings that it may hold."""
