import random
from itertools import pairwise

import pytest

from sciedit_lsp.checks.tagger import labels
from sciedit_lsp.language.derivation import adjective_of, adverb_of
from sciedit_lsp.language.inflection import inflect, other_person
from sciedit_lsp.language.parser import Parser
from sciedit_lsp.language.sentence import Sentence
from sciedit_lsp.training.tagger.synthesis import synthesize

CLEAN = [
    "However, the two-dimensional models of the flow, which are widely used, depend on a Gaussian kernel.",
    "These results can also be obtained by solving the nonlinear system in Section _REF_; it is faster than ours.",
    "Let _MATH_ be a compact set, and suppose that the function _MATH_ decreases rapidly _CITE_.",
]
UNDO = {
    labels.KEEP: lambda word: word,
    labels.DELETE: lambda word: "",
    labels.CLOSE_UP: lambda word: "",
    labels.LOWER: str.lower,
    labels.CAPITALIZE: str.capitalize,
    labels.SINGULAR: lambda word: inflect(word, "NN"),
    labels.PLURAL: lambda word: inflect(word, "NNS"),
    labels.OTHER_PERSON: other_person,
    labels.ADVERB: adverb_of,
    labels.ADJECTIVE: adjective_of,
    **{tag: lambda word, tag=tag: inflect(word, tag) for tag in labels.VERB_FORMS},
}


@pytest.fixture(scope="module")
def parser():
    return Parser()


def restored(words):
    tokens, swaps = [], []
    for word in words:
        if word.gap != labels.KEEP:
            tokens.append(labels.label_word(word.gap) or "-")
        if word.action == labels.SWAP:
            swaps.append(len(tokens))
        undo = UNDO.get(word.action, lambda text, word=word: labels.label_word(word.action) or text)
        tokens.append(undo(word.text))
    for index in swaps:
        tokens[index : index + 2] = tokens[index + 1], tokens[index]
    return "".join(tokens).lower()


@pytest.mark.parametrize("text", CLEAN)
def test_the_labels_lead_back_to_the_clean_sentence(parser, text):
    [sentence] = parser.parse([Sentence(text)])
    versions = [synthesize(sentence, random.Random(seed)) for seed in range(400)]
    assert {restored(words) for words in versions} == {text.replace(" ", "").lower()}
    assert len({" ".join(word.text for word in words) for words in versions}) > 50
    assert all(word.action in labels.ACTIONS and word.gap in labels.GAPS for words in versions for word in words)


def test_nothing_is_learned_of_the_punctuation_after_a_display(parser):
    [sentence] = parser.parse([Sentence("We obtain _MATHDISP_ where _MATH_ is given by _MATHDISP_")])
    for seed in range(50):
        words = synthesize(sentence, random.Random(seed))
        for word, after in pairwise(words):
            assert word.text != "_MATHDISP_" or after.gap is None
