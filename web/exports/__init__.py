"""A story as files: the kinds there are, and the queue in which the server makes them."""
