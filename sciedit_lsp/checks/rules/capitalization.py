from sciedit_lsp.checks.rule import Rule


class Capitalization(Rule):
    """A common word has a capital, or a name lacks one.

    Names, and words that come from names, take a capital. Technical terms do not, even where they are followed by their
    acronym.

    Before: We minimize the Error of the estimate.

    After: We minimize the error of the estimate.
    """

    name = "capitalization"
