from sciedit_lsp.checks.phrase_table import PhraseRule


class LetClause(PhraseRule):
    """Finds the wrong form of the verb after "let".

    "Let" takes an object and then the bare verb, with no "to" and no "-s".

    Before: Let $X$ is a Banach space.

    After: Let $X$ be a Banach space.
    """

    name = "let-clause"
    message = "“Let” takes an object and then the bare verb: write {right}, not {wrong}."
    confidence = 0.95
    phrases = """
        let _math_ [is|are > be]
        let _math_ and _math_ [is|are > be]
        let _math_ , _math_ [is|are > be]
        let _math_ , _math_ ,? and _math_ [is|are > be]
        let _math_ [denotes|represents|stands|satisfies|has|belongs|equals|tends|goes|denoted > VB]
        let _math_ and _math_ [denotes|represents|stands|satisfies|denoted > VB]
        let _math_ [to be > be]
        let _math_ [to denote > denote]
        let us [to >] VB
        let us ADV? [VBZ|VBG > VB]
        EDGE|, [let > let us] assume|consider|define|denote|introduce|note|recall|suppose
        EDGE [lets > let us] assume|consider|define|denote|introduce|note|recall|suppose|take|look|see|start|now
        EDGE let [we > us] VB|VBP
        EDGE let _math_ [a > be a] ADJ|NN
        EDGE let _math_ [an > be an] ADJ|NN
    """
