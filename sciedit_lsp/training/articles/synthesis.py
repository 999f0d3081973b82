"""Wrong articles, put into clean sentences."""

import random
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from sciedit_lsp.checks.articles.advice import fixes
from sciedit_lsp.checks.articles.candidates import find_candidates
from sciedit_lsp.checks.articles.corpus_statistics import wordings
from sciedit_lsp.checks.articles.noun_phrases import Article, NounPhrase
from sciedit_lsp.edits import apply_edits
from sciedit_lsp.language.ngrams import START, word_ngrams
from sciedit_lsp.language.sentence import ParsedSentence, Sentence
from sciedit_lsp.training.articles.marked import MarkedSentence, mark
from sciedit_lsp.training.datasets.edited import EditedSentence

if TYPE_CHECKING:
    from sciedit_lsp.language.parser import Parser

# How readily writers put a wrong article for the right one, relative to the mean. The proportions are those of the
# editors' corrections in the development parts of AESW and CoNLL-2013.
_PRONENESS = {
    Article.A: {Article.NONE: 2.0, Article.THE: 0.6},
    Article.THE: {Article.NONE: 1.2, Article.A: 0.1},
    Article.NONE: {Article.THE: 1.1, Article.A: 0.2},
}
_PRONENESS_OF_SYMBOLS = 0.1  # few writers put an article before a bare formula
_AS_GOOD_WITHIN = 1.0  # in the language model's log-probability


def with_wrong_articles(
    sentences: Sequence[ParsedSentence], rate: float, generator: random.Random, parser: "Parser"
) -> list[MarkedSentence]:
    """About `rate` of the noun phrases get a wrong article. Changed sentences are parsed anew, as an author's are."""
    texts = [_faulty_text(sentence, rate, generator) for sentence in sentences]
    pairs = list(zip(texts, sentences, strict=True))
    changed = (EditedSentence(Sentence(text), (clean.sentence,)) for text, clean in pairs if text != clean.text)
    marked = iter(mark(changed, parser))
    return [MarkedSentence(clean, {}) if text == clean.text else next(marked) for text, clean in pairs]


def _faulty_text(sentence: ParsedSentence, rate: float, generator: random.Random) -> str:
    errors = _errors(sentence, rate, generator)
    return apply_edits(sentence.text, [edit for error in errors for edit in fixes(sentence, *error)[0].edits])


def _errors(sentence: ParsedSentence, rate: float, generator: random.Random) -> Iterator[tuple[NounPhrase, Article]]:
    for phrase in find_candidates(sentence, None):
        is_symbol = phrase.article is None and not phrase.head.text[0].isalpha()
        chance = generator.random() / rate / (_PRONENESS_OF_SYMBOLS if is_symbol else 1)
        for wrong, proneness in _PRONENESS[phrase.written].items():
            if 0 <= chance < proneness and not is_optional(sentence, phrase, wrong):
                yield phrase, wrong
            chance -= proneness


def is_optional(sentence: ParsedSentence, phrase: NounPhrase, other: Article) -> bool:
    """Whether the corpus has the wording with the other article too, and about as readily."""
    words = [token.text for token in sentence.tokens]
    left, right = [START, *words[: phrase.start]][-2:], words[phrase.first.index : phrase.first.index + 2]
    choices = wordings(left, right, is_name=phrase.first.tag.startswith("NNP"))
    trigrams = [choices[other][start : start + 3] for start in range(max(len(choices[other]) - 2, 1))]
    if not word_ngrams().counts(trigrams).all():
        return False
    scores = word_ngrams().log_probabilities(choices, whole_sentences=False)
    return bool(scores[other] > scores[phrase.written] - _AS_GOOD_WITHIN)
