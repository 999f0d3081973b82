from collections.abc import Iterator, Sequence

from sciedit_lsp.checks.house_style import Numbered, advice, by_key, is_habit
from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.patterns.labels import Label, labels
from sciedit_lsp.checks.patterns.neighbours import after, before, starts_compound
from sciedit_lsp.checks.rewriting import quoted, rewrite, text_of
from sciedit_lsp.checks.rule import DocumentRule, Mention, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.language.tokens import REFERENCE
from sciedit_lsp.markup.passage import PassageKind

_HABIT_FROM = 3
# Also ordinary nouns, after which a number may be anything: "for example 3 samples", "the equation (2)".
_ORDINARY_NOUNS = frozenset({"equation", "reference", "example", "assumption", "listing", "exercise"})


class LabelCapital(DocumentRule):
    r"""The name before the number of a table, figure, section or theorem is in lower case.

    With its number the word is a name, and most journals give it a capital. A document that writes such names in lower
    case at least three times, and more often than not, is left alone; so is one kind of name that is written so.
    "equation (3)" is flagged only beside "Equation (2)".

    Before: The values are listed in table~\ref{tab:a}.

    After: The values are listed in Table~\ref{tab:a}.
    """

    name = "label-capital"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        if sentence.sentence.kind is PassageKind.HEADING:
            return
        for label in labels(sentence):
            name = label.name
            key = label.form.singular if label.form.is_short else label.form.kind
            if name.text.istitle() and before(sentence, name).text not in ("", ":"):
                yield Mention(name.start, name.end, key)
            elif name.text.islower() and _is_name(sentence, label):
                new = name.text.capitalize()
                message = f"Before its number, {quoted(name.text)} is a name and takes a capital: {quoted(new)}."
                suggestion = rewrite(self, name.start, name.text, new, message=message, safe=True)
                if (article := before(sentence, name)).text == "the":
                    message = f"With its number, {quoted(new)} is a name: it takes a capital and no “the”."
                    suggestion = rewrite(self, article.start, text_of(sentence, article, name), new, message=message)
                yield Mention(name.start, name.end, key, suggestion=suggestion)

    def judge(self, mentions: Sequence[Numbered], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        if is_habit([numbered for numbered in mentions if numbered[1].key not in _ORDINARY_NOUNS], _HABIT_FROM):
            return
        for key, group in by_key(mentions).items():
            if not is_habit(group, 1 if key in ("equation", "reference", "assumption") else _HABIT_FROM):
                yield from advice(group)


def _is_name(sentence: ParsedSentence, label: Label) -> bool:
    previous, following = before(sentence, label.name), after(sentence, label.last)
    form, is_typed = label.form, label.number.text != REFERENCE
    is_ordinary = not form.is_short and (form.kind in _ORDINARY_NOUNS or label.is_bracketed or label.is_plural)
    if previous.text == "the":
        return not is_ordinary and not following.tag.startswith(("NN", "JJ"))
    if previous.tag in ("DT", "JJ", "NN", "NNP", "PRP$", "POS", "CD") and previous.lower not in ("both", "that"):
        return False  # "the previous section 2", "the cross section 3 mm away"
    is_modified = previous.tag in ("VBN", "VBG") and previous.head in (label.name.index, label.number.index)
    if is_modified or (label.is_bracketed and form.kind in ("example", "exercise")):
        return False
    if label.name.tag.startswith("VB") and not form.is_short and previous.tag in ("PRP", "MD", "RB"):
        return False  # "we reference 3 papers"
    if (previous.lower, label.name.lower) == ("for", "example"):
        return False
    is_count = following.tag == "NNS" or following.text == "%"
    is_compound = starts_compound(sentence, label.last) and after(sentence, following).text.isalpha()
    return not (is_typed and (is_compound or (is_count and is_ordinary)))
