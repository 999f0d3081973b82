import re

import pytest
from checking import ENGINE, check

from sciedit_lsp.engine.settings import combine
from sciedit_lsp.markup.prose import Language

BAD = (
    "In this paper we propose new method which reduce the error of model and give a examples of it's use "
    "in the the large scale network, however this don't depends of size."
)
GOOD = "We propose a new method that reduces the error of the model."
LONG = (
    "We collected the samples in the spring, stored them at room temperature for two weeks, dried them in an oven, "
    "weighed them on a calibrated balance, ground them into a fine powder, dissolved the powder in distilled water, "
    "filtered the solution, measured its concentration with a spectrometer, recorded the results in a database, and "
    "compared the results with those of the previous year, which had been obtained in the same laboratory."
)


def flags(source, language="latex", **settings):
    return check(source, language, rules=["needs-editing"], **settings)


def test_a_bad_sentence_is_flagged_as_a_whole_with_its_probability_and_reasons():
    checked = flags(f"{GOOD} {BAD} {GOOD}")
    assert checked.flagged == [BAD]
    (finding,) = checked.findings
    assert re.search(r"\((7|8|9)\d%\)\. \S", finding.message)
    assert not finding.fixes


def test_reasons_quote_the_sentence():
    quotations = re.findall(r" in “(.*?)”", " ".join(flags(BAD).report.reasons(0)))
    assert quotations
    assert all(quotation in BAD for quotation in quotations)


def test_reasons_show_formulas_as_they_were_written():
    reasons = flags(r"Let $f$ be a $n$-dimensional vector in the the $L^2$ space.").report.reasons(0)
    assert "$" in "".join(reasons)
    assert "_MATH_" not in "".join(reasons)


@pytest.mark.parametrize("strictness", ["relaxed", "standard", "strict"])
def test_length_alone_is_no_fault(strictness):
    assert not flags(LONG, strictness=strictness).findings


@pytest.mark.parametrize(
    "source",
    [
        rf"\section{{{BAD}}}",
        rf"\begin{{tabular}}{{ll}} {BAD} & b \end{{tabular}}",
        f"They wrote ``{BAD}''",
        r"\begin{itemize}\item the the error of model in large scale network, a examples of it's use\end{itemize}",
    ],
)
def test_headings_cells_quotations_and_fragments_are_not_flagged(source):
    assert not flags(source, strictness="strict").findings


def test_strictness_moves_the_threshold_and_not_the_probabilities():
    words = BAD.split()
    source = "\n\n".join(" ".join(words[:length]) + "." for length in range(5, len(words), 2))
    relaxed, standard, strict = (flags(source, strictness=level) for level in ("relaxed", "standard", "strict"))
    assert set(relaxed.flagged) <= set(standard.flagged) <= set(strict.flagged)
    assert len(relaxed.flagged) < len(strict.flagged)
    assert relaxed.report.probabilities == strict.report.probabilities


def test_a_sentence_is_not_blamed_for_its_neighbours():
    assert flags(f"{GOOD} {BAD}").report.probabilities[0] == flags(f"{GOOD} {GOOD}").report.probabilities[0]


def test_a_word_from_the_authors_dictionary_is_no_reason():
    source = "We measure the temperture of the sample."
    unknown, known = flags(source).report, flags(source, dictionary=["temperture"]).report
    assert "temperture" in unknown.reasons(0)[0]
    assert "misspelled" not in "".join(known.reasons(0))
    assert known.probabilities[0] < unknown.probabilities[0]


def test_an_empty_document_has_no_probabilities():
    assert flags("").report.probabilities == {}


def test_a_flag_goes_with_the_findings_that_the_author_turned_down():
    source = "However the estimate doesn't hold in general, and we can't prove the the bound for these operators."
    settings = combine([])

    def rules(settings):
        return {finding.rule for finding in ENGINE.check(source, Language.LATEX, settings).findings}

    others = rules(settings) - {"needs-editing"}
    assert others < rules(settings)
    assert rules(settings.selecting(ignore=others)) == set()
    assert rules(settings.selecting(select=["needs-editing"])) == {"needs-editing"}
