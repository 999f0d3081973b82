from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.edits import Edit, Fix
from sciedit_lsp.engine.outline import Outline
from sciedit_lsp.engine.placing import Placer
from sciedit_lsp.engine.settings import Settings
from sciedit_lsp.engine.sieve import Sieve
from sciedit_lsp.markup.prose import Language
from sciedit_lsp.markup.reader import read_prose


def flagged(source, word):
    """The source under a suggestion to put an article before the word."""
    outline = Outline(read_prose(source, Language.LATEX))
    start = outline.sentences[0].text.index(word)
    suggestion = Suggestion("missing-article", start, start + len(word), "", (Fix("", (Edit(start, start, "a "),)),))
    placed = Placer(Sieve(Settings())).place(outline, [(0, suggestion)])
    return [source[one.finding.start : one.finding.end] for one in placed]


def test_a_finding_reaches_the_place_of_its_insertion():
    assert flagged("We propose new method.", "new") == ["new"]
    assert flagged("We propose \\emph{new} method.", "new") == ["\\emph{new"]


def test_a_quotation_gets_no_finding():
    assert flagged("They wrote ``we propose new method for this task'' in 1990.", "new") == []
