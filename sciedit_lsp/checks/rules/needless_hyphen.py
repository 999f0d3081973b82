from sciedit_lsp.checks.phrase_table import PhraseRule

# Not "fully", "weakly" and others that begin terms which whole fields write with a hyphen.
_ADVERBS = "|".join(
    """automatically carefully chemically closely commonly computationally densely equally evenly experimentally
    exponentially frequently genetically gravitationally heavily highly lightly linearly locally manually naturally
    newly normally optically physically poorly previously publicly randomly rapidly recently slowly spatially
    statistically thermally tightly uniformly widely""".split()
)


class NeedlessHyphen(PhraseRule):
    """A hyphen joins words that should be apart, or splits a single word.

    An adverb in -ly takes no hyphen, and most compounds lose theirs when no noun follows. Most journals close up common
    prefixes. Latin phrases such as "a priori" have no hyphen.

    Before: This is a widely-used method.

    After: This is a widely used method.
    """

    name = "needless-hyphen"
    message = "No hyphen is needed here: write {right}."
    safe = True
    confidence = 0.7
    phrases = f"""
        [a - priori|posteriori|fortiori > SPACES]
        [vice - versa > SPACES]
        [monte - carlo > SPACES]
        [per - se > SPACES]
        [{_ADVERBS} - VBN|VBG|JJ > SPACES]
    """
