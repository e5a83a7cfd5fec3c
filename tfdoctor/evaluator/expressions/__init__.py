"""The kinds of expression that need more than a few lines each."""
