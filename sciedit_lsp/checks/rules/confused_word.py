from sciedit_lsp.checks.phrase_table import PhraseRule


class ConfusedWord(PhraseRule):
    """A correctly spelled word stands for a similar one.

    Examples are "then" and "than", "affect" and "effect", "principle" and "principal", "less" and "fewer".

    Before: The new method is faster then the baseline.

    After: The new method is faster than the baseline.
    """

    name = "confused-word"
    message = "These words are easily confused: write {right}, not {wrong}."
    phrases = """
        rather [then > than]
        more|less|fewer [then > than] CD|half
        [principle > principal] component|components|axis|axes|curvature|curvatures|eigenvalue|investigator
        maximum|uncertainty|variational|exclusion|superposition|deviation [principal > principle] STOP|IN|VBZ
        in [principal > principle] STOP|be|MODAL
        need*|require*|use*|have*|contain*|take*|produce*|with|are|were|EDGE|, [less > fewer] NNS&!data|savings
    """
