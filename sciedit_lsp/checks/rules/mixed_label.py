from collections.abc import Iterator, Sequence

from sciedit_lsp.checks.house_style import Numbered, by_key, linked, usual
from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.patterns.flow import in_brackets
from sciedit_lsp.checks.patterns.labels import LABEL_FORMS, LabelForm, labels
from sciedit_lsp.checks.patterns.neighbours import before
from sciedit_lsp.checks.rewriting import quoted, rewrite
from sciedit_lsp.checks.rule import DocumentRule, Mention, Suggestion
from sciedit_lsp.language.inflection import match_case
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.markup.passage import PassageKind

_IN_BRACKETS = "()"


class MixedLabel(DocumentRule):
    r"""The document has "Fig." beside "Figure", "Eqn." beside "Eq." or the like.

    The form that the document uses most decides. The full word at the start of a sentence is always right, and a
    document may keep the short form for brackets.

    Before: We plot the rate in Fig.~1, the error in Fig.~2 and the cost in Figure~3.

    After: We plot the rate in Fig.~1, the error in Fig.~2 and the cost in Fig.~3.
    """

    name = "mixed-label"
    severity = "information"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        if sentence.sentence.kind in (PassageKind.HEADING, PassageKind.CELL):
            return
        for name, _, _, form in labels(sentence):
            previous = before(sentence, name)
            is_noun = name.text.islower() and not form.is_short and previous.tag not in ("IN", "TO", "-LRB-", "VB")
            if previous.text not in ("", ":") and not is_noun:
                place = _IN_BRACKETS if in_brackets(sentence, name) else ""
                yield Mention(name.start, name.end, form.kind + place, name.text)

    def judge(self, mentions: Sequence[Numbered], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        groups = by_key(mentions)
        for kind in dict.fromkeys(key.removesuffix(_IN_BRACKETS) for key in groups):
            running, bracketed = groups.get(kind, []), groups.get(kind + _IN_BRACKETS, [])
            if running and bracketed and _usual_form(running)[1].singular == kind != _usual_form(bracketed)[1].singular:
                yield from self._unify(running)
                yield from self._unify(bracketed)
            else:
                yield from self._unify(sorted(running + bracketed, key=lambda pair: (pair[0], pair[1].start)))

    def _unify(self, group: Sequence[Numbered]) -> Iterator[tuple[int, Suggestion]]:
        model, form = _usual_form(group)
        for number, mention in group:
            old = mention.variant
            if _form(old) != form:
                is_plural = old.lower().rstrip(".") == _form(old).plural
                new = match_case(form.plural if is_plural else form.singular, old) + "." * form.is_short
                message = f"Elsewhere the document writes {quoted(new)}, not {quoted(old)}. Use one form throughout."
                suggestion = rewrite(self, mention.start, old, new, message=message, safe=True, confidence=0.7)
                yield number, linked(suggestion, model)


def _form(written: str) -> LabelForm:
    return LABEL_FORMS[written.lower().removesuffix(".")]


def _usual_form(group: Sequence[Numbered]) -> tuple[Numbered, LabelForm]:
    model = usual(group, _form)
    return model, _form(model[1].variant)
