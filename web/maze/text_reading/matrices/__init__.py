"""Tables with a value for each block or cell."""
