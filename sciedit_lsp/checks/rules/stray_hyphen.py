from sciedit_lsp.checks.phrase_table import PhraseRule

# Not "fully", "weakly" and others that begin terms which whole fields write with a hyphen.
_ADVERBS = "|".join(
    """automatically carefully chemically closely commonly computationally densely equally evenly experimentally
    exponentially frequently genetically gravitationally heavily highly lightly linearly locally manually naturally
    newly normally optically physically poorly previously publicly randomly rapidly recently slowly spatially
    statistically thermally tightly uniformly widely""".split()
)


class StrayHyphen(PhraseRule):
    """Finds a hyphen in a Latin phrase or a name that has none, or after an adverb in "-ly".

    Before: No a-priori knowledge of this rapidly-growing mode is needed.

    After: No a priori knowledge of this rapidly growing mode is needed.
    """

    name = "stray-hyphen"
    message = "No hyphen is needed here: write {right}."
    severity = "information"
    safe = True
    confidence = 0.7
    phrases = f"""
        [a - priori|posteriori|fortiori > SPACES]
        [vice - versa > SPACES]
        [monte - carlo > SPACES]
        [per - se > SPACES]
        [{_ADVERBS} - VBN|VBG|JJ > SPACES]
    """
