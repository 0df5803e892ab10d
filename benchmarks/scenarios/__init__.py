"""Each module is a scenario: its `run` takes a scratch folder and returns rows of the table."""
