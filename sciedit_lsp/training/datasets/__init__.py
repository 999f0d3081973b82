"""Texts with their editors' corrections, from every format that training reads."""
