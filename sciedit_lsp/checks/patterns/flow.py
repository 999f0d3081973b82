"""How a sentence hangs together with the text around it."""

from sciedit_lsp.language.sentence import FINITE_TAGS, ParsedSentence, Token
from sciedit_lsp.markup.passage import PassageKind

RUNNING_TEXT = (PassageKind.PARAGRAPH, PassageKind.FOOTNOTE)
_CLOSERS = frozenset([*")]\"'”’", "_CITE_"])
_SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "expl"})


def last_mark(sentence: ParsedSentence) -> str:
    """The last character before any closing brackets, quotation marks and citations."""
    return next((token.text[-1] for token in reversed(sentence.tokens) if token.text not in _CLOSERS), "")


def is_closed(sentence: ParsedSentence) -> bool:
    return last_mark(sentence) in (".", "?", "!")


def is_clause(sentence: ParsedSentence, verb: Token) -> bool:
    """Whether the verb has a subject and a tense."""
    children = sentence.children(verb)
    auxiliaries = [child for child in children if child.dep in ("aux", "auxpass")]
    is_finite = any(token.tag in FINITE_TAGS for token in (verb, *auxiliaries))
    return is_finite and any(child.dep in _SUBJECTS for child in children)


def in_brackets(sentence: ParsedSentence, token: Token) -> bool:
    return sentence.text.count("(", 0, token.start) > sentence.text.count(")", 0, token.start)
