"""Articles: reading them, writing them, and their links."""
