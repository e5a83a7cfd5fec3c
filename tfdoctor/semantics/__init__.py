"""What a configuration means to the engine and the providers that run it. Checks and diagnosis both build on this."""
