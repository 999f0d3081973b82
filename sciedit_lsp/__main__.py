"""`python -m sciedit_lsp`, the same as `sciedit`."""

from sciedit_lsp.cli.main import run_program

run_program()
