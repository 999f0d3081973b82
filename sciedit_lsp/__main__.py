"""`python -m sciedit_lsp`, the same as `sciedit`."""

import sys

from sciedit_lsp.cli.main import main

sys.exit(main())
