from collections.abc import Iterator, Sequence

from sciedit_lsp.checks.house_style import Numbered, linked
from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.patterns.acronyms import acronym_of, definitions
from sciedit_lsp.checks.patterns.neighbours import before
from sciedit_lsp.checks.rule import DocumentRule, Mention, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.markup.passage import PassageKind

_DEFINED, _USED = "defined", "used"


class AcronymBeforeDefinition(DocumentRule):
    """An acronym is used before the document defines it.

    Headings, captions and tables may use it early. An acronym that is never defined is taken to be well known.

    Before: We train an SVM. A support vector machine (SVM) separates two classes.

    After: We train a support vector machine (SVM). An SVM separates two classes.
    """

    name = "acronym-before-definition"
    severity = "information"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        defined = {acronym_of(definition.acronym): definition for definition in definitions(sentence)}
        for acronym, definition in defined.items():
            yield Mention(definition.first.start, definition.last.end, acronym or "", _DEFINED)
        if sentence.sentence.kind is PassageKind.PARAGRAPH:
            for token in sentence.tokens:
                if not token.text.islower() and (acronym := acronym_of(token)) and acronym not in defined:
                    previous = before(sentence, token)
                    # In brackets it may be defined in words that we cannot match.
                    variant = "" if previous.text == "(" else _USED
                    ends_name = previous.index > 0 and previous.text.istitle()  # "Travis CI"
                    if not ends_name and not sentence.sentence.is_locked(token.start, token.end):
                        yield Mention(token.start, token.end, acronym, variant)

    def judge(self, mentions: Sequence[Numbered], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        firsts: dict[str, Numbered] = {}
        settled = set(options.acronyms)
        for numbered in mentions:
            mention = numbered[1]
            number, first = firsts.setdefault(mention.key, numbered)
            if mention.variant == _DEFINED and mention.key not in settled:
                settled.add(mention.key)
                if first.variant == _USED and numbered[0] > number:
                    message = f"“{first.key}” is used here but defined only later. Define it at its first use."
                    suggestion = Suggestion(self.name, first.start, first.end, message, confidence=0.7)
                    yield number, linked(suggestion, numbered, "The definition")
