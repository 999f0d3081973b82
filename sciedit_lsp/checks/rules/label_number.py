from collections.abc import Iterator

from sciedit_lsp.checks.patterns.labels import Label, is_label_number, labels
from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.rewriting import quoted, rewrite
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.inflection import match_case
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.language.tokens import REFERENCE


class LabelNumber(SentenceRule):
    r"""A singular name stands before two numbers, as in "Fig. 2 and 3".

    Before: The spectra are shown in Figure~\ref{fig:a} and~\ref{fig:b}.

    After: The spectra are shown in Figures~\ref{fig:a} and~\ref{fig:b}.
    """

    name = "label-number"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for label in labels(sentence):
            name = label.name
            is_noun = name.text.islower() and before(sentence, name).tag in ("DT", "JJ", "NN", "NNP", "POS")
            if not label.is_plural and not is_noun and not name.text.isupper() and _has_second_number(sentence, label):
                new = match_case(label.form.plural, name.text) + "." * name.text.endswith(".")
                message = f"More than one number follows, so write the plural {quoted(new)}."
                yield rewrite(self, name.start, name.text, new, message=message, confidence=0.8)


def _has_second_number(sentence: ParsedSentence, label: Label) -> bool:
    link, step = after(sentence, label.last), 2 if label.is_bracketed else 1
    while link.text == "," and after(sentence, link, step).text == label.number.text == REFERENCE:
        link = after(sentence, link, 2 * step)
        link = after(sentence, link) if link.text == "," and after(sentence, link).text == "and" else link
    second = after(sentence, link, step)
    if link.text not in ("and", "–") or (label.is_bracketed and after(sentence, link).text != "("):
        return False
    if label.number.text == REFERENCE:
        return second.text == REFERENCE and _prefix(sentence, second.start) == _prefix(sentence, label.number.start)
    # "Figure 2A and 2B" is one figure, and "Table 2 and 3 more" is something else.
    is_plain = all(number.text.replace(".", "").isdigit() for number in (label.number, second))
    return is_plain and is_label_number(second) and not after(sentence, second).tag.startswith(("NN", "JJ", "HYPH"))


def _prefix(sentence: ParsedSentence, offset: int) -> str:
    r"""The command and the kind of its key ("\ref{fig"), which tell "Lemma 2 and (3)" from "Lemma 2 and 3"."""
    placeholder = sentence.sentence.placeholder_at(offset)
    source = placeholder.source if placeholder else ""
    return source.partition(":" if ":" in source else "{")[0]
