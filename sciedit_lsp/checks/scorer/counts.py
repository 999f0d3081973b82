"""Features that count a sentence's words and phrases (1 to 13, 26 to 28, 56 and 73)."""

from collections.abc import Sequence
from itertools import groupby

from sciedit_lsp.checks.patterns.neighbours import in_compound
from sciedit_lsp.language import lexicon, wordnet
from sciedit_lsp.language.phrases import Phrase
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.language.tokens import STAND_INS

# Stop words are the function words, which WordNet lacks, and all words with this share of the corpus.
_STOP_WORD_SHARE = 1 / 50_000
_FUNCTION_TAGS = frozenset("CC DT IN MD PRP PRP$ WDT WP WP$ WRB".split())


def token_counts(sentence: ParsedSentence) -> dict[str, float]:
    tokens = sentence.tokens
    tags = [token.tag for token in tokens]
    lengths = [len(token.text) for token in tokens if token.text[0].isalnum() and token.text not in STAND_INS]
    runs = groupby([tag[:2] == "VB" for tag in tags])
    return {
        "definite_articles": sum([token.tag == "DT" for token in tokens if token.lower == "the"]),
        "pronouns": tags.count("PRP"),
        "tokens": len(tokens),
        "verb_forms_in_a_row": max([len(list(run)) for is_verb, run in runs if is_verb], default=0),
        "dots": sentence.text.removesuffix(".").count("."),
        "average_word_length": sum(lengths) / max(len(lengths), 1),
        "share_of_commas": sum([token.text == "," for token in tokens]) / len(tokens),
    }


def phrase_counts(phrases: Sequence[Phrase]) -> dict[str, float]:
    """`phrases` are all those of one sentence, the outermost first."""
    labels = [phrase.label for phrase in phrases]
    return {
        "subordinate_clauses": labels.count("SBAR"),
        "verb_phrases": labels.count("VP"),
        "noun_phrases": labels.count("NP"),
        "tree_height": phrases[0].height,
        "constituents": len(phrases),
    }


def unknown_word_counts(sentence: ParsedSentence, corpus_counts: Sequence[int], corpus_size: int) -> dict[str, float]:
    """`corpus_counts` says how often the corpus has each token."""
    limit = corpus_size * _STOP_WORD_SHARE
    rare = [token for token, count in zip(sentence.tokens, corpus_counts, strict=True) if count < limit]
    words = [token for token in rare if token.text.isalpha() and token.tag not in _FUNCTION_TAGS]
    plain = [token.lower for token in words if not in_compound(sentence, token)]
    unknown = {
        "corpus": sum(not corpus_counts[token.index] for token in rare),
        "wordnet": sum(not wordnet.is_known(word) for word in plain),
        "dictionary": sum(not lexicon.is_american(word) for word in plain),
    }
    features: dict[str, float] = {}
    for source, count in unknown.items():
        features[f"words_not_in_{source}"], features[f"has_word_not_in_{source}"] = count, count > 0
    return features
