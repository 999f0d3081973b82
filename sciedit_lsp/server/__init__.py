"""The language server. Nothing imported before `initialize` is answered may import a rule or a model."""
