from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import after, before, in_compound
from sciedit_lsp.checks.patterns.repetition import repeated_pairs, repeated_tokens
from sciedit_lsp.checks.rewriting import quoted, text_of
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.checks.word_edits import delete_word
from sciedit_lsp.edits import Edit, Fix
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.markup.passage import PassageKind

_MAY_DOUBLE = frozenset("blah bla far had her ln log long many much no really very".split())


class RepeatedWord(SentenceRule):
    """A word, or a pair of words, is written twice in a row.

    This happens easily at the end of a line. Doublings that English allows ("had had", "shows that that map is
    onto", "log log", "in in-plane fields") are left alone.

    Before: The yield rose when the the catalyst was added.

    After: The yield rose when the catalyst was added.
    """

    name = "repeated-word"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for second in repeated_tokens(sentence):
            first = before(sentence, second)
            if _is_slip(sentence, first, second):
                spare = first if sentence.sentence.is_locked(second.start, second.end) else second
                fix = Fix(f"Delete one “{second.text}”", delete_word(sentence, spare), first.tag[:2] != "NN")
                yield Suggestion(self.name, spare.start, spare.end, f"“{second.text}” is written twice.", (fix,), 0.95)
        for start in repeated_pairs(sentence):
            end = after(sentence, start)
            words = text_of(sentence, start, end)
            is_plain = words.islower() and start.text.isalpha() and end.text.isalpha() and start.text != end.text
            if is_plain and _has_function_word(start, end) and not in_compound(sentence, end):
                edit = Edit(before(sentence, start).end, end.end, "")
                fix = Fix(f"Delete one {quoted(words)}", (edit,))
                yield Suggestion(self.name, start.start, end.end, f"{quoted(words)} is written twice.", (fix,))


def _has_function_word(start: Token, end: Token) -> bool:
    """Lists repeat pairs on purpose: "face to face to talk", "a set of sets of sets"."""
    return end.text != "to" and {start.tag, end.tag} <= {
        "DT",
        "IN",
        "TO",
        "PRP",
        "MD",
        "VB",
        "VBZ",
        "VBP",
        "VBD",
        "VBN",
        "EX",
    }


def _is_slip(sentence: ParsedSentence, first: Token, second: Token) -> bool:
    word = second.text
    if not (word.isalpha() and word.islower()) or word in _MAY_DOUBLE or (len(word) == 1 and word != "a"):
        return False
    if (first.text != word and first.index > 0) or in_compound(sentence, first) or in_compound(sentence, second):
        return False
    following = after(sentence, second)
    if following.lower in ("priori", "posteriori", "situ", "vitro", "vivo", "silico"):
        return False
    if word == "that":
        return following.tag in ("DT", "PRP", "PRP$", "EX") or following.lower == "if"
    if word in ("is", "was", "do"):
        return not any(token.lower in ("what", "whatever") for token in sentence.tokens[: first.index])
    if word in ("in", "on", "to") and first.dep == "prt":
        return False
    # "The electron electron interaction" lacks a dash, and a table's head may well say "mean mean".
    is_modifier = first.tag.startswith("NN") and following.tag in ("NN", "NNS")
    return not is_modifier and (sentence.sentence.kind is not PassageKind.CELL or len(sentence.tokens) > 4)
