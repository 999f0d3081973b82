import pytest
from checking import check
from rules.rule_cases import assert_case, cases

CASES = {
    "mixed-hyphenation": r"""
        A non-linear map has a non-linear inverse. ¶ ⟦Nonlinear|Non-linear⟧ maps are hard.
        One dataset is small, the other dataset is large, and both ⟦data sets|datasets⟧ are free.
        We use a large-scale model, a large-scale test and a ⟦large scale|large-scale⟧ survey.
        It has a power-law tail, so it follows a power law.
        We re-solve the system to resolve the layer.
        The set-up was set up in a day.
    """,
    "mixed-label": r"""
        See Figure~\ref{a} and Figure~\ref{b}, but not ⟦Figs.|Figures⟧~\ref{c} and~\ref{d}.
        We use Eq.~(1), Eq.~(2) and ⟦Eqn.|Eq.⟧~(3).
        Figure 1 shows the rate. Figure 2 shows the cost. The error is in Fig. 3.
        We plot it in Figure 1 and in Figure 2, and it rises (Fig. 3).
        We plot it in Fig. 1 and list it in Table 2.
    """,
    "mixed-latin-comma": r"""
        It is small, i.e. zero, for metals, e.g. iron, and salts, ⟦e.g.,|e.g.⟧ halite.
        It is small, i.e. zero, for metals, e.g. iron.
    """,
    "mixed-ordinal": r"""
        Swap the $i$-th row, the $j$-th row and the ⟦$k$th|$k$-th⟧ row.
        Swap the $i$-th row and the $j$-th row.
    """,
    "can-not": r"""
        It cannot fail, and we ⟦can not|cannot⟧ stop it.
        It cannot fail, and it can not only fit but also predict.
        It can not fail.
    """,
    "number-range": r"""
        We used 5--10 cells for ⟦20-30|20--30⟧ days.
        We used 5-10 cells for 20-30 days.
        It differs between 5--10 and 20--30 on 2020-01-15.
    """,
    "missing-comma": r"""
        They are 1 and 2, respectively, and 3 and ⟦4|4,⟧ respectively.
        They are 1 and 2 respectively, and 3 and 4 respectively.
        They respectively denote the mass and the charge.
    """,
    "acronym-defined-twice": r"""
        We use a support vector machine (SVM). ¶ We train ⟦a support vector machine (SVM)|an SVM⟧ again.
        \section{Methods} We use a neural network (NN). \section{Results} The ⟦neural network (NN)|NN⟧ works.
        \begin{abstract} We use a neural network (NN). \end{abstract} \section{Model} A neural network (NN) is used.
        We use a neural network (NN). \section{Conclusions} The neural network (NN) works.
        We use a neural network (NN). \begin{figure} \caption{The neural network (NN).} \end{figure}
        We use machine learning (ML) and maximum likelihood (ML).
    """,
    "acronym-before-definition": r"""
        We use a neural network (NN). The NN works, and so does the GPU.
        \section{An NN} We use a neural network (NN).
    """,
    "unclosed-bracket": r"""
        It holds. (This is easy. We omit the proof.) It holds on (0, 1] too.
    """,
}


@pytest.mark.parametrize(("rule", "case"), cases(CASES))
def test_fault_is_fixed_and_right_text_is_left_alone(rule, case):
    assert_case(rule, case)


@pytest.mark.parametrize(
    ("rule", "source", "flagged", "other"),
    [
        ("acronym-before-definition", "Two CNNs fail.\n\nA convolutional neural network (CNN) is slow.", "CNNs",
         "convolutional neural network (CNN)"),
        ("acronym-before-definition", "We use PCA. PCA (principal component analysis) is linear.", "PCA",
         "PCA (principal component analysis)"),
        ("mixed-hyphenation", "It is nonzero.\n\nIt is nonzero or non-zero.", "non-zero", "nonzero"),
        ("mixed-label", "See Fig. 1 and Fig. 2.\n\nSee Figure 3.", "Figure", "Fig."),
    ],
)  # fmt: skip
def test_finding_links_to_the_other_place(rule, source, flagged, other):
    checked = check(source, rules=[rule])
    assert checked.flagged == [flagged]
    related = checked.findings[0].related
    assert source[related.start : related.end] == other


def test_strictness_overrides_a_habit():
    assert_case("can-not", "It ⟦can not|cannot⟧ fail.", strictness="strict")
