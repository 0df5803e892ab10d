"""What each screen shows. A module here is found by itself."""
