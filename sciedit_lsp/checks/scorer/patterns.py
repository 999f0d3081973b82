"""The binary features that are patterns (15 to 25 and 29 to 46), each with the words that explain it to an author."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sciedit_lsp.checks.patterns import (
    agreement,
    capitals,
    contractions,
    formulas,
    indefinite_articles,
    labels,
    latin,
    numerals,
    repetition,
    verbs,
)
from sciedit_lsp.checks.patterns.neighbours import HYPHENS, after, before, touches_previous
from sciedit_lsp.language import wordnet
from sciedit_lsp.language.sentence import ParsedSentence, Token


class Pattern(NamedTuple):
    number: int
    name: str
    find: Callable[[ParsedSentence], Iterator[Token]]
    # States what is there, and so is true of every match. A pattern that rests on the parse, or that an author
    # could make nothing of, has none: it counts towards the probability but is never given as a reason.
    reason: str = ""


def _hyphenated_nouns(sentence: ParsedSentence) -> Iterator[Token]:
    for token in sentence.tokens:
        is_joiner = token.text in HYPHENS and touches_previous(sentence, token)
        if is_joiner and all(wordnet.is_noun(side(sentence, token).lower) for side in (before, after)):
            yield token


_CONTRACTION = "“{}” is a contraction."
_UNDOTTED = "“{}” lacks a dot."
_ABBREVIATION = "“{}” is an abbreviation."
_IN_WORDS = "“{}” has a number in words."

PATTERNS = (
    Pattern(15, "capital_van", capitals.capital_van, "“{}” has a capital."),
    Pattern(16, "lower_case_van", capitals.lower_case_van, "“{}” has no capital."),
    Pattern(17, "negative_contraction", contractions.negative_contractions, _CONTRACTION),
    Pattern(18, "is_or_us_contraction", contractions.is_or_us_contractions, _CONTRACTION),
    Pattern(19, "have_contraction", contractions.have_contractions, _CONTRACTION),
    Pattern(20, "had_or_would_contraction", contractions.had_or_would_contractions, _CONTRACTION),
    Pattern(21, "lower_case_start", capitals.lower_case_start, "It starts in lower case, with “{}”."),
    Pattern(22, "dot_after_formula", formulas.formulas_before_dots),
    Pattern(23, "decade_with_apostrophe", numerals.decades_with_apostrophe, "“{}” has an apostrophe."),
    Pattern(24, "lower_case_label", labels.lower_case_labels, "“{}” is in lower case before a number."),
    Pattern(25, "label_without_dot", labels.labels_without_dot, _UNDOTTED),
    Pattern(29, "hyphenated_nouns", _hyphenated_nouns),
    Pattern(30, "small_number_in_digits", numerals.small_numbers_in_digits, "“{}” has a small number in digits."),
    Pattern(31, "large_number_in_words", numerals.large_numbers_in_words, _IN_WORDS),
    Pattern(32, "hyphenated_number_words", numerals.hyphenated_number_words, _IN_WORDS),
    Pattern(33, "number_words_in_a_row", numerals.number_words_in_a_row, _IN_WORDS),
    Pattern(34, "article_against_sound", indefinite_articles.articles_against_sound),
    Pattern(35, "repeated_token", repetition.repeated_tokens),
    Pattern(36, "passive_mismatch", agreement.passive_mismatches),
    Pattern(37, "subject_verb_mismatch", agreement.subject_verb_mismatches),
    Pattern(38, "determiner_mismatch", agreement.determiner_mismatches),
    Pattern(39, "numeral_mismatch", agreement.numeral_mismatches),
    Pattern(40, "versus_without_dot", latin.versus_without_dot, _UNDOTTED),
    Pattern(41, "versus_with_dot", latin.versus_with_dot, _ABBREVIATION),
    Pattern(42, "id_est_without_dots", latin.id_est_without_dots, _UNDOTTED),
    Pattern(43, "id_est_with_dots", latin.id_est_with_dots, _ABBREVIATION),
    Pattern(44, "exempli_gratia_without_dots", latin.exempli_gratia_without_dots, _UNDOTTED),
    Pattern(45, "regularized_verb", verbs.regularized_verbs, "“{}” has the regular ending."),
    Pattern(46, "based_without_on", verbs.based_without_on, "“{}” stands without “on”."),
)


def first_matches(sentence: ParsedSentence) -> list[tuple[Pattern, Token]]:
    return [(pattern, token) for pattern in PATTERNS if (token := next(pattern.find(sentence), None))]
