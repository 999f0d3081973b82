"""LaTeX: a scanner of our own, driven by signatures. No TeX is executed."""
