from sciedit_lsp.checks.rule import Rule


class WordOrder(Rule):
    """Two neighbouring words are in an unusual order.

    An adverb usually follows the first auxiliary verb, and never separates a verb from a short object.

    Before: The method can be also applied to graphs.

    After: The method can also be applied to graphs.
    """

    name = "word-order"
