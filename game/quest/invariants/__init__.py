"""What the rules take for granted about a quest. An imported one is checked against it."""
