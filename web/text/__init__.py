"""Text as people paste it and as they read it. Nothing here knows a puzzle."""
