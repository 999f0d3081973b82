import pytest
from rules.rule_cases import assert_case, cases

CASES = {
    "a-or-an": r"""
        ⟦A|An⟧ open set is ⟦an|a⟧ union of balls.
        We waited ⟦a|an⟧ hour for ⟦an|a⟧ one-sided test.
        We trained ⟦a|an⟧ SVM on ⟦a|an⟧ 8-bit image from ⟦an|a⟧ UAV.
        This is ⟦a|an⟧ \emph{upper} bound for ⟦an|a⟧ Euclidean norm.
        We use ⟦a|an⟧ $\epsilon$-net, ⟦an|a⟧ $k$-form and ⟦a|an⟧ $\mathbb{R}$-module.
        We give ⟦a|an⟧ in-depth account of ⟦a|an⟧ mRNA.
        We use an $m$-by-$k$ matrix, a unitary map, an unimportant term and an honest prior.
        Group A is larger, and vitamin A intake is low.
        Both a and b are positive, as panel (a) illustrates.
        We send a SQL query and an SQL query to a NASA server.
        We need an a priori bound and a $\mathcal{O}(n)$ method.
        The microphone is a Røde model.
    """,
    "repeated-word": r"""
        ⟦The the|The⟧ sample was dried ⟦in in|in⟧ air.
        It is the root ⟦of the of the|of the⟧ polynomial.
        We show ⟦that that|that⟧ the map is onto.
        We take ⟦a a|a⟧ sample.
        We show that that map is onto, as they had had to assume.
        It appears in in-plane fields on a log log scale.
        The electron electron interaction was studied by Li Li.
        We add $x$ $x$ and 2 2 to the list.
    """,
    "contraction": r"""
        It ⟦doesn't|does not⟧ hold, so we ⟦can't|cannot⟧ and ⟦won't|will not⟧ use it.
        ⟦It's|It is⟧ clear that ⟦it's|it has⟧ been done, and ⟦we've|we have⟧ checked.
        ⟦Let's|Let us⟧ see what ⟦we'd|we would⟧ need.
        It ⟦isn’t|is not⟧ clear.
        Each map is equal to ⟦it's|its⟧ own inverse.
        Why ⟦doesn't it|does it not⟧ converge?
        Newton's method finds the $x$'s, and the bits are XOR'd.
        One patient said ``I don't know what it's for.''
    """,
    "decade-apostrophe": r"""
        It began in the late ⟦1970's|1970s⟧ and ⟦80's|80s⟧.
        We compare it with 1980's best result.
    """,
    "latin-abbreviation": r"""
        It is small, ⟦ie.|i.e.⟧ below one, for metals (⟦eg|e.g.⟧ iron).
        It is small, ⟦i.e|i.e.⟧, below one (⟦c.f.|cf.⟧ the appendix).
        We plot speed ⟦vs|vs.⟧ time for iron, tin, ⟦etc|etc.⟧, as usual.
        Smith ⟦et al|et al.⟧~\cite{a} and Wu ⟦et. al.|et al.⟧ agree.
        We follow Smith et al., i.e., we plot speed vs. time w.r.t. mass, etc.
        The eg orbitals lie above Eg, and IE is the ionization energy at all times.
    """,
    "abbreviation-dot": r"""
        See ⟦Eq|Eq.⟧~\eqref{a}, ⟦Figs|Figs.⟧ 2 and 3 and ⟦Sec|Sec.⟧~\ref{b}.
        It is open (⟦resp|resp.⟧ closed).
        We wait 5 sec 3 times, and then open tab 2.
        See Fig 1, Fig 2, Fig 3, Fig 4 and Fig 5.
    """,
    "label-capital": r"""
        See ⟦figures|Figures⟧~\ref{a} and~\ref{b}.
        This follows from ⟦the lemma|Lemma⟧~\ref{a}.
        We prove it in ⟦section|Section⟧ 3 and use it in ⟦fig.|Fig.⟧~\ref{a}.
        See Table~\ref{a}, Figure~\ref{b}, Section~\ref{c} and ⟦table|Table⟧~\ref{d}.
        See table~\ref{a}, figure~\ref{b} and section~\ref{c}.
        We solve equation~\eqref{a} as in Section~\ref{b}.
        We solve Equation~\eqref{a} and then ⟦equation|Equation⟧~\eqref{b}.
        We took, for example 3 samples of the cross section 5 mm away.
    """,
    "label-number": r"""
        See ⟦Fig.|Figs.⟧ 2 and 3, and ⟦Eq.|Eqs.⟧~(\ref{a})--(\ref{b}).
        See ⟦Lemma|Lemmas⟧~\ref{a}, \ref{b}, and~\ref{c}.
        We use Lemma~\ref{lem:a} and~\eqref{eq:b}, Figure 2A and 2B, and Table 2 and 3 more tests.
    """,
    "small-numeral": r"""
        We tested ⟦3|three⟧ different designs.
        In Table 2 results are given for 5 mm, 3 days and 2 to 4 layers.
        We tested 3 designs in 40 runs.
    """,
    "large-numeral": r"""
        We saw ⟦fifty two|52⟧ events in ⟦twelve|12⟧ runs.
        Seventy-three patients took two hundred and twenty tests.
    """,
    "irregular-verb": r"""
        We ⟦choosed|chose⟧ a mesh that was ⟦splitted|split⟧ in two.
        The sample was ⟦taked|taken⟧ out, and the room was ⟦lighted|lit⟧.
        Broad-leaved trees grew behind leaded glass, and we relayed the signal.
    """,
    "sentence-capital": r"""
        ⟦the|The⟧ bound is tight.
        This is true. ⟦we|We⟧ prove it below.
        The bound is tight. mRNA decays fast. p-values are small. von Neumann knew this.
        Smith et al. found it in E. coli, i.e. in bacteria.
        \begin{itemize} \item the first case is easy. \end{itemize} ¶ this ends the list above.
        \begin{itemize} \item The first case is easy. \end{itemize} ¶ ⟦we|We⟧ now turn to the second.
    """,
    "missing-full-stop": r"""
        The estimates agree with the value of ⟦$x$|$x$.⟧ ¶ We stop here.
        The method has the following three steps
        The index takes the values $n = 1, 2, \dots$
        The method has three main steps \begin{itemize} \item Fit. \end{itemize}
        \section{The method has three main steps}
        Department of Physics and Astronomy, University of Examples
        The estimates agree (as we have already seen.)
    """,
    "capitalization": r"""
        We use a non-⟦gaussian|Gaussian⟧ prior and a ⟦fourier|Fourier⟧ basis.
        An abelian group has a boolean algebra at 3 kelvin.
        A hermitian form, a hermitian map, a hermitian metric and a hermitian matrix are given.
        On the other hand, ⟦If|if⟧ it fails, see the next ⟦Section|section⟧.
        In the previous Section~\ref{a} we cited Smith, The Theory of Sets.
    """,
    "punctuation-space": r"""
        It rises⟦ ,|,⟧ then falls⟦,|, ⟧and stops⟦ .|.⟧
        It rises⟦.|. ⟧The error (⟦ see|see⟧ below⟦ )|)⟧ falls.
        When $t > 0$, iron(III) tends to $u$ at (1,2), with a ratio of 1 : 2.
        The terms are $a$, $b$, \ldots , $z$.
    """,
    "doubled-punctuation": r"""
        We used iron, tin, ⟦etc..|etc.⟧
        We used iron, tin, etc., and so on... until the end.
    """,
    "unit-space": r"""
        We cut ⟦2.5mm|2.5 mm⟧ slices at ⟦50Hz|50 Hz⟧.
        In the 1980s a 3D model had 20 mm cells.
    """,
    "ordinal-ending": r"""
        The ⟦1th|1st⟧ and ⟦5-th|5th⟧ runs failed.
        The 11th, 12th, 21st and 113th runs failed.
    """,
}


@pytest.mark.parametrize(("rule", "case"), cases(CASES))
def test_fault_is_fixed_and_right_text_is_left_alone(rule, case):
    assert_case(rule, case)


def test_markdown_keeps_its_markup():
    assert_case("a-or-an contraction", "It ⟦isn't|is not⟧ ⟦a|an⟧ *open* set, unlike `a open`.", "markdown")
