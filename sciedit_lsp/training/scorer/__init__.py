"""Fitting, selecting and measuring the sentence scorer."""
