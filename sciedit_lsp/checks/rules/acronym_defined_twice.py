from collections.abc import Iterator, Sequence

from sciedit_lsp.checks.house_style import Numbered, linked
from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.patterns.acronyms import Definition, acronym_of, definitions
from sciedit_lsp.checks.patterns.neighbours import before
from sciedit_lsp.checks.rewriting import rewrite, text_of
from sciedit_lsp.checks.rule import DocumentRule, Mention, Suggestion
from sciedit_lsp.language.inflection import match_case
from sciedit_lsp.language.pronunciation import article_for_word
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.markup.passage import PassageKind

_ABSTRACT, _FRESH_START, _TITLE, _SECTION = "abstract", "fresh start", "perhaps the title", "section"
# Readers start at these headings, so what follows may define its acronyms anew.
_FRESH_STARTS = ("introduction", "background", "conclu", "summary", "discussion", "appendix")
_LONGEST_ABSTRACT = 30  # sentences, with the title and the authors
_MEMORY = 300  # sentences; in a book, a reminder is welcome


class AcronymDefinedTwice(DocumentRule):
    """An acronym is defined a second time.

    The abstract, the main text, the conclusions and each caption may define it once, and so may a distant chapter.

    Before: We train a support vector machine (SVM). The support vector machine (SVM) is fast.

    After: We train a support vector machine (SVM). The SVM is fast.
    """

    name = "acronym-defined-twice"
    severity = "information"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        if sentence.sentence.kind is PassageKind.HEADING:
            yield Mention(0, 0, "", _role(sentence.text))
        elif sentence.sentence.kind is PassageKind.PARAGRAPH:
            for definition in definitions(sentence):
                if not sentence.sentence.is_locked(definition.acronym.start, definition.acronym.end):
                    start, end = definition.first.start, definition.last.end
                    meaning = sentence.text[start : start + 3].lower()  # one acronym may stand for two things
                    key = f"{acronym_of(definition.acronym)} {meaning}"
                    yield Mention(start, end, key, suggestion=self._shorten(sentence, definition))

    def judge(self, mentions: Sequence[Numbered], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        known: dict[str, Numbered] = {}
        in_body = False
        for number, mention in mentions:
            if mention.suggestion:
                earlier = known.get(mention.key)
                if earlier and number - earlier[0] < _MEMORY:
                    yield number, linked(mention.suggestion, earlier, "The earlier definition")
                else:
                    known[mention.key] = (number, mention)
            else:
                if mention.variant in (_ABSTRACT, _FRESH_START) or (not in_body and number < _LONGEST_ABSTRACT):
                    known.clear()
                in_body = mention.variant != _ABSTRACT and (mention.variant != _TITLE or number > 1)

    def _shorten(self, sentence: ParsedSentence, definition: Definition) -> Suggestion:
        acronym, first, last = definition
        message = f"“{acronym.text}” has been defined already. The acronym alone is enough here."
        new, article = acronym.text, before(sentence, first)
        if article.lower in ("a", "an"):
            first, new = article, f"{match_case(article_for_word(new) or article.lower, article.text)} {new}"
        fixes = [new] if last.text == ")" else []
        return rewrite(self, first.start, text_of(sentence, first, last), *fixes, message=message, confidence=0.7)


def _role(heading: str) -> str:
    words = heading.lower().lstrip("0123456789. ")
    if words.startswith(_ABSTRACT):
        return _ABSTRACT
    return _FRESH_START if words.startswith(_FRESH_STARTS) else _TITLE if words.count(" ") > 1 else _SECTION
