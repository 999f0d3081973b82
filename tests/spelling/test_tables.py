import math
import random

import pytest

from sciedit_lsp.language.lexicon import is_american, is_british, is_known, spelling_variant
from sciedit_lsp.language.ngrams import END, START, NgramTable, word_ngrams
from sciedit_lsp.training.ngrams import count_ngrams


@pytest.fixture(scope="module")
def sentences():
    generator = random.Random(0)
    return [generator.choices("abcdef", [9, 6, 4, 2, 1, 1], k=generator.randint(1, 8)) for _ in range(300)]


def test_a_saved_table_has_the_true_counts(sentences, tmp_path):
    count_ngrams(sentences).save(tmp_path)
    ngrams = [["a"], ["z"], [START, "b"], ["a", "b"], ["c", END], ["a", "a", "b"], [END, START], ["a", "z", "a"]]
    marked = [[START, *sentence, END] for sentence in sentences]
    expected = [
        sum(tokens[place : place + len(ngram)] == ngram for tokens in marked for place in range(len(tokens)))
        for ngram in ngrams
    ]
    assert NgramTable.load(tmp_path).counts(ngrams).tolist() == expected


@pytest.mark.parametrize("context", [["a"], ["a", "b"], ["f", "e"], ["z", "z"]])
def test_the_next_tokens_probabilities_sum_to_one_after_pruning(sentences, context):
    table = count_ngrams(sentences, (2, 2, 3))
    before, *after = table.log_probabilities(
        [context, *([*context, token] for token in [*"abcdef", END])], whole_sentences=False
    )
    assert sum(math.exp(score - before) for score in after) == pytest.approx(1, abs=0.15)


def test_a_sentence_scores_the_same_in_any_batch():
    right, wrong = "It depends on the temperature .".split(), "It depends of the temperature .".split()
    together = word_ngrams().log_probabilities([wrong, right])
    assert together[1] == pytest.approx(word_ngrams().log_probabilities([right])[0])
    assert together[1] > together[0]


def test_the_word_lists_know_dialects_and_jargon():
    assert is_american("color") and not is_american("colour")
    assert is_british("colour") and not is_british("color")
    assert is_known("holomorphic") and not is_known("recieve")
    assert spelling_variant("manoeuvre").counterpart == "maneuver"
    assert spelling_variant("program") is None
