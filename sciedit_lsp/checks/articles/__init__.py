"""The article corrector of Xiang et al. (2013): maximum entropy over noun phrases, with tuned thresholds."""
