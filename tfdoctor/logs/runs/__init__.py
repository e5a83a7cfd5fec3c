"""Stage 4: which run each line belongs to, what the run did, and which of its diagnostics count."""
