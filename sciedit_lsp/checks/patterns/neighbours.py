"""The tokens around a token."""

from sciedit_lsp.language.sentence import ParsedSentence, Token

# Stands beyond both ends of a sentence, so that patterns need no bounds checks.
EDGE = Token(index=-1, text="", lower="", start=-1, end=-1, tag="", dep="", head=-1, entity="")
HYPHENS = frozenset("-‐‑")
_JOINERS = HYPHENS | {"–", "/", "_"}


def before(sentence: ParsedSentence, token: Token, distance: int = 1) -> Token:
    return after(sentence, token, -distance)


def after(sentence: ParsedSentence, token: Token, distance: int = 1) -> Token:
    index = token.index + distance
    return sentence.tokens[index] if token is not EDGE and 0 <= index < len(sentence.tokens) else EDGE


def touches_previous(sentence: ParsedSentence, token: Token) -> bool:
    return before(sentence, token).end == token.start


def continues_compound(sentence: ParsedSentence, token: Token) -> bool:
    return before(sentence, token).text in _JOINERS and touches_previous(sentence, token)


def starts_compound(sentence: ParsedSentence, token: Token) -> bool:
    following = after(sentence, token)
    return following.text in _JOINERS and following.start == token.end


def in_compound(sentence: ParsedSentence, token: Token) -> bool:
    return continues_compound(sentence, token) or starts_compound(sentence, token)
