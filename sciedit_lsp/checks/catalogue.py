"""Every rule, by name. Importing this loads no model."""

import importlib
import pkgutil
from collections.abc import Iterator

from sciedit_lsp.checks import rules
from sciedit_lsp.checks.rule import DocumentRule, Rule, SentenceRule


def _find_rules() -> Iterator[Rule]:
    for found in pkgutil.iter_modules(rules.__path__, f"{rules.__name__}."):
        for value in vars(importlib.import_module(found.name)).values():
            is_rule = isinstance(value, type) and issubclass(value, Rule) and "name" in vars(value)
            if is_rule and value.__module__ == found.name:
                yield value()


RULES = {rule.name: rule for rule in sorted(_find_rules(), key=lambda rule: rule.name)}
SENTENCE_RULES = [rule for rule in RULES.values() if isinstance(rule, SentenceRule)]
DOCUMENT_RULES = [rule for rule in RULES.values() if isinstance(rule, DocumentRule)]
