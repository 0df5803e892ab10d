"""The quest's commands, by subject. A command can be called by name once its module is imported."""
