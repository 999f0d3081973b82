"""Edits to a sentence's words that keep its spaces and capitals right."""

from sciedit_lsp.edits import Edit
from sciedit_lsp.language.inflection import match_case
from sciedit_lsp.language.sentence import ParsedSentence, Token


def replace_word(token: Token, word: str) -> tuple[Edit, ...]:
    return (Edit(token.start, token.end, match_case(word, token.text)),)


def insert_word(sentence: ParsedSentence, word: str, *, before: Token) -> tuple[Edit, ...]:
    """At the start of a sentence the capital moves to the new word, unless it belongs to a name."""
    if not _opens(sentence, before) or before.text[0].islower():
        return (Edit(before.start, before.start, f"{word} "),)
    insertion = Edit(before.start, before.start, f"{word.capitalize()} ")
    is_name = before.tag.startswith("NNP") or before.entity in ("PERSON", "NORP", "PLACE") or before.text == "I"
    if is_name or not before.text.istitle() or len(before.text) == 1:
        return (insertion,)
    return (insertion, Edit(before.start, before.start + 1, before.lower[0]))


def delete_word(sentence: ParsedSentence, token: Token) -> tuple[Edit, ...]:
    """Takes one of the spaces around the word with it, and hands a sentence's capital on."""
    following = sentence.tokens[token.index + 1] if token.index + 1 < len(sentence.tokens) else None
    if following is None or following.start == token.end:
        spaced = sentence.text[token.start - 1 : token.start] == " "
        return (Edit(token.start - spaced, token.end, ""),)
    deletion = Edit(token.start, following.start, "")
    if _opens(sentence, token) and token.text[0].isupper() and following.text.islower():
        return (deletion, Edit(following.start, following.start + 1, following.text[0].upper()))
    return (deletion,)


def _opens(sentence: ParsedSentence, token: Token) -> bool:
    return all(earlier.text in "([“‘\"'" for earlier in sentence.tokens[: token.index])
