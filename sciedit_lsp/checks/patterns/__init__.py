"""Patterns that the rules and the sentence scorer share. Each yields the tokens where it matches.

A pattern is as raw as the feature of Remse et al. that it stands for; a rule adds the guards that make it precise.
"""
