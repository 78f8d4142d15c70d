"""From a puzzle to a file, with no server: what `warpmaze export` and `warpmaze.show` share."""
