"""What is done to every request and every answer."""
