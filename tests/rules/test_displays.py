import pytest
from rules.rule_cases import assert_case, cases

CASES = {
    "display-punctuation": r"""
        We get \begin{equation} a = ⟦b|b.⟧ \label{x} \end{equation} Hence it holds.
        We get \begin{align} a &= b \\ &= ⟦c|c,⟧ \end{align} where $c$ is small.
        We get \[ a = ⟦b|b.⟧ \] ¶ The next step is harder.
        We get \[ a = b⟦.|,⟧ \] where $b$ is small.
        We get \[ a = b⟦,|.⟧ \] Therefore it holds.
        If \[ a = ⟦b|b,⟧ \] then it holds.
        We get \[ a = ⟦b|b,⟧ \] which ends the proof.
        Since \[ a = ⟦b|b,⟧ \] we get \[ c = ⟦d|d,⟧ \] and hence it holds.
        \def\be{\begin{equation}} \def\ee{\end{equation}} We get \be a = ⟦b|b,⟧ \ee where $b$ is small.
        \newenvironment{my}{\[}{\]} We get \begin{my} a = ⟦b|b.⟧ \end{my} Hence it holds.
        Is it true that \[ a = b? \] This is open.
        We get \[ n = 1, 2, \dots \] Hence it holds.
        The function \[ f(x) = x \] is bounded.
        We get \[ a = b \] for all $b$, and \[ c = d \] and \[ e = f. \]
        We get \[ a = b \], where $b$ is small.
        We get \[ a = b \quad \text{for all } b. \] Hence it holds.
        We set \[ f = \begin{cases} 1, & x > 0, \\ 0, & x \le 0. \end{cases} \] Hence it holds.
        The diagram commutes: \[ \begin{tikzcd} A \arrow[r] & B \end{tikzcd} \] Hence it holds.
        We find a map \[ f : X \to Y \] which is onto.
    """,
    "display-punctuation capital-after-display": r"""
        We get \[ a = ⟦b|b,⟧ \] ⟦Where|where⟧ $b$ is small.
        We get \[ a = b⟦.|,⟧ \] ⟦Where|where⟧ $b$ is small.
        We get \[ a = b, \] ¶ ⟦Where|where⟧ $b$ is small.
        We get \[ a = b. \] Where does this come from?
    """,
    "colon-before-display": r"""
        It has the ⟦form:|form⟧ \[ a = b, \] so we ⟦obtain:|obtain⟧ \[ c = d. \]
        It is defined as follows: \[ a = b. \]
        We use the energy balance: \[ a = b. \]
        The command is: \begin{verbatim} make \end{verbatim}
    """,
    "punctuation": r"""
        We solve the following linear ⟦system|system:⟧ \[ a = b. \]
        It follows \[ a = b. \]
        The following bound is given by \[ a = b. \]
    """,
}


@pytest.mark.parametrize(("rule", "case"), cases(CASES))
def test_fault_is_fixed_and_right_text_is_left_alone(rule, case):
    assert_case(rule, case)


def test_markdown_display_is_punctuated_inside():
    assert_case("display-punctuation", "We get\n\n$$\na = ⟦b|b,⟧\n$$\n\nwhere $b$ is small.\n", "markdown")


def test_a_habit_of_bare_displays_is_respected_unless_strict():
    case = r"We get \[ a = ⟦b|b.⟧ \] Hence it holds. " * 8
    assert_case("display-punctuation", case.replace("⟦b|b.⟧", "b"))
    assert_case("display-punctuation", case, strictness="strict")
