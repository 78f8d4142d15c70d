"""Whether anyone's line is right for a maze, and how to mend it."""
