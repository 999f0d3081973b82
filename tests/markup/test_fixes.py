import pytest
from markup.reading import LATEX, MARKDOWN, fixed

from sciedit_lsp.markup.reader import read_prose

# The source, its prose with the changed part in «», what replaces that part, and the source afterwards.
IN_LATEX = [
    (r"Use \emph{\textbf{new}} way.", "«»new", "a ", r"Use a \emph{\textbf{new}} way."),
    (r"Use {\em new} way.", "«new»", "a new", r"Use a {\em new} way."),
    (r"\emph{Method} works.", "«Method»", "The method", r"The \emph{method} works."),
    (r"\emph{Method works.} So.", "«Method»", "The method", r"\emph{The method works.} So."),
    (r"\def\t#1{#1\index{#1}}Is \t{set} so.", "«»set", "a ", r"\def\t#1{#1\index{#1}}Is a \t{set} so."),
    ("Is\n$n$-gram so.", "«»_MATH_", "an ", "Is\nan $n$-gram so."),
    (r"\item Calibrte it", "«Calibrte»", "Calibrate", r"\item Calibrate it"),
    (r"Yet \emph{however} so", "however«»", ",", r"Yet \emph{however}, so"),
    (r"If $x$\footnote{Or not.} so", "«_MATH_»", "_MATH_,", r"If $x$,\footnote{Or not.} so"),
    (r"In \LaTeX{} we do", "LaTeX«»", ",", r"In \LaTeX{}, we do"),
    (r"Two \emph{set} so", "set«»", "s", r"Two \emph{sets} so"),
    ("of the\nthe set", "of «the »", "", "of\nthe set"),
    ("of\nthe\nset", "«the »", "", "of\nset"),
    ("of\nthe % why\nset", "«the »", "", "of\n% why\nset"),
    ("of the\r\nset", "«the »", "", "of\r\nset"),
    (r"of \emph{the} the set", "of «the »", "", r"of \emph{the} set"),
    (r"of \emph{the set}", "« the»", "", r"of \emph{set}"),
    ("a two~fold rise", "two« »", "-", "a two-fold rise"),
    ("a two \\index{a} \r\n fold rise", "«two fold»", "two-fold", "a two-\\index{a}fold rise"),
    (r"in table~\ref{a}", "«table _REF_»", "Table _REF_", r"in Table~\ref{a}"),
    (r"in Fig~\ref{a}", "«Fig »", "Fig. ", r"in Fig.~\ref{a}"),
    (r"by Schr\"odinjer", "«Schrödinjer»", "Schrödinger", r"by Schr\"odinger"),
    ("by 5 percent, 1-2", "« percent»", "%", r"by 5\%, 1-2"),
    ("pages 1-2", "«-»", "–", "pages 1--2"),
    (r"is \[ a \] where", "_MATHDISP_«»", ",", r"is \[ a, \] where"),
    (r"is \[ a, \] Then", "«,»", ".", r"is \[ a. \] Then"),
    (r"is \[ a, \] and", "«,»", "", r"is \[ a \] and"),
    (r"is: \[ a \] Where", "«: _MATHDISP_ Where»", " _MATHDISP_, where", r"is \[ a, \] where"),
    (r"is \[ a \] set", "«»set", "the ", r"is \[ a \] the set"),
    ("is $$a % b\n\\nonumber\\label{c}\n$$", "_MATHDISP_«»", ".", "is $$a. % b\n\\nonumber\\label{c}\n$$"),
    (r"is \[\begin{aligned}a\\ \end{aligned}\]", "_MATHDISP_«»", ".", r"is \[\begin{aligned}a.\\ \end{aligned}\]"),
    (r"is \[\begin{bmatrix}a\end{bmatrix}\]", "_MATHDISP_«»", ".", r"is \[\begin{bmatrix}a\end{bmatrix}.\]"),
    (r"\def\q#1{\[#1\]}is \q{a} so", "_MATHDISP_«»", ",", r"\def\q#1{\[#1\]}is \q{a,} so"),
    (r"\def\a{of the}Set \a{} it", "«the »", "", None),
    (r"\def\a{of it}Set \a", "of «»", "the ", None),
    ("He said ``teh end''.", "«teh»", "the", None),
    ("Let $x$ be", "«_MATH_ »", "", None),
    ("If $x,$ and", "«,»", "", None),
    (r"of \emph{the} set", "«the »", "", None),
    (r"Use \LaTeX well", "« »well", "", None),
    (r"a two\ fold rise", "two« »", "-", None),
    ("Then $x$ holds", "«_MATH_ holds»", "holds _MATH_", "Then holds $x$"),
]
IN_MARKDOWN = [
    ("Use **_new_** way.", "«»new", "a ", "Use a **_new_** way."),
    ("Use [new](u) way.", "«»new", "a ", "Use a [new](u) way."),
    ("Yet [*so*](u) it is", "so«»", ",", "Yet [*so*](u), it is"),
    ("Use <b>new</b> way.", "«»new", "a ", "Use a <b>new</b> way."),
    ("of **a the** set", "«the »", "", "of **a** set"),
    ("> [!TIP]\n> a two\n> fold rise", "two« »", "-", "> [!TIP]\n> a two-fold rise"),
    ("- of\n  the\n  set", "«the »", "", "- of\n  set"),
    ("is\n\n$$\na\n$$ {#b}\n\nwhere", "_MATHDISP_«»", ",", "is\n\n$$\na,\n$$ {#b}\n\nwhere"),
    ("| a b |\n|-|\n| teh |", "«teh»", "the", "| a b |\n|-|\n| the |"),
    ("The field 𝔽 has elemnts", "«elemnts»", "elements", "The field 𝔽 has elements"),
    ("is\n\n```{math}\na\n```", "«»_MATHDISP_", "then ", "is then\n\n```{math}\na\n```"),
    ("of **the** set", "«the »", "", None),
    ("See [it] (here)", "]« »", "", None),
    ("---\ntitle: 'Euler law'\n---\n", "Euler«»", "'s", None),
]


@pytest.mark.parametrize(("source", "old", "new", "expected"), IN_LATEX)
def test_a_fix_in_latex(source, old, new, expected):
    assert fixed(source, LATEX, old, new) == expected


@pytest.mark.parametrize(("source", "old", "new", "expected"), IN_MARKDOWN)
def test_a_fix_in_markdown(source, old, new, expected):
    assert fixed(source, MARKDOWN, old, new) == expected


def test_ranges_map_both_ways():
    source = 'Intro.\n\nAn \\emph{odd} $x+y$ na\\"ive.'
    placed = read_prose(source, LATEX).passages[1]
    spans = [placed.source_range(start, end) for start, end in [(3, 6), (7, 13), (14, 19)]]
    assert [source[start:end] for start, end in spans] == ["odd", "$x+y$", 'na\\"ive']
    assert [placed.prose_offset(source.index(part)) for part in ("odd", "+", "emph")] == [3, 7, None]
