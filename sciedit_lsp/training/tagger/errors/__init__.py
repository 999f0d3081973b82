"""The errors that writers make, where they make them. Each number is the chance of the error at such a place."""
