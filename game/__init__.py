"""The rules. Pure: no Telegram, SQL, clock, randomness or user-facing text."""
