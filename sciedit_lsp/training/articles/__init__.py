"""Fitting, selecting, tuning and evaluating the article corrector."""
