"""The demo: the real bot against the sandbox, with a sample quest under way."""
