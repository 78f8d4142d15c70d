"""The lessons on searching: each of the four, a race of two, and a person's own."""
