"""A faulty version of a clean sentence, labelled with the way back."""

import random

from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.language.tokens import DISPLAY
from sciedit_lsp.training.tagger.draft import Draft, Word
from sciedit_lsp.training.tagger.errors.articles import add_article_errors
from sciedit_lsp.training.tagger.errors.capitals import add_capital_errors
from sciedit_lsp.training.tagger.errors.hyphens import add_hyphen_errors
from sciedit_lsp.training.tagger.errors.inflections import add_inflection_errors
from sciedit_lsp.training.tagger.errors.punctuation import add_punctuation_errors
from sciedit_lsp.training.tagger.errors.small_words import add_small_word_errors

_ERRORS = (
    add_hyphen_errors,
    add_punctuation_errors,
    add_article_errors,
    add_inflection_errors,
    add_capital_errors,
    add_small_word_errors,
)
_CARELESSNESS = (0.5, 1.0, 1.0, 1.4)


def synthesize(sentence: ParsedSentence, generator: random.Random) -> list[Word]:
    draft = Draft(sentence, generator, carelessness=generator.choice(_CARELESSNESS))
    for add_errors in generator.sample(_ERRORS, len(_ERRORS)):
        add_errors(draft)
    return _repair_displays(draft.words(), generator)


def _repair_displays(words: list[Word], generator: random.Random) -> list[Word]:
    """Displays in the corpus have lost their punctuation. Some get it back, and nothing is learned of it."""
    repaired = []
    for word, after in zip(words, [*words[1:], None], strict=True):
        repaired.append(word)
        if word.text != DISPLAY:
            continue
        if after and after.text in ",.;":
            after.action = after.gap = None
        elif (after is None or after.text.lower() in ("where", "which", "and", "with")) and generator.random() < 0.6:
            repaired.append(Word("," if after else ".", False, None, None))
        elif after and after.gap == "keep":
            after.gap = None
    return repaired
