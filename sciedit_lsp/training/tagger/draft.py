"""A clean sentence while errors are put into it, with the labels that undo them."""

import random
from dataclasses import dataclass

from sciedit_lsp.checks.tagger.labels import CLOSE_UP, DELETE, HYPHENATE, KEEP, SWAP, word_label
from sciedit_lsp.language.inflection import match_case
from sciedit_lsp.language.sentence import ParsedSentence, Token


@dataclass(slots=True)
class Word:
    text: str
    spaced: bool
    action: str | None = KEEP  # None: nothing is learned here
    gap: str | None = KEEP


class Draft:
    """Each token and each gap takes one error at most; a second one is quietly left out."""

    def __init__(self, sentence: ParsedSentence, generator: random.Random, *, carelessness: float) -> None:
        self.sentence = sentence
        self.tokens = sentence.tokens
        self.generator = generator
        self._carelessness = carelessness
        self._words = [Word(token.text, sentence.text[token.start - 1 : token.start] == " ") for token in self.tokens]
        self._cells = [[word] for word in self._words]
        self._changed_tokens: set[int] = set()
        self._changed_gaps: set[int] = set()

    def words(self) -> list[Word]:
        words = [word for cell in self._cells for word in cell]
        words[0].spaced = True  # so that the first word has the pieces that it has elsewhere
        return words

    def chance(self, rate: float) -> bool:
        return self.generator.random() < rate * self._carelessness

    def near(self, token: Token, offset: int) -> Token:
        """A neighbour, or an empty token beyond the sentence."""
        index = token.index + offset
        return self.tokens[index] if 0 <= index < len(self.tokens) else Token(index, "", "", -1, -1, "", "", 0, "")

    def head(self, token: Token) -> Token:
        return self.tokens[token.head]

    def is_spaced(self, token: Token) -> bool:
        return self.near(token, -1).end != token.start

    def miswrite(self, token: Token, wrong: str | None, action: str) -> None:
        if wrong and wrong != token.text and self._claim(tokens={token.index}):
            self._words[token.index].text, self._words[token.index].action = wrong, action

    def confuse(self, token: Token, wrong: str) -> None:
        self.miswrite(token, match_case(wrong, token.text), word_label(token.lower))

    def omit(self, token: Token) -> None:
        if self._remove(token, word_label(token.lower)):
            following = self._words[token.index + 1]
            following.spaced = self._words[token.index].spaced if token.text.isalpha() else following.spaced
            if token.index == 0 and token.text.istitle() and following.text.islower():
                self._changed_tokens.add(1)
                following.text = following.text.capitalize()

    def open_hyphen(self, hyphen: Token) -> None:
        if self._remove(hyphen, HYPHENATE):
            self._words[hyphen.index + 1].spaced = True

    def add(self, text: str, *, before: Token) -> None:
        if before.index >= len(self.tokens) or not self._claim(gaps={before.index}):
            return
        following = self._words[before.index]
        added = Word(text, text.isalpha() and following.spaced, DELETE)
        following.spaced = text != "-"
        if before.index == 0:
            added.text = text.capitalize()
            if not before.tag.startswith("NNP") and before.text.istitle() and self._claim(tokens={0}):
                following.text = before.lower
        self._cells[before.index].insert(0, added)

    def split_prefix(self, token: Token, length: int) -> None:
        if self._claim(tokens={token.index}):
            self._words[token.index].text = token.text[:length]
            self._cells[token.index] += [Word("-", False, CLOSE_UP), Word(token.text[length:], False)]

    def swap(self, token: Token) -> None:
        index = token.index
        if self._claim(tokens={index, index + 1}, gaps={index + 1}):
            first, second = self._words[index : index + 2]
            first.text, second.text, first.action = second.text, first.text, SWAP

    def _remove(self, token: Token, gap: str) -> bool:
        index = token.index
        if index + 1 == len(self.tokens) or not self._claim(tokens={index}, gaps={index, index + 1}):
            return False
        self._cells[index].clear()
        self._words[index + 1].gap = gap
        return True

    def _claim(self, *, tokens: set[int] | None = None, gaps: set[int] | None = None) -> bool:
        if self._changed_tokens & (tokens or set()) or self._changed_gaps & (gaps or set()):
            return False
        self._changed_tokens.update(tokens or ())
        self._changed_gaps.update(gaps or ())
        return True
