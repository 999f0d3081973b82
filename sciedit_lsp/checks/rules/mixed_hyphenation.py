from collections import Counter
from collections.abc import Iterator, Sequence

from sciedit_lsp.checks.house_style import Numbered, by_key, linked, usual
from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.patterns import compounds
from sciedit_lsp.checks.patterns.neighbours import before
from sciedit_lsp.checks.rewriting import rewrite, text_of
from sciedit_lsp.checks.rule import DocumentRule, Mention, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence, Token

_MODIFIER = "+"  # ends the key of a term before a noun


class MixedHyphenation(DocumentRule):
    """One term is written in two ways: "nonlinear" and "non-linear", "dataset" and "data set".

    The form that the document uses most decides, and the solid form wins a tie. A term may take a hyphen before a noun
    and none elsewhere: "a power-law tail" and "follows a power law" agree.

    Before: The nonlinear term and the nonlinear source make the problem non-linear.

    After: The nonlinear term and the nonlinear source make the problem nonlinear.
    """

    name = "mixed-hyphenation"
    severity = "information"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        for token in compounds.solid_terms(sentence):
            yield from _mention(sentence, token, token)
        for first, second in compounds.hyphenated_terms(sentence):
            if compounds.has_two_parts(first.lower + second.lower):
                yield from _mention(sentence, first, second)
            if compounds.is_before_noun(sentence, second):
                yield from _mention(sentence, first, second, _MODIFIER)
        for first, second in compounds.open_terms(sentence):
            stands_alone = first.tag != "CD" and before(sentence, first).tag not in ("NN", "RB", "RBR", "RBS")
            if stands_alone and compounds.is_before_noun(sentence, second):
                yield from _mention(sentence, first, second, _MODIFIER)
            if first.tag[0] == "N" and _has_solid_form(first.lower + second.lower):
                yield from _mention(sentence, first, second)

    def judge(self, mentions: Sequence[Numbered], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        counts = Counter(key for key, _ in {(mention.key, mention.variant) for _, mention in mentions})
        for key, group in by_key([numbered for numbered in mentions if counts[numbered[1].key] > 1]).items():
            if len(joints := set(map(_joint, {mention.variant for _, mention in group}))) > 1:
                model = usual(sorted(group, key=lambda pair: not pair[1].variant.isalpha()), _joint)
                if key.endswith(_MODIFIER):
                    if "-" in model[1].variant:  # we never advise against a hyphen that helps the reader
                        yield from self._unify(group, model)
                elif (0, "") in joints:
                    yield from self._unify(group, model)

    def _unify(self, group: Sequence[Numbered], model: Numbered) -> Iterator[tuple[int, Suggestion]]:
        cut, joint = _joint(model[1].variant)
        for number, mention in group:
            old = mention.variant
            # "run time" and "run-time" differ by grammar unless both stand before a noun.
            is_comparable = not cut or old.isalpha() or mention.key.endswith(_MODIFIER)
            if _joint(old) != (cut, joint) and is_comparable:
                solid = old.replace("-", "").replace(" ", "")
                new = solid[:cut] + joint + solid[cut:] if cut else solid[0] + solid[1:].lower()
                message = f"Elsewhere the document writes “{model[1].variant}”. Use one form throughout."
                yield number, linked(rewrite(self, mention.start, old, new, message=message, confidence=0.7), model)


def _mention(sentence: ParsedSentence, first: Token, last: Token, role: str = "") -> Iterator[Mention]:
    is_name = first.index > 0 and not first.text.islower()
    if not is_name and not sentence.sentence.is_locked(first.start, first.end):
        term = first.lower if first is last else first.lower + last.lower
        yield Mention(first.start, last.end, term.removesuffix("s") + role, text_of(sentence, first, last))


def _has_solid_form(term: str) -> bool:
    from sciedit_lsp.language.lexicon import is_known

    return is_known(term) and compounds.has_two_parts(term)


def _joint(term: str) -> tuple[int, str]:
    """Where the parts meet, and what stands between them."""
    cut = max(term.find("-"), term.find(" "))
    return (cut, term[cut]) if cut > 0 else (0, "")
