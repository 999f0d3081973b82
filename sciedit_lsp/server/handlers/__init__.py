"""One file for each request, or group of notifications. Each has `register(server)`."""
