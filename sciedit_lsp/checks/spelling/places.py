"""Where a word stands in its sentence."""

from sciedit_lsp.checks.patterns.neighbours import before
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.markup.passage import PassageKind

OPENERS = frozenset("([“‘\"'")
_MAY_TOUCH_BEFORE = frozenset("-‐‑–—([“‘\"',;/")
_MAY_TOUCH_AFTER = frozenset("-‐‑–—)]”’\"',;:.?!…/")


def opens_sentence(sentence: ParsedSentence, token: Token) -> bool:
    previous = before(sentence, token)
    return previous.text in ("", ":") or (previous.text in OPENERS and opens_sentence(sentence, previous))


def has_title_case(sentence: ParsedSentence) -> bool:
    is_heading = sentence.sentence.kind == PassageKind.HEADING
    return is_heading and not any(len(token.text) > 4 and token.text.islower() for token in sentence.tokens)


def is_plain_prose(sentence: ParsedSentence, token: Token) -> bool:
    """The author's own word, standing free."""
    return not (sentence.sentence.is_locked(token.start, token.end) or _is_glued(sentence, token))


def _is_glued(sentence: ParsedSentence, token: Token) -> bool:
    """Part of a file name, an identifier, a formula or a word with optional letters: "(un)fold"."""
    text = sentence.text
    leading, trailing = text[max(token.start - 2, 0) : token.start], text[token.end : token.end + 2]
    if leading[-1:].strip() and (
        leading[-1] not in _MAY_TOUCH_BEFORE or (leading[-1] in "(['" and leading[:-1].isalnum())
    ):
        return True
    if trailing[:1] in ("", " "):
        return False
    return trailing[0] not in _MAY_TOUCH_AFTER or (trailing[0] in ".:)]" and trailing[1:].isalnum())
