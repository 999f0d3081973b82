from sciedit_lsp.checks.rule import Rule


class NeedlessWord(Rule):
    """A small word is out of place.

    Some verbs take their object without a preposition, a modal verb takes no "to", and an active verb takes no form of
    "be".

    Before: Most of methods fail on this problem.

    After: Most methods fail on this problem.
    """

    name = "needless-word"
