"""From Telegram to the handlers, with nothing lost or handled twice."""
