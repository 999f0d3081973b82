from collections.abc import Iterator

from sciedit_lsp.checks.house_style import ConventionRule
from sciedit_lsp.checks.patterns.displays import displayed_formulas
from sciedit_lsp.checks.patterns.flow import in_brackets, is_clause
from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import Mention, SentenceRule, Suggestion
from sciedit_lsp.edits import Edit, Fix
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import DISPLAY

_LINKING_ADVERBS = frozenset("consequently furthermore however moreover nevertheless nonetheless therefore".split())
_SUBORDINATORS = frozenset(
    "after although as because before given if once since though unless when whereas while".split()
)
_LEAVE_IT_OPEN = frozenset("IN CC DT WDT WRB VBZ VBP VBD MD".split())  # "if, moreover, it is"
_SUBJECT_STARTS = frozenset({"PRP", "EX", "DT", "PRP$"})
_LONGEST_NOUN_PHRASE = 4  # tokens after "following"


class Punctuation(SentenceRule, ConventionRule):
    """A semicolon or a colon is missing, needless or in place of another mark.

    A semicolon joins two complete statements, which a comma alone cannot. A colon follows a complete statement and
    leads to its explanation or to a list. "however" and "therefore" need a semicolon to join two statements. A formula
    announced by "as follows" or "the following" needs a colon, unless the document leaves that out at least five times
    and more often than not.

    Before: The method is fast, however, it needs much memory.

    After: The method is fast; however, it needs much memory.
    """

    name = "punctuation"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for adverb in sentence.tokens:
            if adverb.text in _LINKING_ADVERBS and (comma := before(sentence, adverb)).text == ",":
                has_comma = after(sentence, adverb).text == ","
                subject = after(sentence, adverb, 1 + has_comma)
                if _ends_sentence(sentence, comma) and _starts_sentence(sentence, subject):
                    edits = (Edit(comma.start, comma.end, ";"), Edit(adverb.end, adverb.end, ","))
                    fix = Fix(f"Replace with “; {adverb.text},”", edits[: 2 - has_comma])
                    message = f"“{adverb.text}” cannot join two sentences after a comma. Use a semicolon."
                    yield Suggestion(self.name, comma.start, adverb.end, message, (fix,), 0.8)

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        for display in displayed_formulas(sentence):
            last = before(sentence, display)
            if last.text == ":" and _announces(sentence, before(sentence, last)):
                yield Mention(last.start, last.end, "")
            elif _announces(sentence, last):
                message = "The sentence announces the formula, so put a colon before it."
                suggestion = rewrite(self, last.start, last.text, f"{last.text}:", message=message, confidence=0.7)
                yield Mention(last.start, last.end, "", suggestion=suggestion)


def _ends_sentence(sentence: ParsedSentence, comma: Token) -> bool:
    """Whether a main clause stands before the comma, not just "If it fails"."""
    earlier = sentence.tokens[: comma.index]
    last = before(sentence, comma)
    if last.text == DISPLAY or last.tag in _LEAVE_IT_OPEN or in_brackets(sentence, comma):
        return False
    last_stop = max((token.index for token in earlier if token.text in (";", ":")), default=-1)
    clause = earlier[last_stop + 1 :]
    if not clause or any(token.lower in _SUBORDINATORS or token.tag[:1] == "W" for token in clause[:2]):
        return False
    if clause[0].tag in ("IN", "TO", "VBG") and not any(token.text == "," for token in clause):
        return False
    return any(token.dep in ("ROOT", "ccomp") and is_clause(sentence, token) for token in clause)


def _starts_sentence(sentence: ParsedSentence, first: Token) -> bool:
    if first.tag not in _SUBJECT_STARTS or first.lower in ("that", "no"):
        return False
    subject = first if first.dep.startswith(("nsubj", "expl")) else sentence.tokens[first.head]
    return subject.dep.startswith(("nsubj", "expl")) and subject.head > first.index


def _announces(sentence: ParsedSentence, last: Token) -> bool:
    if last.text == "follows":
        return before(sentence, last).text == "as"
    for distance in range(_LONGEST_NOUN_PHRASE + 1):
        token = before(sentence, last, distance)
        if token.text == "following":
            return before(sentence, token).text == "the"  # not "The following ... holds"
        if token.tag not in (("NN", "NNS", "NNP", "JJ", "HYPH", "CD") if distance else ("NN", "NNS")):
            return False
    return False
