"""Teams, seasons and the setting up of their matches."""
