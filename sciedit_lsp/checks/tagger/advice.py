"""What one label of the tagger means for the author: a rule, a message and a fix."""

from typing import NamedTuple

from sciedit_lsp.checks.articles.noun_phrases import ARTICLE_WORDS
from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.checks.tagger import labels
from sciedit_lsp.checks.tagger.commas import (
    MISSING_COMMA_MESSAGES,
    NEEDLESS_COMMA_MESSAGES,
    missing_comma_role,
    needless_comma_role,
)
from sciedit_lsp.checks.word_edits import delete_word, insert_word, replace_word
from sciedit_lsp.edits import Edit, Fix
from sciedit_lsp.language.derivation import adjective_of, adverb_of
from sciedit_lsp.language.inflection import inflect, match_case, other_person
from sciedit_lsp.language.lexicon import is_known, look_up
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import REFERENCE, STAND_INS

_MARK_NAMES = {",": "comma", ";": "semicolon", ":": "colon"}
_VERB_FORM_NAMES = {"VB": "plain form", "VBZ": "present form", "VBN": "past participle", "VBG": "-ing form"}


class Advice(NamedTuple):
    kind: str
    suggestion: Suggestion


def advise_on_gap(sentence: ParsedSentence, token: Token, label: str) -> Advice | None:
    if token.index == 0:
        return None
    before, word = sentence.tokens[token.index - 1], labels.label_word(label)
    if before.end == token.start or word in ARTICLE_WORDS:
        return None
    if word is None:
        if not (before.text[-1].isalnum() or before.text in STAND_INS) or not token.text.isalpha():
            return None
        message = "These words act as one modifier or one term, so a hyphen joins them."
        fix = Fix("Join with a hyphen", (Edit(before.end, token.start, "-"),))
        return Advice("insert-hyphen", Suggestion("missing-hyphen", before.start, token.end, message, (fix,)))
    if word not in _MARK_NAMES:
        message = f"“{word}” seems to be missing here."
        fix = Fix(f"Insert “{word}”", insert_word(sentence, word, before=token))
        return _advice("insert-word", "missing-word", token, message, fix)
    if before.text in ",;:" or token.text in ",;:.":
        return None
    fix = Fix(f"Insert a {_MARK_NAMES[word]}", (Edit(before.end, before.end, word),))
    if word != ",":
        return _advice("insert-mark", "punctuation", before, f"A {_MARK_NAMES[word]} seems to be missing here.", fix)
    role = missing_comma_role(sentence, token)
    return _advice(f"insert-comma/{role}", "missing-comma", before, MISSING_COMMA_MESSAGES[role], fix)


def advise_on_token(sentence: ParsedSentence, token: Token, label: str) -> Advice | None:
    word = labels.label_word(label)
    if token.text in STAND_INS or token.lower in ARTICLE_WORDS or word in ARTICLE_WORDS or word == token.lower:
        return None
    if token.text == "-":
        return _on_hyphen(sentence, token, label)
    if token.text in _MARK_NAMES:
        return _on_mark(sentence, token, label)
    if not token.text.isalpha() or len(token.text) == 1 or not token.text[1:].islower():
        return None
    if label == labels.DELETE:
        fix = Fix(f"Delete “{token.text}”", delete_word(sentence, token))
        return _advice("delete-word", "needless-word", token, f"“{token.text}” seems out of place here.", fix)
    if label == labels.SWAP:
        return _on_order(sentence, token)
    if label in (labels.LOWER, labels.CAPITALIZE):
        return _on_case(sentence, token, label)
    return _on_form(token, label) if word is None else _on_choice(token, word)


def _on_hyphen(sentence: ParsedSentence, hyphen: Token, label: str) -> Advice | None:
    if not 0 < hyphen.index < len(sentence.tokens) - 1:
        return None
    before, after = sentence.tokens[hyphen.index - 1], sentence.tokens[hyphen.index + 1]
    if (before.end, after.start) != (hyphen.start, hyphen.end) or not (before.text + after.text).isalnum():
        return None
    if label == labels.CLOSE_UP and is_known(before.text + after.text):
        kind, joint, message = "close-up", "", f"Most journals write “{before.text}{after.text}” as one word."
    elif label == labels.DELETE:
        is_adverb = before.tag == "RB" and before.lower.endswith("ly")
        reason = "An adverb in -ly takes no hyphen." if is_adverb else "These words take no hyphen in this position."
        kind, joint, message = "open-hyphen", " ", reason
    else:
        return None
    fix = Fix(f"Write “{before.text}{joint}{after.text}”", (Edit(hyphen.start, hyphen.end, joint),))
    return Advice(kind, Suggestion("needless-hyphen", before.start, after.end, message, (fix,)))


def _on_mark(sentence: ParsedSentence, mark: Token, label: str) -> Advice | None:
    if not 0 < mark.index < len(sentence.tokens) - 1 or sentence.tokens[mark.index + 1].start == mark.end:
        return None
    name, other = _MARK_NAMES[mark.text], labels.label_word(label)
    if label == labels.DELETE:
        fix = Fix(f"Delete the {name}", (Edit(mark.start, mark.end, ""),))
        if mark.text != ",":
            return _advice("delete-mark", "punctuation", mark, f"The sentence runs on, so it needs no {name}.", fix)
        role = needless_comma_role(sentence, mark)
        return _advice(f"delete-comma/{role}", "needless-comma", mark, NEEDLESS_COMMA_MESSAGES[role], fix)
    if other not in _MARK_NAMES:
        return None
    message = {
        ";": "Two complete statements meet here. A semicolon or a full stop should separate them.",
        ":": "What follows explains or lists what came before, so a colon fits here.",
        ",": f"What follows cannot stand alone, so a comma fits better than a {name}.",
    }[other]
    fix = Fix(f"Use a {_MARK_NAMES[other]}", (Edit(mark.start, mark.end, other),))
    return _advice("replace-mark", "punctuation", mark, message, fix)


def _on_order(sentence: ParsedSentence, token: Token) -> Advice | None:
    after = sentence.tokens[min(token.index + 1, len(sentence.tokens) - 1)]
    if after is token or not (token.text + after.text).isalpha() or not (token.text + after.text).islower():
        return None
    edits = (Edit(token.start, token.end, after.text), Edit(after.start, after.end, token.text))
    order = f"“{after.text} {token.text}”"
    fixes = (Fix(f"Write {order}", edits),)
    return Advice("swap", Suggestion("word-order", token.start, after.end, f"The usual order is {order}.", fixes))


def _on_case(sentence: ParsedSentence, token: Token, label: str) -> Advice | None:
    earlier, later = sentence.tokens[: token.index], sentence.tokens[token.index + 1 : token.index + 3]
    is_label = any(one.text == REFERENCE for one in later) or any(one.tag == "CD" for one in later[:1])
    if is_label or not any(one.text.isalnum() or one.text in STAND_INS for one in earlier):
        return None
    if earlier[-1].text in ':.?!“‘"' or (earlier[-1].text == ")" and earlier[0].text == "("):
        return None  # what follows a colon or a label such as "(Top)" may start afresh
    entry = look_up(token.text)
    if label == labels.LOWER and token.text.istitle() and entry.is_standard:
        word, message = token.lower, f"“{token.text}” is not a name here, so it takes no capital."
    elif label == labels.CAPITALIZE and token.text.islower() and entry.capitalized_documents:
        word, message = token.text.capitalize(), f"“{token.text}” is a name or comes from one, so it takes a capital."
    else:
        return None
    fix = Fix(f"Write “{word}”", (Edit(token.start, token.start + 1, word[0]),))
    return _advice(label, "capitalization", token, message, fix)


def _on_form(token: Token, label: str) -> Advice | None:
    kind = label
    if label in (labels.SINGULAR, labels.PLURAL):
        rule, word = "noun-number", inflect(token.text, "NN" if label == labels.SINGULAR else "NNS")
        message = f"This noun should probably be {label}: “{word}”."
    elif label == labels.OTHER_PERSON:
        rule, word = "agreement", other_person(token.text)
        message = f"The verb does not agree with its subject in number. Write “{word}”."
    elif label in labels.VERB_FORMS:
        kind, rule, word = "verb-form", "verb-form", inflect(token.text, label)
        message = f"This place calls for the verb's {_VERB_FORM_NAMES[label]}: “{word}”."
    elif label in (labels.ADVERB, labels.ADJECTIVE):
        kind, rule, word = "word-form", "word-form", (adverb_of if label == labels.ADVERB else adjective_of)(token.text)
        message = f"This place calls for the {label}: “{word}”."
    else:
        return None
    return _replacement(kind, rule, token, word, message) if word and word != token.text else None


def _on_choice(token: Token, word: str) -> Advice | None:
    if word in _MARK_NAMES or (token.tag.startswith("NN") and word in labels.PREPOSITIONS and token.lower != "form"):
        return None
    word = match_case(word, token.text)
    if word.lower() in labels.PREPOSITIONS and token.tag in ("IN", "TO", "RP"):
        return _replacement("preposition", "preposition", token, word, f"The usual preposition here is “{word}”.")
    if word.lower() in labels.RELATIVES:
        aside = (token.lower, word) == ("that", "which")
        message = "A clause that is set off by a comma starts with “which”." if aside else f"Use “{word}” here."
        return _replacement("relative", "that-which", token, word, message)
    if word.lower() in labels.DEMONSTRATIVES:
        message = f"“{token.text}” does not agree with its noun in number. Write “{word}”."
        return _replacement("demonstrative", "agreement", token, word, message)
    message = f"“{token.text}” is easily confused with “{word}”, which fits better here."
    return _replacement("confused", "confused-word", token, word, message)


def _replacement(kind: str, rule: str, token: Token, word: str, message: str) -> Advice:
    return _advice(kind, rule, token, message, Fix(f"Write “{word}”", replace_word(token, word)))


def _advice(kind: str, rule: str, token: Token, message: str, fix: Fix) -> Advice:
    return Advice(kind, Suggestion(rule, token.start, token.end, message, (fix,)))
