"""What the quest looks like in the chat."""
