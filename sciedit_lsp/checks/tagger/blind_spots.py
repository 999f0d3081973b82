"""Places where the tagger's advice is unsound, because its training showed it nothing like them."""

from sciedit_lsp.checks.tagger import labels
from sciedit_lsp.language.inflection import inflect
from sciedit_lsp.language.ngrams import word_ngrams
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import DISPLAY, STAND_INS
from sciedit_lsp.markup.passage import PassageKind, PlaceholderKind

_RARE_SINGULAR = 100  # times rarer than its plural
_USUAL_PAIR = 0.005  # of a word's uses
_ASIDE_TOKENS = 7
_MAKE_A_SENTENCE = frozenset({"VBZ", *map(labels.word_label, ("is", "are", "was", "were"))})


def is_blind_spot(sentence: ParsedSentence, token: Token, label: str) -> bool:
    if _is_unreadable(sentence, token):
        return True
    is_caption = sentence.sentence.kind is PassageKind.CAPTION
    if is_caption and (label in _MAKE_A_SENTENCE or (label == "VB" and token.index == 0)):
        return True  # a caption needs no main verb
    if label == labels.OTHER_PERSON:
        return _has_formula_as_subject(sentence, token)
    if label == labels.PLURAL:
        return _is_a_deliberate_singular(token)
    if label == labels.DELETE and 0 < token.index < len(sentence.tokens) - 1:
        return _belongs_to_a_pair(sentence, token) if token.text == "," else _goes_with_its_verb(sentence, token)
    return False


def _is_unreadable(sentence: ParsedSentence, token: Token) -> bool:
    """The tagger learned nothing of what follows a display, and cannot know what an unknown macro prints."""
    neighbours = sentence.tokens[max(token.index - 1, 0) : token.index + 2]
    if token.index and neighbours[0].text == DISPLAY:
        return True
    return any(_kind(sentence, neighbour) is PlaceholderKind.OPAQUE for neighbour in neighbours)


def _has_formula_as_subject(sentence: ParsedSentence, verb: Token) -> bool:
    """One formula may name one thing or several."""
    main = sentence.main_verb(verb)
    children = sentence.children(main)
    role = "attr" if any(child.dep == "expl" for child in children) else "subj"
    for subject in (child for child in children if role in child.dep and child.text in STAND_INS):
        if not any(child.dep in ("conj", "compound", "nmod") for child in sentence.children(subject)):
            return True
    return False


def _is_a_deliberate_singular(noun: Token) -> bool:
    """Nobody writes "datum" by mistake, but in the synthetic errors it nearly always stands for "data"."""
    singular, plural = word_ngrams().counts([(noun.lower,), (inflect(noun.lower, "NNS") or noun.lower,)]).tolist()
    return bool(plural > _RARE_SINGULAR * singular)


def _belongs_to_a_pair(sentence: ParsedSentence, comma: Token) -> bool:
    """It closes an aside or a list, or opens a cited name, which looks like any other citation to the tagger."""
    after = sentence.tokens[comma.index + 1]
    if _kind(sentence, after) is PlaceholderKind.CITED_NOUN:
        return True
    earlier = sentence.tokens[max(comma.index - _ASIDE_TOKENS, 2) : comma.index]
    return (after.dep == "cc" or after.tag in ("VBZ", "VBP", "MD")) and any(one.text == "," for one in earlier)


def _goes_with_its_verb(sentence: ParsedSentence, word: Token) -> bool:
    """Synthetic errors put any preposition after any verb, so "expand on" passes for one of them."""
    before = sentence.tokens[word.index - 1]
    if not (before.tag.startswith("VB") and word.tag in ("IN", "RP", "RB")):
        return False
    together, alone = word_ngrams().counts([(before.lower, word.lower), (before.lower,)]).tolist()
    return bool(together > _USUAL_PAIR * alone)


def _kind(sentence: ParsedSentence, token: Token) -> PlaceholderKind | None:
    placeholder = sentence.sentence.placeholder_at(token.start)
    return placeholder.kind if placeholder else None
