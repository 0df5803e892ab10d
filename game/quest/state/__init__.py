"""What a quest consists of. Each record is one stored row."""
