from sciedit_lsp.checks.rule import Rule


class NeedsEditing(Rule):
    """A sentence that a copy editor would very likely change.

    The sentence scorer weighs what all other checks saw, including doubts too weak to be shown on their own, with
    measures of how unusual the wording is. The message gives the probability and the main reasons. Reread the
    sentence as a whole: this finding has no fix.

    A sentence is flagged from a probability of 75% (85% if `strictness` is `relaxed`, 60% if `strict`), and only if
    something in it can be pointed at; length alone is no fault. Headings, table cells, fragments and quotations are
    never flagged. The flag goes when you have ignored or switched off all of the sentence's other findings.

    Before: In this paper we propose new method which reduce the error of model, and give a examples of it's use.

    After: In this paper, we propose a new method that reduces the error of the model and give examples of its use.
    """

    name = "needs-editing"
    severity = "information"
