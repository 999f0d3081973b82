"""Spelling as a contest of two explanations: the author slipped on a known word, or meant what they wrote."""
