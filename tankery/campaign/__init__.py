"""The files that a GM writes by hand: reading them, checking them, and opening a match from them."""
