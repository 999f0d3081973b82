"""Every rule, by name. Importing this loads no model."""

from sciedit_lsp.checks.rule import DocumentRule, Rule, SentenceRule

_ALL: list[Rule] = []

RULES = {rule.name: rule for rule in sorted(_ALL, key=lambda rule: rule.name)}
SENTENCE_RULES = [rule for rule in _ALL if isinstance(rule, SentenceRule)]
DOCUMENT_RULES = [rule for rule in _ALL if isinstance(rule, DocumentRule)]
