from sciedit_lsp.checks.rule import Rule


class WordForm(Rule):
    """An adjective stands for an adverb, or the reverse.

    An adjective describes a noun. An adverb describes a verb, an adjective or a whole clause.

    Before: The error is significant reduced by the filter.

    After: The error is significantly reduced by the filter.
    """

    name = "word-form"
