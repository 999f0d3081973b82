from sciedit_lsp.checks.phrase_table import PhraseRule


class VerbPattern(PhraseRule):
    """Finds "to" where a word needs the "-ing" form after it, and the reverse.

    Before: The method avoids to store the matrix and is capable to handle large grids.

    After: The method avoids storing the matrix and is capable of handling large grids.
    """

    name = "verb-pattern"
    message = "The word before decides the form of this verb: write {right}, not {wrong}."
    phrases = """
        avoid|avoids|avoiding|enjoy|enjoys [to VB > VBG]
        we|authors|they|results ADV? suggest|suggests|recommend|recommends [to VB > VBG] DT|NOUN|ADJ
        BE ADV? worth [to VB > VBG]
        BE ADV? capable|incapable [to VB > of VBG]
        we|they|have|has succeed* [to VB > in VBG]
        consists|consist [to VB > in VBG]
        instead of [to VB > VBG]
        without [to VB > VBG]
        look* forward to [VB > VBG]
        BE devoted|dedicated to [study|prove|show|discuss|describe|present|investigate|analyze|derive|explain > VBG] DT
        BE aimed [at VB > at VBG] DT
        in order to [VBG|VBZ|VBD > VB] DT
        in order [VB > to VB] DT
        BE able|unable [of|for VBG > to VB]
        BE able|unable to [VBG|VBZ|VBD > VB] DT
        must|should|shall|cannot|might|may [to >] VB
        EDGE|, we|one|it|they can|will [to >] VB
        prefer*|want*|decide*|intend*|try* to [VBG > VB] DT
        prevent* us|them|it|one [to VB > from VBG]
    """
