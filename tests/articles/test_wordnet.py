import pytest

from sciedit_lsp.errors import InputError
from sciedit_lsp.language.wordnet import is_known, is_noun, noun_sense
from sciedit_lsp.training.wordnet import build_wordnet


@pytest.mark.parametrize("word", ["theorem", "Theorems", "matrices", "converged", "ran", "larger", "rapidly"])
def test_inflected_words_are_known(word):
    assert is_known(word)


@pytest.mark.parametrize("word", ["", "teh", "_MATH_", "größe", "x" * 500, "zzzzz", "\ud800"])
def test_other_strings_are_unknown(word):
    assert not is_known(word)
    assert noun_sense(word) is None


def test_only_nouns_are_nouns():
    assert [is_noun(word) for word in ("mice", "studies", "rapidly", "converge")] == [True, True, False, False]


def test_a_noun_has_its_category_and_hypernyms():
    sense = noun_sense("dogs")
    assert sense.category == "animal"
    assert (sense.hypernyms[0], sense.hypernyms[-1]) == ("canine", "entity")


def test_a_folder_without_the_database_is_refused(tmp_path):
    with pytest.raises(InputError, match="WordNet database"):
        build_wordnet(tmp_path, tmp_path)
