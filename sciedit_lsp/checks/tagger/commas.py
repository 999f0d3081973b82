"""Why a comma is needed, or is not. The role picks the message, and editors enforce some roles more than others."""

from sciedit_lsp.language.sentence import FINITE_TAGS, ParsedSentence, Token
from sciedit_lsp.language.tokens import CITATION, DISPLAY, MATH

MISSING_COMMA_MESSAGES = {
    "opening-word": "A comma sets off an opening word such as “However” from the main clause.",
    "opening-phrase": "A comma after the opening phrase shows where the main clause starts.",
    "opening-clause": "A comma after the opening clause shows where the main clause starts.",
    "list": "A comma before the last item keeps the items of a list apart.",
    "clauses": "This conjunction joins two clauses, so a comma goes before it.",
    "relative": "This clause adds information and does not define, so a comma goes before it.",
    "participle": "A comma sets off this phrase, which comments on the whole clause.",
    "latin": "Most journals put a comma after “i.e.” and “e.g.”.",
    "respectively": "Most journals put a comma before “respectively”.",
    "aside": "An aside or a linking word is set off by commas on both sides.",
    "other": "A comma is needed here to separate the parts of the sentence.",
}
NEEDLESS_COMMA_MESSAGES = {
    "that": "No comma goes before “that”.",
    "citation": "A citation belongs to the words before it, with no comma between.",
    "display": "The formula is part of this clause, so no comma goes before it.",
    "opening-word": "No comma goes after this opening word.",
    "verb": "No comma separates a subject from its verb.",
    "conjunction": "This conjunction joins two parts of one clause, so no comma goes before it.",
    "other": "This comma separates words that belong together.",
}

_ASIDES = frozenset("however therefore respectively i.e. e.g. namely moreover example instance thus hence etc.".split())
_CONTRASTS = frozenset("but while whereas although though so yet".split())


def missing_comma_role(sentence: ParsedSentence, after: Token) -> str:
    tokens = sentence.tokens
    earlier = tokens[: after.index]
    if earlier[-1].lower in ("i.e.", "e.g."):
        return "latin"
    if after.lower == "respectively":
        return "respectively"
    if after.lower in ("and", "or"):
        head = tokens[after.head]
        is_list = head.dep in ("conj", "appos") or any(one.text == "," for one in earlier[-3:])
        return "list" if is_list and not head.tag.startswith("VB") else "clauses"
    if after.lower in _CONTRASTS:
        return "clauses"
    if after.lower in ("which", "where", "who", "whose"):
        return "relative"
    if len(earlier) == 1 and earlier[0].text != MATH:
        return "opening-word"
    if after.lower in _ASIDES or (earlier[-1].lower in _ASIDES and len(earlier) > 2):
        return "aside"
    root = next((token for token in tokens if token.head == token.index), after)
    if root.index >= after.index and not any(one.head == root.index and "subj" in one.dep for one in earlier):
        has_verb = any(one.tag in FINITE_TAGS or one.dep == "mark" for one in earlier)
        return "opening-clause" if has_verb else "opening-phrase"
    return "participle" if after.tag == "VBG" else "other"


def needless_comma_role(sentence: ParsedSentence, comma: Token) -> str:
    after = sentence.tokens[comma.index + 1]
    by_word = {"that": "that", CITATION.lower(): "citation", DISPLAY.lower(): "display"}
    if after.lower in by_word:
        return by_word[after.lower]
    if comma.index == 1:
        return "opening-word"
    return "verb" if after.tag in FINITE_TAGS else "conjunction" if after.dep == "cc" else "other"
