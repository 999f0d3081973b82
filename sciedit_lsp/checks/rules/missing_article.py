from sciedit_lsp.checks.rule import Rule


class MissingArticle(Rule):
    """A noun phrase lacks "a", "an" or "the".

    A countable noun in the singular needs an article or another determiner. Use "a" or "an" for one of several, or
    for something new to the reader, and "the" for a particular one that the reader can identify. Headings, table
    cells and captions or items that are not sentences may drop their articles, and are left alone.

    Before: Let $f$ be continuous function on the unit interval.

    After: Let $f$ be a continuous function on the unit interval.
    """

    name = "missing-article"
