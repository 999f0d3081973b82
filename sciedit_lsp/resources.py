"""Where the shipped models lie."""

from importlib.resources import files
from pathlib import Path

SHIPPED_MODELS = Path(str(files("sciedit_lsp.models")))
