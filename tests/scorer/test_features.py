"""The 82 features of Remse et al., on the shipped parser and, where the value is a formula, on counts made here."""

import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sciedit_lsp.checks.scorer.document import feature_matrix
from sciedit_lsp.checks.scorer.features import COLUMN, FEATURES, PAPER_FEATURES
from sciedit_lsp.checks.scorer.likelihoods import SyntaxLikelihoods, token_likelihoods
from sciedit_lsp.checks.scorer.measurer import Measurer
from sciedit_lsp.checks.scorer.syntax_models import CONSTITUENTS, TAGS
from sciedit_lsp.language.parser import Parser
from sciedit_lsp.language.phrases import phrase_tree
from sciedit_lsp.language.sentence import ParsedSentence, Sentence, Token
from sciedit_lsp.training.datasets.plain_text import plain_sentence, plain_sentences
from sciedit_lsp.training.ngrams import count_ngrams
from sciedit_lsp.training.scorer.syntax_counts import count_syntax

PARSER, MEASURER = Parser(), Measurer()


def rows(sentences, field=None):
    return feature_matrix([MEASURER.measure(parsed, (), (), {}) for parsed in PARSER.parse(sentences)], field, {})


def feature(number, text):
    return rows([plain_sentence(text)])[0, number - 1]


def tagged(text):
    """Each token is word/TAG/dependency/head."""
    fields = [token.split("/") for token in text.split()]
    tokens = [Token(i, w, w.lower(), 0, 0, tag, dep, int(head), "") for i, (w, tag, dep, head) in enumerate(fields)]
    return ParsedSentence(Sentence(text), tokens)


def test_there_are_82_features_in_the_order_of_the_paper():
    assert len(PAPER_FEATURES) == 82
    assert len(set(FEATURES)) == len(FEATURES)
    assert [COLUMN[name] + 1 for name in ("tokens", "field_astrophysics", "comma_before_words_gain")] == [6, 47, 82]


@pytest.mark.parametrize(
    ("number", "text", "value"),
    [
        (1, "The proof of the lemma uses a trick.", 2),
        (2, "We show that it holds.", 2),
        (3, "We show that it holds.", 1),
        (4, "We show that it holds.", 2),
        (5, "The proof uses a trick.", 2),
        (6, "We show that it holds.", 6),
        (7, "The proof uses a trick.", 3),
        (8, "The proof uses a trick.", 4),
        (9, "The blorptive snarfle converges.", 2),
        (10, "Whereas the blorptive series converges, H2O and snarfle-free ones do not.", 1),
        (11, "The harbour has a blorptive wall.", 2),
        (12, "It has been shown that this holds.", 3),
        (13, "See Fig. _REF_ and Eq. _REF_.", 2),
        (56, "We prove _MATH_ here.", 11 / 3),
        (73, "Thus, we stop.", 1 / 5),
    ],
)
def test_counts(number, text, value):
    assert feature(number, text) == pytest.approx(value)


BINARY = {
    15: "We use the Van der Waals model.",
    16: "We use the van der Waals model.",
    17: "It doesn't hold.",
    18: "Let's prove it.",
    19: "We've proved it.",
    20: "We'd like a proof.",
    21: "the proof is short.",
    22: "This gives _MATH_.",
    23: "It began in the 1980's.",
    24: "See table _REF_ for more.",
    25: "See Fig _REF_ for more.",
    26: "The blorptive series converges.",
    27: "The blorptive series converges.",
    28: "The blorptive series converges.",
    29: "The time-scale is short.",
    30: "We ran 2 tests.",
    31: "We ran seventeen tests.",
    32: "We ran seventy-three tests.",
    33: "We ran fifty two tests.",
    34: "Take a open set.",
    35: "Take the the set.",
    36: "The system are assumed to be linear.",
    37: "The variables goes on changing.",
    38: "We study a new methods.",
    39: "We study three class of models.",
    40: "We plot time vs size.",
    41: "We plot time vs. size.",
    42: "It is even, ie. divisible by two.",
    43: "It is even, i.e. divisible by two.",
    44: "Take a prime, eg. seven.",
    45: "We builded a model.",
    46: "We use a rule based method.",
}


@pytest.mark.parametrize("number", range(15, 47))
def test_each_binary_feature_tells_its_sentence_from_a_plain_one(number):
    assert feature(number, BINARY[number]) == 1
    assert feature(number, "The method is based on a simple idea.") == 0


@pytest.mark.parametrize(
    ("number", "wrong", "right"),
    [
        (57, "The result depends of the size.", "The result depends on the size."),
        (58, "This is shown in the Following section.", "This is shown in the following section."),
        (66, "The of is proof short.", "The proof is short."),
        (75, "However the proof is short.", "However, the proof is short."),
        (77, "This is same as before.", "This is the same as before."),
        (78, "It follows from the these facts.", "It follows from these facts."),
        (80, "For example it fails.", "For example, it fails."),
    ],
)
def test_the_shipped_language_models_notice_errors(number, wrong, right):
    sign = -1 if number == 66 else 1
    assert sign * feature(number, wrong) > sign * feature(number, right)


def test_dots_are_summed_over_the_paragraph_or_else_the_neighbouring_lines():
    paragraphs = plain_sentences("See Fig. 1 here. It holds.") + plain_sentences("It holds. So does this.")
    assert rows(paragraphs)[:, 13].tolist() == [1, 1, 0, 0]
    lines = [plain_sentence("See Fig. 1 here."), *[plain_sentence("It holds.")] * 3]
    assert rows(lines)[:, 13].tolist() == [1, 1, 1, 0]


def test_the_field_sets_one_of_features_47_to_55():
    assert rows([plain_sentence("It holds.")], "mathematics")[0, 46:55].tolist() == [0, 0, 0, 0, 0, 0, 1, 0, 0]
    assert not rows([plain_sentence("It holds.")])[0, 46:55].any()


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["a", "A", "b", ",", "unseen"]), min_size=1, max_size=6))
def test_token_features_follow_the_formulas(words):
    corpus = [text.split() for text in ("A b , a", "a b a , b a", "A a b , b", "b A")]
    counts = Counter()
    for marked in (["<s>", *sentence, "</s>"] for sentence in corpus):
        counts.update(tuple(marked[i : i + n]) for n in (1, 2, 3) for i in range(len(marked) - n + 1))
    table = count_ngrams(corpus)
    total, size = map(int, table.totals)
    padded = ["<s>", *words, "</s>"]

    def log_p(word, context):
        return math.log(
            (counts[(*context, word)] + 0.1) / ((counts[tuple(context)] if context else total) + 0.1 * size)
        )

    def gain(new, old):
        return math.log((counts[tuple(new)] + 0.1) / (counts[tuple(old)] + 0.1))

    features, _ = token_likelihoods(words, table)
    places = range(1, len(words) + 1)
    for n, name in enumerate(("unigram", "bigram", "trigram")):
        each = [log_p(padded[i], padded[max(i - n, 0) : i]) for i in places]
        assert features[f"token_{name}_likelihood"] == pytest.approx(sum(each))
        assert features[f"least_token_{name}_likelihood"] == pytest.approx(min(each))
    ending = [padded[max(i - 2, 0) : i + 1] for i in places]
    trigrams = [padded[i : i + 3] for i in range(len(words))]
    assert features["case_swap_gain"] == pytest.approx(
        max(gain([*old[:-1], old[-1][0].swapcase() + old[-1][1:]], old) for old in ending)
    )
    assert features["comma_after_words_gain"] == pytest.approx(max(gain([*old[:2], ","], old) for old in trigrams))
    assert features["comma_before_words_gain"] == pytest.approx(max(gain([",", *old[1:]], old) for old in trigrams))


def test_syntax_features_follow_the_formulas():
    right = tagged("Sets/NNS/nsubj/1 differ/VBP/ROOT/1 from/IN/prep/1 the/DT/det/4 rest/NN/pobj/2")
    wrong = tagged("Sets/NNS/nsubj/1 differ/VBP/ROOT/1 to/IN/prep/1 rest/NN/pobj/2")
    models = SyntaxLikelihoods(count_syntax([right] * 3))
    features = models.of_tags(wrong)
    assert features["preposition_change_gain"] == pytest.approx(math.log(3.1 / 0.1))
    assert features["article_insertion_gain"] == pytest.approx(math.log(3.1 / 0.1))
    assert features["least_tag_bigram_likelihood"] == pytest.approx(math.log(0.1 / (3 + 0.1 * len(TAGS))))
    assert features["least_lexical_likelihood"] == pytest.approx(math.log(0.1 / (3 + 0.1 * 5)))
    assert models.of_tags(right)["article_deletion_gain"] == pytest.approx(math.log(0.1 / 3.1))


def test_a_comma_is_expected_after_a_phrase_that_had_one_in_the_corpus():
    models = SyntaxLikelihoods(count_syntax([tagged("Thus/RB/advmod/3 ,/,/punct/3 it/PRP/nsubj/3 holds/VBZ/ROOT/3")]))
    phrases = list(phrase_tree(tagged("Thus/RB/advmod/2 it/PRP/nsubj/2 holds/VBZ/ROOT/2")).walk())
    features, smoothing = models.of_phrases(phrases), 0.1 * len(CONSTITUENTS)
    assert features["comma_after_phrase"] == pytest.approx(math.log(1.1 / (1 + smoothing)))
    assert features["comma_within_phrase"] == pytest.approx(math.log(1.1 / (4 + smoothing)))


def test_phrases_are_projected_from_the_dependencies():
    (parsed,) = PARSER.parse([Sentence("We show that the method works on large graphs.")])
    words = [token.text for token in parsed.tokens]
    phrases = {(one.label, " ".join(words[one.start : one.end])) for one in phrase_tree(parsed).walk()}
    assert phrases >= {
        ("SBAR", "that the method works on large graphs"),
        ("NP", "the method"),
        ("VP", "works on large graphs"),
        ("PP", "on large graphs"),
    }


@pytest.mark.parametrize("text", [".", "_MATH_", "ß", "İ ŉ 🙂 \u0301", "-", "a", "of " * 400, "x" * 500])
def test_odd_sentences_have_finite_features(text):
    assert np.isfinite(rows([plain_sentence(text)])).all()
