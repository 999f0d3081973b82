"""The values of `sciedit check --format`. Each module has `write(files, stream)`."""
