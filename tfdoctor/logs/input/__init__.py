"""Stage 1: bytes to numbered lines, skipping what cannot matter in the middle of a long log."""
