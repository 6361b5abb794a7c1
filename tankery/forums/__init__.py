"""From what a GM saved to the posts that count."""
