"""The scorer's features by name, and their columns. Model files use the names, so the columns are free to move."""

from typing import get_args

from sciedit_lsp.checks.options import Field
from sciedit_lsp.checks.scorer.patterns import PATTERNS
from sciedit_lsp.checks.tagger.tagging import SUMMARY_NAMES

FIELD_FEATURES = {field: f"field_{field.replace('-', '_')}" for field in get_args(Field)}

_NUMBERED = {
    1: "definite_articles",
    2: "pronouns",
    3: "subordinate_clauses",
    4: "verb_phrases",
    5: "noun_phrases",
    6: "tokens",
    7: "tree_height",
    8: "constituents",
    9: "words_not_in_corpus",
    10: "words_not_in_wordnet",
    11: "words_not_in_dictionary",
    12: "verb_forms_in_a_row",
    13: "dots",
    14: "dots_in_paragraph",
    **{pattern.number: pattern.name for pattern in PATTERNS},
    26: "has_word_not_in_dictionary",
    27: "has_word_not_in_corpus",
    28: "has_word_not_in_wordnet",
    **dict(enumerate(FIELD_FEATURES.values(), start=47)),
    56: "average_word_length",
    57: "preposition_change_gain",
    58: "case_swap_gain",
    59: "token_unigram_likelihood",
    60: "tag_unigram_likelihood",
    61: "token_bigram_likelihood",
    62: "tag_bigram_likelihood",
    63: "token_trigram_likelihood",
    64: "tag_trigram_likelihood",
    65: "hidden_markov_likelihood",
    66: "least_tag_trigram_likelihood",
    67: "least_tag_bigram_likelihood",
    68: "least_tag_unigram_likelihood",
    69: "least_token_trigram_likelihood",
    70: "least_token_bigram_likelihood",
    71: "least_token_unigram_likelihood",
    72: "least_lexical_likelihood",
    73: "share_of_commas",
    74: "comma_after_phrase",
    75: "comma_before_phrase",
    76: "comma_within_phrase",
    77: "article_insertion_gain",
    78: "article_deletion_gain",
    79: "comma_after_tags_gain",
    80: "comma_after_words_gain",
    81: "comma_before_tags_gain",
    82: "comma_before_words_gain",
}
# Those of Remse et al.: feature n is in column n - 1.
PAPER_FEATURES = tuple(name for _, name in sorted(_NUMBERED.items()))

# What the other checks saw.
MOST_FAULTS = 3  # that a feature counts; more tell nothing new
RULE_FEATURES = ("rule_hits", "rule_confidence")
# The tagger's expected numbers of edits span orders of magnitude, and the small ones tell much.
LOGARITHMS = {name: f"log_{name}" for name in SUMMARY_NAMES if name.endswith("_edits") and "_log_" not in name}
PROPOSAL_FEATURES = (
    "expected_edits",
    "any_edit_log_odds",
    "expected_article_edits",
    *(LOGARITHMS.get(name, name) for name in SUMMARY_NAMES),
)
_OTHER_FEATURES = ("log_tokens", "displays", "lacks_final_stop")

FEATURES = (*PAPER_FEATURES, *RULE_FEATURES, *PROPOSAL_FEATURES, *_OTHER_FEATURES)
COLUMN = {name: column for column, name in enumerate(FEATURES)}

# Features that see the same faults share their weight, so a reason answers for a whole group of them.
GROUPS = {
    "rules": RULE_FEATURES,
    "proposals": PROPOSAL_FEATURES,
    "length": ("tokens", "log_tokens", "constituents", "noun_phrases", "verb_phrases", "tree_height"),
    **{pattern.name: (pattern.name,) for pattern in PATTERNS if pattern.reason},
}
