"""The demo's chat page: a Telegram client in the browser, shared by a few people."""
