"""The names of numbered things, as in "Table 2" and "Eq. (3)" (features 24 and 25)."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sciedit_lsp.checks.patterns.neighbours import after, continues_compound
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import CITATION, REFERENCE

# Singular and plural, in full and then in each short form.
_NAMES = """
    figure/figures fig/figs
    table/tables tab/tabs tbl/tbls
    equation/equations eq/eqs eqn/eqns
    section/sections sec/secs sect/sects
    subsection/subsections subsec/subsecs
    chapter/chapters ch/chs chap/chaps
    appendix/appendices app/apps appx/appxs
    theorem/theorems thm/thms
    lemma/lemmas lem/lems
    proposition/propositions prop/props
    corollary/corollaries cor/cors
    definition/definitions def/defs defn/defns
    remark/remarks rem/rems
    algorithm/algorithms alg/algs
    reference/references ref/refs
    example/examples
    exercise/exercises
    conjecture/conjectures
    assumption/assumptions
    listing/listings
"""
_NUMBER = re.compile(r"[A-Z]?[1-9]\d{0,2}(?:\.\d+)*[a-zA-Z]?|[A-Z]\.|[IVX]{2,4}")


class LabelForm(NamedTuple):
    kind: str  # "figure"
    singular: str  # "fig"
    plural: str  # "figs"

    @property
    def is_short(self) -> bool:
        return self.singular != self.kind


LABEL_FORMS = {
    word: LabelForm(line.split("/")[0].strip(), *pair.split("/"))
    for line in _NAMES.strip().splitlines()
    for pair in line.split()
    for word in pair.split("/")
}


class Label(NamedTuple):
    name: Token
    number: Token
    last: Token  # the number or its closing bracket
    form: LabelForm

    @property
    def is_plural(self) -> bool:
        return self.name.lower.rstrip(".") == self.form.plural

    @property
    def is_bracketed(self) -> bool:
        return self.last is not self.number


def is_label_number(token: Token) -> bool:
    return token.text == REFERENCE or bool(_NUMBER.fullmatch(token.text))


def labels(sentence: ParsedSentence) -> Iterator[Label]:
    for name in sentence.tokens:
        form = LABEL_FORMS.get(name.lower.removesuffix("."))
        if form is None or continues_compound(sentence, name):
            continue
        number = last = after(sentence, name, 2 if form.is_short and after(sentence, name).text == "." else 1)
        if number.text == "(" and after(sentence, number, 2).text == ")":
            number, last = after(sentence, number), after(sentence, number, 2)
        if is_label_number(number) or (number.text == CITATION and form.singular == "ref"):
            yield Label(name, number, last, form)


def lower_case_labels(sentence: ParsedSentence) -> Iterator[Token]:
    return (label.name for label in labels(sentence) if label.name.text.islower())


def lacks_dot(sentence: ParsedSentence, label: Label) -> bool:
    return label.form.is_short and "." not in sentence.text[label.name.start : label.number.start]


def labels_without_dot(sentence: ParsedSentence) -> Iterator[Token]:
    return (label.name for label in labels(sentence) if lacks_dot(sentence, label))
