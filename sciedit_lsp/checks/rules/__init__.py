"""One file a rule. A class here that has a `name` is in the catalogue, and its docstring is its documentation."""
