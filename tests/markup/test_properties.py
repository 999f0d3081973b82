"""Seeded random documents: fixes spare the markup, and reading again equals reading afresh."""

import random
import re

import pytest
from markup.reading import LATEX, MARKDOWN, observable

from sciedit_lsp.edits import Edit, apply_edits
from sciedit_lsp.markup.reader import read_prose

WORDS = "the model of data is small and we find that it holds".split()
GRAMMARS = {
    LATEX: {
        "head": "\\newcommand{\\wrt}{with respect to}\\def\\term#1{\\emph{#1}}\\def\\be{\\[}\\def\\ee{\\]}\n\n",
        "atoms": r"$x_{1}$|\cite{a}|\ref{b}|\wrt{}|\verb!{!|\LaTeX{}|na\"ive|5\%|\odd{}|it\label{c}".split("|"),
        "displays": ["\\[ y \\]", "\\be y, \\ee", "\\begin{align}y\\label{d}\\end{align}"],
        "wrappers": ["\\emph{@}", "{\\bf @}", "\\term{@}", "\\href{u}{@}", "so\\footnote{@}"],
        "gaps": [" "] * 6 + ["\n", "~", "  ", " % note\n", "\r\n  ", "\\ "],
        "frames": [
            "@",
            "@",
            "\\section{@}",
            "\\begin{itemize}\\item @\\end{itemize}",
            "\\begin{tabular}{l}@ &\\end{tabular}",
        ],
        "markup": r"\$[^$]*\$|\\[A-Za-z]+|\\.|[{}&]|% note\n|\n\s*\n",
    },
    MARKDOWN: {
        "head": "---\ntitle: the model\n---\n\n",
        "atoms": ["$x_{1}$", "[@a]", "`c*d`", "{eq}`b`", "<http://a.b>", "it[^1]", "\\cite{a}"],
        "displays": ["$$y$$", "$$ y, $$"],
        "wrappers": ["*@*", "**@**", "_@_", "[@](u)", "<i>@</i>"],
        "gaps": [" "] * 6 + ["\n", "  ", " <!-- note --> ", "\r\n  ", "\u00a0"],
        "frames": ["@", "@", "- @", "1. @", "```{note}\n@\n```"],
        "markup": r"\$x_\{1\}\$|\\[A-Za-z]+|[$*_`{}\[\]()<>@^]|note|\n\s*\n",
    },
}
TYPED = [
    *"{}$%\\`*[]\n\r\f 𝔽x",
    "\n\n",
    "```",
    "$$",
    "\\begin{verbatim}",
    "\\end{verbatim}",
    "\\def\\odd{one}",
    "\\iffalse",
    "",
]


def phrase(chance, grammar, wrappers):
    parts = []
    for _ in range(chance.randint(1, 4)):
        roll = chance.random()
        if roll < 0.2 and wrappers:
            inner = phrase(chance, grammar, wrappers[1:])
            parts.append(wrappers[0].replace("@", f"{chance.choice(WORDS)} {inner} {chance.choice(WORDS)}"))
        else:
            parts.append(
                chance.choice(grammar["atoms"] if roll < 0.4 else grammar["displays"] if roll < 0.45 else WORDS)
            )
    return "".join(part + chance.choice(grammar["gaps"]) for part in parts[:-1]) + parts[-1]


def document(chance, grammar):
    sentences = (f"So {phrase(chance, grammar, chance.sample(grammar['wrappers'], 2))} ends." for _ in range(4))
    return grammar["head"] + "\n\n".join(chance.choice(grammar["frames"]).replace("@", text) for text in sentences)


def proposals(text):
    # Not the first word: a paragraph that starts in lower case may continue the one before it.
    for word in re.compile(r"\b\w+").finditer(text, 1):
        start, end = word.span()
        yield Edit(start, start, "an ")
        if not text.startswith(",", end):
            yield Edit(end, end, ",")
        yield Edit(start, end, "other")
        if text.startswith(" ", end):
            yield Edit(start, end + 1, "")
            yield Edit(end, end + 1, "-")


@pytest.mark.parametrize("language", GRAMMARS)
def test_a_fix_changes_the_prose_as_asked_and_no_markup(language):
    chance, grammar, outcomes = random.Random(1), GRAMMARS[language], []
    for _ in range(150):
        source = document(chance, grammar)
        prose = read_prose(source, language)
        number = chance.randrange(len(prose.passages))
        placed = prose.passages[number]
        for edit in chance.choices(list(proposals(placed.passage.text)), k=5):
            edits = placed.source_edits([edit])
            outcomes.append(edits is not None)
            if edits is not None:
                result = apply_edits(source, edits)
                assert re.findall(grammar["markup"], result) == re.findall(grammar["markup"], source)
                assert result.count("\r") == result.count("\r\n")
                reread = read_prose(result, language, previous=prose).passages[number].passage.text
                assert reread == apply_edits(placed.passage.text, [edit]), repr((edit, result))
    assert sum(outcomes) > 0.75 * len(outcomes)


@pytest.mark.parametrize("language", GRAMMARS)
def test_reading_again_equals_reading_afresh(language):
    chance = random.Random(2)
    for _ in range(30):
        source = document(chance, GRAMMARS[language])
        prose = read_prose(source, language)
        for _ in range(12):
            start = chance.randrange(len(source))
            source = apply_edits(source, [Edit(start, start + chance.choice([0, 0, 1, 5]), chance.choice(TYPED))])
            prose = read_prose(source, language, previous=prose)
            assert observable(prose) == observable(read_prose(source, language))


def test_an_edit_leaves_the_other_passages_the_same_objects():
    source = "\\def\\a{one}\n\nUse \\a.\n\nSecond.\n\nThird."
    first = read_prose(source, LATEX)
    second = read_prose(source.replace("one", "once").replace("Second", "Next"), LATEX, previous=first)
    assert [old.map is new.map for old, new in zip(first.passages, second.passages, strict=True)] == [
        False,
        False,
        True,
    ]
