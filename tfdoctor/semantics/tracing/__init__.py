"""From a failure, or an argument that a provider refused, back to the line where the mistake was written."""
