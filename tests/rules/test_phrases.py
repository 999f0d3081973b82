import pytest
from rules.rule_cases import assert_case, cases

CASES = {
    "missing-object": r"""
        This ⟦allowed|allowed us⟧ to bound the error.
        The filter ⟦makes|makes it⟧ possible to see the peak.
        The walls are allowed to move in the time allowed to finish.
        These are the parameters that we allow to vary.
    """,
    "verb-form": r"""
        Let $x$ and $y$ ⟦are|be⟧ real, and let $n$ ⟦denotes|denote⟧ the size.
        Let us ⟦to consider|consider⟧ the first case.
        ⟦Let|Let us⟧ assume that it holds.
        Let $x = 1$, where $y$ is real, and let $f$ be smooth.
        It is worth ⟦to note|noting⟧ that we must ⟦to stop|stop⟧.
        We suggest ⟦to use|using⟧ a finer mesh.
        They do what they can to help, and the aim is instead to learn.
        ⟦Substitute|Substituting⟧ \eqref{a} into \eqref{b} gives the bound.
        Substitute (2) into (3), and we obtain the bound.
        Use of this filter gives a smooth curve.
    """,
    "noun-number": r"""
        Recent ⟦researches|studies⟧ give strong ⟦evidences|evidence⟧ for it.
        The error is a few ⟦percents|percent⟧.
        This finding evidences a link as the disease progresses.
        This ⟦phenomena|phenomenon⟧ occurs for all ⟦matrixes|matrices⟧.
        These phenomena meet the criteria of a spectra database.
        We followed them over a ⟦5-years|5-year⟧ period.
        We followed them for 3-5 years.
    """,
    "split-word": r"""
        It holds for ⟦atleast|at least⟧ two ⟦eigen values|eigenvalues⟧.
        It grows more over time, where as many as ten fail.
    """,
    "preposition": r"""
        The outcome depends strongly ⟦of|on⟧ the temperature.
        The device consists ⟦in|of⟧ three parts.
        ⟦Despite of|Despite⟧ the noise, we ⟦discuss about|discuss⟧ the trend.
        It varies between 1 ⟦to|and⟧ 5.
        It depends to some degree on luck and depends of course on skill.
        The task consists in finding a root, due to lack of data.
    """,
    "fixed-phrase": r"""
        ⟦As it|As⟧ can be seen in the plot, it is small in ⟦term|terms⟧ of cost.
        See~\cite{a} and the ⟦reference|references⟧ therein.
        We use the Cauchy--⟦Schwartz|Schwarz⟧ inequality and the ⟦Greens|Green's⟧ function.
        The models differ in details, and the ball is in the other hand.
        Why is it worth studying the a priori bound?
    """,
    "false-passive": r"""
        The sample ⟦is consisted|consists⟧ of two layers.
        The peaks have ⟦been disappeared|disappeared⟧.
        How large it is depends on the mesh, which can be depended on.
    """,
    "comparative": r"""
        The error is much ⟦more large|larger⟧ than before.
        We need more large samples, but there are less data.
    """,
    "missing-hyphen": r"""
        The ⟦right hand|right-hand⟧ side is a ⟦well known|well-known⟧ function.
        We use a ⟦second order|second-order⟧ scheme.
        It is well known that the non-linear scheme is accurate to second order.
        Low energy consumption is the state of the art in the long term.
    """,
    "needless-hyphen": r"""
        We ran ⟦Monte-Carlo|Monte Carlo⟧ tests on a ⟦widely-used|widely used⟧ model.
        We use a fully-connected layer and a family-based design.
    """,
    "punctuation": r"""
        The data are noisy⟦,|;⟧ therefore, we smooth them.
        If the data are noisy, however, we smooth them.
        In this case, however, the bound fails.
        The bound holds, however large the constant is.
        It is closed if, moreover, the set is finite.
    """,
    "doubled-conjunction": r"""
        Because the set is finite, ⟦so it|it⟧ is closed.
        Although the model is simple, it is slow, but we use it.
        Since $f$ is bounded, so is $g$.
    """,
    "paired-conjunction": r"""
        It holds for both the inner ⟦as well as|and⟧ the outer wall.
        Neither of them is open or closed.
        We tested both methods as well as the baseline.
    """,
}


@pytest.mark.parametrize(("rule", "case"), cases(CASES))
def test_fault_is_fixed_and_right_text_is_left_alone(rule, case):
    assert_case(rule, case)
