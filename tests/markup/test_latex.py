import pytest
from markup.reading import LATEX, shown

from sciedit_lsp.markup.reader import read_prose
from sciedit_lsp.markup.settings import MarkupSettings

TEXT = [
    ("One  two\n  three.\n\nFour.", "One two three. | Four."),
    ("Some % comment\n% more\ntext, half%\n  way.", "Some text, halfway."),
    ("Ends here. % comment\n\nStarts here.", "Ends here. | Starts here."),
    (r"Up 12\,\% at \$5 \& more.", "Up 12 % at $5 & more."),
    (
        r"Schr\"odinger, Erd\H{o}s, Fran\c cois, Garc\'{\i}a, {\O}re, Gau\ss{} too.",
        "Schrödinger, Erdős, François, García, Øre, Gauß too.",
    ),
    ("Heat---and ``cold''--`dry'~air\\ldots", "Heat—and \"cold\"–'dry' air..."),
    (r"Thus e.\,g.\ 10\,000 hy\-phens.", "Thus e.g. 10000 hyphens."),
    (r"An \emph{odd {\bf bold}} \textcolor{red}{word}\label{a}\index{b c}.", "An odd bold word."),
    (r"One\textemdash two\slash three\ldots four.", "One—two/three... four."),
    (r"Draw \tikz \draw (0,0) -- (1,1); and \tikz[a]{\node{b c};} here.", "Draw <opaque> and <opaque> here."),
    (r"Not spaced \label{a}. Spaced .", "Not spaced. Spaced ."),
    (r"\vskip 1em plus 2pt \looseness=-1 \noindent Text \hspace*{1cm} here.", "Text here."),
    (r"Run \verb|a%{b| \texttt{c}, {\tt d} or \lstinline[x]!$!.", "Run <code>, <code> or <code>."),
    (r"See \url{http://a.b/%20_c} or \href{http://a.b/%}{this page}.", "See <opaque> or this page."),
    (
        r"At \SI{3}{\metre} or \qty{2}{K}, \num{12} of \ce{H2O} cost 4 \euro{}.",
        "At <opaque> or <opaque>, 12 of <opaque> cost 4 <opaque>.",
    ),
    (r"\citet[p.~3]{a.b} and others~\citep[see][]{c}.", "<cited-noun> and others <citation>."),
    (r"By \cref{a}, Table~\ref{b} and \eqref{c}.", "By <named-reference>, Table <reference> and <reference>."),
    (r"Done.\todo{fix} Next,\relax one $x$\relax more (\em here).", "Done. Next, one <math> more (here)."),
    (
        "\\begin{lstlisting}[a={b},caption={The \\texttt{c} loop.}]\nd % e\n\\end{lstlisting}",
        "caption: The <code> loop.",
    ),
    (r"So \[ a. \quad \square \] Then \[ b, \qquad (1) \] too.", "So <display>. Then <display>, too."),
    (r"\usepackage[english,ngerman]{babel}\begin{document}Alle Resultate.", ""),
    (r"\usepackage[english,activeacute]{babel}\begin{document}All results.", "All results."),
    (r"\setmainlanguage{german}\begin{document}Alle Resultate.", ""),
    (r"\usepackage[main=british,french]{babel}\begin{document}All results.", "All results."),
    (r"\usepackage[ngerman]{babel}\begin{document}\section{Aims}It is a test.", "heading: Aims | It is a test."),
    (r"Done\todo[inline]{fix teh thing} now \deleted{not}\added{so}.", "Done now so."),
    ("Kept \\iffalse gone \\ifx ab\\fi\n\ngone \\else too\\fi.", "Kept too."),
    ("One\n\\begin{comment}\n{ $\n\n\\end{comment}\nsentence.", "One sentence."),
    (r"It is \ifdraft long \else short \fi now.", "It is long now. | cell: short"),
]
MATH = [
    (
        r"A 3$\times$3 filter, \(a\) and $b \text{ if $c$}$ or $3~\%$.",
        "A 3<math>3 filter, <math> and <math> or <math>.",
    ),
    ("If $x>0,$ then $y.$ Next $a \\right.$ too.", "If <math>, then <math>. Next <math> too."),
    ("We get\n\\[ a, \\]\nwhere $$b$$. Then", "We get <display>, where <display>. Then"),
    ("We get\n\n\\begin{align*}\na \\,. \\label{a}\\\\ % b\n\\end{align*}\n\nNext.", "We get <display>. | Next."),
    ("We get\n\n% note\n\n\\[a\\]\n\nwhere it holds.", "We get <display> where it holds."),
    (r"So \[ \left\{\begin{array}{l} a \end{array}\right. \] is.", "So <display> is."),
    (r"So \[ \begin{cases} a & \text{else.} \end{cases} \] Next", "So <display>. Next"),
    (r"So \begin{align} a \intertext{and then} b \end{align}", "So <display> | cell: and then"),
]
UNITS = [
    (r"\section*[Short]{Long title}Text.", "heading: Short | heading: Long title | Text."),
    ("Samples\\footnote{One.\n\nTwo.} froze.", "Samples froze. | footnote: One. | footnote: Two."),
    (
        r"Steps: \begin{enumerate}[a)] \item One \item[Then] two \end{enumerate} After.",
        "Steps: | item: One | cell: Then | item: two | After.",
    ),
    (
        "It runs \\begin{figure}[t]\n\n\\includegraphics[w]{a b}\\caption{A plot.}\\end{figure} on.",
        "It runs on. | caption: A plot.",
    ),
    (
        r"\begin{tabular}{l|r}\hline Steel & \multicolumn{2}{c}{stable} \\[2pt] ice & 1.5\end{tabular}",
        "cell: Steel | cell: stable | cell: ice",
    ),
    (r"\begin{lemma}[Covering]It holds.\end{lemma}", "heading: Covering | It holds."),
    (r"\begin{frame}[t]{Title}\only<2->{learn it}\end{frame}", "heading: Title | item: learn it"),
    (r"\begin{algorithmic}\State set $x$ \Comment{Start here}\end{algorithmic}", "cell: Start here"),
    ("Call\n\\begin{minted}{c}\n% }\n\nx;\n\\end{minted}\nand stop.", "Call <code> and stop."),
    ("As below:\n\\begin{tikzpicture}\n\n\\node{a b};\\end{tikzpicture}\nNext.", "As below: | Next."),
    (
        r"\documentclass{a}\title{The Title}\titleformat{\section}{b c}\author{An Other}"
        "\\begin{document}\\keywords{one, two}Body.\n\\end{document}\nNotes.",
        "heading: The Title | Body.",
    ),
]
OTHERS_WORDS = [
    ("Said:\\begin{quote}Teh one.\n\nTeh two.\\end{quote}Next.", "Said: | Next."),
    (r"\begin{thebibliography}{9}\bibitem{a} A title.\end{thebibliography}", ""),
    (
        "\\section*{References}\nDoe, J. (2001). A title.\n\\section{Data}\nFrom 2001.",
        "heading: References | heading: Data | From 2001.",
    ),
    (r"A \foreignlanguage{french}{mot} and \foreignlanguage{british}{word}.", "A <opaque> and word."),
    (r"\begin{otherlanguage}{german}Hallo Welt.\end{otherlanguage}Hello.", "Hello."),
    ("\\selectlanguage{french}\n\nBonjour.\n\n\\selectlanguage{english}Hello.", "Hello."),
    (r"{\selectlanguage{german}Hallo.} Hello.", "Hello."),
    ("Nous montrons que la méthode est stable.\n\nWe cite de la Vallée Poussin.", "We cite de la Vallée Poussin."),
]
DEFINED = [
    (r"\newcommand{\wrt}{with respect to}Loss \wrt{} it.", "Loss with respect to it."),
    (r"\def\c#1{\textsf{\color[rgb]{0,0,1} #1}}Files (\c{one}).", "Files (one)."),
    (r"\def\term#1{\emph{#1}\index{#1}}A \term{compact set}.", "A compact set."),
    (
        r"\newcommand\fig[2][Figure]{#1~\ref{#2}}See \fig{a}, \fig[Plate]{b}.",
        "See Figure <reference>, Plate <reference>.",
    ),
    (r"\NewDocumentCommand{\rev}{s o m}{\textbf{#3}}Now \rev*[me]{right}.", "Now right."),
    (r"\let\c\citep\newcommand{\hs}{\mintinline{haskell}}Use \hs{a % b} \c[p]{k}.", "Use <code> <citation>."),
    (r"\def\be{\begin{equation}}\def\ee{\end{equation}}So \be a, \ee as said.", "So <display>, as said."),
    (r"\newcommand{\eq}[1]{\[#1\]}\newcommand{\ec}{\,,}So \eq{a.} So \[b\ec\] too", "So <display>. So <display>, too"),
    (r"\newcommand{\hide}[1]{}\newcommand{\jr}[1]{{\bf [JR: #1]}}Just\hide{a b}\jr{c d} this.", "Just this."),
    (r"\newenvironment{eqs}{\begin{align}}{\end{align}}So \begin{eqs}a b\end{eqs}", "So <display>"),
    (r"\newtheorem{thm}{Theorem}[section]\begin{thm}[Main]True.\end{thm}", "heading: Main | True."),
    (r"\lstnewenvironment{hs}{}{}\MakeShortVerb{\|}Use |a$|.\begin{hs}a b\end{hs}", "Use <code>."),
    (r"\renewcommand{\section}{\@startsection{a}}\section{Still one}", "heading: Still one"),
    ("% \\newcommand{\\a}{wrong}\n\\verb|\\def\\a{wrong}| It \\a{} is.", "<code> It <opaque> is."),
    (r"\newacronym{a}{MRI}{resonance image}An \gls{a}, \acrlongpl{a}, \gls{b}.", "An MRI, resonance images, <opaque>."),
    (r"\newglossaryentry{a}{name={matrix},description={b c}}\Gls{a} here.", "Matrix here."),
]
UNKNOWN = [
    (r"The \highlight{\modelname}{} works.", "The <opaque> works."),
    (r"It is \revised{me}{much better} now.", "It is much better now."),
    ("\\strangesetting{a=b, c=d}\n\\oddity\nText of \\thing{words}.", "Text of words."),
    (r"\modelname is in \figref{a} \mycite{b}.", "<opaque> is in <named-reference> <citation>."),
    (r"\begin{aside}[a]{A box title}Inside it.\end{aside}", "heading: A box title | Inside it."),
    (r"\begin{lean}def f_x := a_b\end{lean}After.", "After."),
]


@pytest.mark.parametrize(("source", "prose"), TEXT + MATH + UNITS + OTHERS_WORDS + DEFINED + UNKNOWN)
def test_source_reads_as(source, prose):
    assert shown(read_prose(source, LATEX)) == prose


BROKEN = r"""$ $$ \[ \( { } \emph{ \caption{ \iffalse \verb| \url{ \newcommand{\a}{ \begin{verbatim} \begin{quote}
\begin{equation} \begin{tabular}{l} \begin{figure} \begin{tikzpicture} \begin{otherlanguage}{german} \end{a}""".split()


@pytest.mark.parametrize("broken", BROKEN)
def test_a_broken_construct_costs_only_its_paragraph(broken):
    rest = "Next $a$ is {here}.\n\n\\begin{quote}No.\\end{quote}\\begin{verbatim}x\\end{verbatim}\n\nLast \\[b\\]"
    assert shown(read_prose(f"First {broken} words.\n\n{rest}", LATEX)).endswith(
        "Next <math> is here. | Last <display>"
    )


def test_a_stray_dollar_does_not_turn_formulas_into_text():
    assert shown(read_prose("Let $a be as in $b$ and $c$.", LATEX)) == "Let $a be as in <math> and <math>."


def locked(source):
    (placed,) = read_prose(source, LATEX).passages
    return [placed.passage.text[start:end] for start, end in placed.passage.locked]


def test_quotations_and_printed_words_are_locked():
    source = r"\def\a{of it}Some \a, ``teh one'', `it's' and \enquote{two}; the authors' 5'' disk isn't."
    assert locked(source) == ["of it", '"teh one"', "'it's'", '"two"']


def test_one_word_in_small_capitals_is_a_name():
    assert locked(r"By \textsc{let-rec}, \textsc{two words}.") == ["let-rec"]


def test_an_article_that_suits_the_long_form_of_an_acronym_is_locked():
    assert locked(r"\newacronym{a}{MSR}{molten reactor}It is a \gls{a}.") == ["a", "MSR"]
    assert locked(r"\newacronym{a}{CPU}{central unit}It is an \gls{a}.") == ["CPU"]


def test_a_formula_in_a_macro_keeps_its_expanded_source():
    (placed,) = read_prose("\\def\\dim#1{$#1$-fold}An \\dim{n} and $m % no\n+ 1$.", LATEX).passages
    assert [found.source for found in placed.passage.placeholders] == ["$n$", "$m + 1$"]


def test_settings_overrule_definitions_and_guesses():
    settings = MarkupSettings({"a": "ignore", "\\b": "{text}{}", "c": "code {raw}"}, {"d": "verbatim"})
    source = r"\def\a#1{#1}One\a{x y} \b{two}{x y} \c{%}. \begin{d}Not this.\end{d}"
    assert shown(read_prose(source, LATEX, settings=settings)) == "One two <code>."


@pytest.mark.parametrize(("notation", "complaint"), [("quick", "roles"), ("{word}", "uses"), ("{", "no signature")])
def test_a_wrong_signature_is_explained(notation, complaint):
    with pytest.raises(ValueError, match=complaint):
        MarkupSettings({"a": notation})
