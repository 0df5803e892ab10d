"""The chat's commands, by subject. `registry.load_handlers` imports every module here."""
