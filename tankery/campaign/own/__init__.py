"""A GM's own rules, as the files give them: presets, layers of entries, and the names that they use."""
