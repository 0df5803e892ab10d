"""The edge: what Telegram sends, cut down to what the bot uses."""
