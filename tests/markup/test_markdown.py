import pytest
from markup.reading import MARKDOWN, PLAIN, shown

from sciedit_lsp.markup.reader import read_prose

COMMONMARK_AND_GFM = [
    (
        "# Title #\n\nOne *two* __three__\n  four.\n\nOther\n===",
        "heading: Title | One two three four. | heading: Other",
    ),
    ("A [link](a_b 'c d'), [one][two] and `a*b` \\* &amp; more.", "A link, one and <code> * & more."),
    ("See <http://a.b>, https://a.b/c_d_e or me@a.org.", "See <opaque>, <opaque> or <opaque>."),
    ("- one\n  two\n- [x] three\n\n1. Four\n\nAfter.", "item: one two | item: three | item: Four | After."),
    ("Below.\n\n```toml\nteh = 1\n\nteh\n```\n\n    teh code\n\nAfter.", "Below. | After."),
    ("Call\n\n```\nf()\n```\n\nand stop.", "Call <code> and stop."),
    ("| One | $a|b$ too |\n|---|--:|\n| up \\| down |   1.5 |", "cell: One | cell: <math> too | cell: up | down"),
    ("> Teh quote.\n\n> [!NOTE]\n> Mind\n> this.", "Mind this."),
    (
        "One[^a] ~~gone~~ two.\n\n[^a]: Note.\n\n    More.\n\n[b]: http://a.b",
        "One two. | footnote: Note. | footnote: More.",
    ),
    ("![A *plot*.](a.png){width=5}\n\nText.", "caption: A plot. | Text."),
    ("<div>One <b>two</b> <code>a b</code></div>\n<!-- teh\n\nteh -->\n<td>Cell</td>", "One two <opaque> | cell: Cell"),
    ('<video\n  alt="a b"\n>\n</video>\nAfter.', "After."),
]
PANDOC = [
    ("It costs $5 or $10, and $a_1 * b$ or \\(c\\).", "It costs $5 or $10, and <math> or <math>."),
    ("It is\n\n$$\na\n- b,\n$$ {#eq-a}\n\nwhere it holds.", "It is <display>, where it holds."),
    ("It is\n\\begin{align}\na\n\n.\\end{align}\nNext.", "It is <display>. Next."),
    ("As @a.b says [see @c, p. 3; -@doi:10.1/d] or [1, 2].", "As <cited-noun> says <citation> or <citation>."),
    (
        "In @fig-a, Table @tbl:b and Figure \\@ref(fig:c).",
        "In <named-reference>, Table <reference> and Figure <reference>.",
    ),
    ("---\nlang: de\n---\n\n# Experimente\n\nAlle Resultate.", ""),
    ("---\nlang: de\n---\n\n# Aims\n\nIt is a test.", "heading: Aims | It is a test."),
    ("Done.\n\n[@tag:a]: doi:10.1/b\n[@tag:c]: url:http://d.org", "Done."),
    ("It {++is++} {--was--} {==here==}{>>chek<<}.", "It is here."),
    ("# Title {#a .b}\n\nA [span]{.c} and [mot]{lang=fr}, H~2~O.", "heading: Title | A span and <opaque>, H2O."),
    ("#. One\n#. Two\n\n!!! tip\n    Body.", "item: One | item: Two | item: Body."),
    ("1. One\n    a. Two\n    b. Three", "item: One | item: Two | item: Three"),
    ("One^[A *note* [here].] two.", "One two. | footnote: A note [here]."),
    ("::: {.callout}\n## Mind\nThis.\n:::\n\n::: {#refs}\nNot.\n:::", "heading: Mind | This."),
    ("Raw \\emph{words} in~\\cite{a}.\n\n\\newpage", "Raw words in <citation>."),
    (
        "+-----+-----+\n| one | two |\n+=====+=====+\n\nTable: The caption.",
        "cell: one | cell: two | caption: The caption.",
    ),
    ('```{r, fig.cap="A \\\\emph{plot}."}\n#| tbl-cap: "A table."\nx\n```', "caption: A plot. | caption: A table."),
    ("Of {{< var a >}} and `r n` {% if a %}rows{% endif %}.", "Of <opaque> and <code> rows."),
]
MYST = [
    ("(a)=\n# Title\n% teh comment\n\nText.", "heading: Title | Text."),
    (
        "By {cite:t}`a`, {eq}`b`, {numref}`c` and {math}`d`.",
        "By <cited-noun>, <reference>, <named-reference> and <math>.",
    ),
    ("It is:\n\n% note\n\n```{math}\n:label: a\nb,\n```\n\nwhere so.", "It is: <display>, where so."),
    ("```{figure} a.png\n:name: a\nA plot.\n```", "caption: A plot."),
    ("::::{admonition} Mind\nThis.\n\n:::{code-block} c\nteh\n:::\n::::", "heading: Mind | This."),
    ("```{list-table} Rates\n* - one\n  - two\n```", "caption: Rates | cell: one | cell: two"),
]
FRONT_MATTER = [
    (
        "---\ntitle: 'It''s big'\nauthor: No One\nabstract: |\n  One $a$\n  two.\n\n  Three.\n---\nText.",
        "heading: It's big | One <math> two. | Three. | Text.",
    ),
    ('+++\ntitle = "Big"\ndraft = true\n+++\nText.', "heading: Big | Text."),
    ("---\n\nAfter a rule.\n\n---\n", "After a rule."),
]


@pytest.mark.parametrize(("source", "prose"), COMMONMARK_AND_GFM + PANDOC + MYST + FRONT_MATTER)
def test_source_reads_as(source, prose):
    assert shown(read_prose(source, MARKDOWN)) == prose


@pytest.mark.parametrize(
    "broken", ["```python", "~~~", "$$", "<!--", "`", "[", "**", "<pre>", "\\begin{a}", ":::{note}"]
)
def test_a_broken_construct_costs_only_its_paragraph(broken):
    rest = "Next is the one here.\n\n```python\nx\n```\n\nLast $$b$$"
    prose = read_prose(f"{broken}\nwords.\n\n{rest}", MARKDOWN)
    assert shown(prose).endswith("Next is the one here. | Last <display>")


def test_plain_text_has_no_markup_but_its_lists_and_headings():
    source = "A title\n-------\n\nIt costs $5 % or \\more\n*now*.\n- one\n2) two"
    assert (
        shown(read_prose(source, PLAIN)) == "heading: A title | It costs $5 % or \\more *now*. | item: one | item: two"
    )
