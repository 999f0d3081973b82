from collections.abc import Iterator, Sequence

from sciedit_lsp.checks.house_style import Numbered
from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.patterns.flow import is_closed
from sciedit_lsp.checks.patterns.neighbours import after
from sciedit_lsp.checks.rule import DocumentRule, Mention, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence

_LONGEST_ASIDE = 12  # sentences


class UnclosedBracket(DocumentRule):
    """A round bracket is opened and never closed.

    Before: The rate doubles (see the last column.

    After: The rate doubles (see the last column).
    """

    name = "unclosed-bracket"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        if sentence.text.count("(") == sentence.text.count(")"):
            return
        opened = []
        for token in sentence.tokens:
            if token.text == "(":
                opened.append(token)
            elif token.text == ")" and opened:
                opened.pop()
            elif token.text == ")":
                yield Mention(token.start, token.end, ")")
        # A half-open interval ends with another bracket, and a formula may hold the one that we miss.
        is_hidden = any(found.source.count(")") > found.source.count("(") for found in sentence.sentence.placeholders)
        if is_closed(sentence) and not is_hidden and sentence.text.count("]") <= sentence.text.count("["):
            for token in opened:
                if after(sentence, token).text[:1] not in "\"'”’,.":
                    yield Mention(token.start, token.end, "(")

    def judge(self, mentions: Sequence[Numbered], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        opened: list[Numbered] = []
        for number, mention in mentions:
            if mention.key == "(":
                opened.append((number, mention))
            elif opened and number - opened[-1][0] <= _LONGEST_ASIDE:
                opened.pop()
        for number, mention in opened:
            yield number, Suggestion(self.name, mention.start, mention.end, "This bracket is never closed.", (), 0.8)
