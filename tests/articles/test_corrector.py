import random
import subprocess
import sys

import pytest

from sciedit_lsp.checks.articles.corrector import ArticleCorrector
from sciedit_lsp.checks.articles.features import feature_keys
from sciedit_lsp.checks.articles.noun_phrases import find_noun_phrases
from sciedit_lsp.edits import apply_edits
from sciedit_lsp.language.parser import Parser
from sciedit_lsp.language.sentence import Sentence

PARSER, CORRECTOR = Parser(), ArticleCorrector()


def parse(text):
    return PARSER.parse([Sentence(text)])[0]


@pytest.mark.parametrize(
    ("text", "kind", "fixed"),
    [
        ("We propose new method for this task.", "insert-a", "We propose a new method for this task."),
        ("This is one-sided test of the hypothesis.", "insert-a", "This is a one-sided test of the hypothesis."),
        ("Let X be SVM classifier.", "insert-a", "Let X be an SVM classifier."),
        ("The Table 2 shows the results.", "delete-the", "Table 2 shows the results."),
        ("An information about the surface is scarce.", "delete-a", "Information about the surface is scarce."),
    ],
)
def test_it_works_without_the_tagger(text, kind, fixed):
    best = next(CORRECTOR.propose(parse(text), None))
    assert (best.kind, apply_edits(text, best.suggestion.fixes[0].edits)) == (kind, fixed)
    assert best.lead > 0


def test_phrases_with_another_determiner_are_no_candidates():
    sentence = parse("Our method gives the best results on this task in all large graphs.")
    assert [phrase.first.text for phrase in find_noun_phrases(sentence)] == ["best", "large"]


def test_the_sparse_features_do_not_show_the_article():
    sentences = [parse(f"We propose {article}new method.") for article in ("a ", "the ", "")]
    a, the, none = (feature_keys(sentence, find_noun_phrases(sentence)).tolist() for sentence in sentences)
    assert a == the == none


def test_any_jumble_of_words_gets_proposals_that_fit_it():
    generator = random.Random(0)
    words = "a an the A The model models is of _MATH_ _MATHDISP_ _REF_ - “ ” ( ) , . 's 3 all new é 数".split()
    texts = [
        "".join(generator.choice(words) + generator.choice(["", " ", " ", " "]) for _ in range(length)).strip()
        for length in list(range(12)) * 40
    ]
    proposals = [
        (one.text, found) for one in PARSER.parse(list(map(Sentence, texts))) for found in CORRECTOR.propose(one)
    ]
    assert proposals
    for text, proposal in proposals:
        assert 0 <= proposal.suggestion.start < proposal.suggestion.end <= len(text)
        assert 0 <= proposal.suggestion.confidence <= 1
        assert all(apply_edits(text, fix.edits) != text for fix in proposal.suggestion.fixes)


def test_loading_the_corrector_imports_no_training_library():
    script = """
import sys
from sciedit_lsp.checks.articles.corrector import ArticleCorrector
ArticleCorrector()
print([name for name in ("sklearn", "scipy", "deap") if name in sys.modules])
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.strip() == "[]"
