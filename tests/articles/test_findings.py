import pytest
from checking import check

RULES = ["missing-article", "needless-article", "wrong-article"]


@pytest.mark.parametrize(
    ("source", "fixed", "rule"),
    [
        (
            "Let $f$ be continuous function on the unit interval.",
            "Let $f$ be a continuous function on the unit interval.",
            "missing-article",
        ),
        ("This is important problem in robotics.", "This is an important problem in robotics.", "missing-article"),
        ("In next section, we describe the data.", "In the next section, we describe the data.", "missing-article"),
        (
            "Main result of this paper is the following theorem.",
            "The main result of this paper is the following theorem.",
            "missing-article",
        ),
        (
            "We propose \\emph{new} method for solving this problem.",
            "We propose a \\emph{new} method for solving this problem.",
            "missing-article",
        ),
        (
            "Let $V$ be $n$-dimensional vector space over the reals.",
            "Let $V$ be an $n$-dimensional vector space over the reals.",
            "missing-article",
        ),
        (
            "These measurements provide an\ninformation about the surface.",
            "These measurements provide\ninformation about the surface.",
            "needless-article",
        ),
        ("The claim follows from the Lemma~\\ref{a}.", "The claim follows from Lemma~\\ref{a}.", "needless-article"),
        ("On an other hand, the bound is tight.", "On the other hand, the bound is tight.", "wrong-article"),
    ],
)
def test_a_blatant_error_is_fixed(source, fixed, rule):
    checked = check(source, rules=RULES)
    assert checked.rules == [rule]
    assert checked.fixed.split() == fixed.split()


def test_an_article_goes_outside_markdown_emphasis():
    checked = check("We propose **new** method for solving this problem.", "markdown", rules=RULES)
    assert checked.fixed == "We propose a **new** method for solving this problem."


def test_no_article_fix_is_applied_unseen():
    source = "We propose new method for solving this problem."
    assert check(source, rules=RULES).safely_fixed == source


@pytest.mark.parametrize(
    "source",
    [
        "Let $f$ be a continuous function on the unit interval.",
        "Results of the experiments are shown in Table~\\ref{t}.",
        "The results of the experiments are shown in Table~\\ref{t}.",
        "\\section{Proof of main theorem}",
        "\\begin{figure}\\caption{Schematic diagram of proposed method.}\\end{figure}",
        "\\begin{itemize}\\item Number of nodes in first layer\\end{itemize}",
        "\\begin{tabular}{ll}Size of training set & large\\end{tabular}",
        "Prior to training the CNN, we divided the data into three parts.",
        "The work was done at The Open University.",
        "Too coarse a grid misses the narrow peaks.",
        "The variable a is instantiated with a function type.",
        "Mice that lack vitamin A develop normally.",
    ],
)
def test_right_and_optional_articles_are_left_alone(source):
    assert check(source, rules=RULES).flagged == []
