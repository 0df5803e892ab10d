"""What each screen shows. `bot.app` lists them."""
