import pytest
from checking import check

CLEAN = "We study the stability of this scheme. The proof is short, and it uses only standard tools. "


@pytest.mark.parametrize(
    ("rule", "written", "corrected"),
    [
        ("missing-comma", "Moreover the error decays quickly.", "Moreover, the error decays quickly."),
        ("needless-comma", "We assume, that the graph is finite.", "We assume that the graph is finite."),
        ("missing-hyphen", "We use a three dimensional grid.", "We use a three-dimensional grid."),
        ("missing-hyphen", "The signal to noise ratio is low.", "The signal-to-noise ratio is low."),
        (
            "capitalization",
            "We then compute the Mean Value of each sample.",
            "We then compute the mean value of each sample.",
        ),
        ("preposition", "The rate depends from the temperature.", "The rate depends on the temperature."),
        ("agreement", "These two methods gives the same answer.", "These two methods give the same answer."),
        (
            "noun-number",
            "We tested several different model on the data.",
            "We tested several different models on the data.",
        ),
        (
            "agreement",
            "The properties of this alloy depends on its history.",
            "The properties of this alloy depend on its history.",
        ),
        ("verb-form", "The equation can be solve exactly.", "The equation can be solved exactly."),
        ("confused-word", "The error is smaller then the tolerance.", "The error is smaller than the tolerance."),
    ],
)
def test_one_fault_gets_one_finding_and_its_fix(rule, written, corrected):
    checked = check(written)
    assert (checked.rules, checked.fixed) == ([rule], corrected)
    assert check(corrected).findings == []


def test_a_fault_with_two_cures_gets_only_one_of_them():
    fixed = check("The experimental result show that the method converges.").fixed
    assert fixed in (
        "The experimental results show that the method converges.",
        "The experimental result shows that the method converges.",
    )


def test_a_fault_at_the_end_of_a_very_long_sentence_is_found():
    clauses = "".join(f"the sample from site {number} was weighed on arrival, " for number in range(2, 40))
    source = f"In the first week, {clauses}and the mass of each sample can be find in the table."
    assert check(source, rules=["verb-form"]).flagged == ["find"]


def test_a_sentence_gets_the_same_result_whatever_was_checked_with_it():
    from sciedit_lsp.checks.tagger.model import Tagger
    from sciedit_lsp.language.sentence import Sentence

    tagger, sentence = Tagger(), Sentence("The results shows a clear trend.")
    together = list(tagger.tag_all([Sentence(CLEAN), sentence, Sentence("")]))[1]
    assert (together.actions == tagger.tag(sentence).actions).all()


def test_a_formula_may_be_singular_or_plural():
    assert check("It follows that $x_1, x_2$ are bounded, and $u_n$ converge.", rules=["agreement"]).findings == []


def test_the_capitals_of_a_heading_are_left_alone():
    assert check("\\section{A Study of the Mean Value of Each Sample}\n").findings == []


def test_a_quotation_is_left_alone():
    assert check("The referee wrote ``these two methods gives the same answer'' in the margin.").findings == []


def test_a_stricter_level_only_adds_findings():
    source = (
        "In this paper we study high dimensional data which is collected by sensors. For each sensor we fit model "
        "and we compare the results with baseline. Finally we discuss limitations, extensions and open problems."
    )
    relaxed, standard, strict = (
        {finding.start for finding in check(source, strictness=level).findings}
        for level in ("relaxed", "standard", "strict")
    )
    assert relaxed <= standard <= strict
    assert relaxed < strict


def test_a_fault_is_more_certain_in_a_document_that_has_many():
    fault = "These two methods gives the same answer. "
    careless = "The student have many problem with a homework. He are using the computers for write essay. "
    among_clean, among_faults = (
        check(fault + rest * 20, rules=["agreement"], strictness="strict").findings[0].confidence
        for rest in (CLEAN, careless)
    )
    assert among_clean < among_faults


def test_a_style_that_the_author_keeps_to_is_left_alone():
    terms = ["linear", "zero", "negative", "trivial", "uniform", "local", "empty", "singular", "convex", "smooth"]
    source = " ".join(f"In this case the solution is non-{term}." for term in terms * 2)
    assert check(source, rules=["needless-hyphen"], strictness="strict").findings == []


@pytest.mark.parametrize(
    "source",
    [
        "Our aim is to expand on the results of the first chapter.",
        "\\caption{The conductivity function showing bounds of the various parameters.}",
        "We recover the cycle even when half of the measurements are missing.",
        "Two of the runs failed, and the rest are shown in the table.",
        "It follows that $g$, and so $h$, is smooth.",
        "With respect to the state of the art, we improve the bound.",
        "The derivative shows how the $i$th datum changes with the model.",
        "\\caption{(Top) Sensitivity of the detector. Bias: Identical to the first run.}",
    ],
)
def test_correct_text_that_looks_like_a_common_error_is_left_alone(source):
    assert check(source).findings == []
