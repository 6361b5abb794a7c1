"""One module for each kind of forum: `read(page)` gives its posts, or None for another forum's page."""
