"""Training the edit tagger on errors synthesized into clean prose."""
