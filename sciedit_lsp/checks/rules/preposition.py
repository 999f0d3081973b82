from sciedit_lsp.checks.rule import Rule


class Preposition(Rule):
    """Another preposition is usual here.

    Many verbs, nouns and adjectives take a fixed preposition, which often differs from that in other languages.

    Before: The outcome depends of the initial temperature.

    After: The outcome depends on the initial temperature.
    """

    name = "preposition"
