"""The edit tagger: a small encoder that proposes word-level edits in one pass."""
