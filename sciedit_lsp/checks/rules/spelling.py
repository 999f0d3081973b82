from collections import Counter
from collections.abc import Iterator, Sequence
from math import exp
from typing import TYPE_CHECKING

from msgspec.structs import replace

from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.rule import DocumentRule, Mention, Suggestion
from sciedit_lsp.checks.spelling.system_dictionaries import is_in_system_dictionary
from sciedit_lsp.edits import Edit, Fix
from sciedit_lsp.language.sentence import ParsedSentence

if TYPE_CHECKING:
    from sciedit_lsp.checks.spelling.misspellings import Doubt

_LEAST_LOG_ODDS = {"relaxed": 3.5, "standard": 1.5, "strict": 0.0}
# Each further use in the document speaks for a word: a lot if fingers would have to repeat a slip, less for a habit.
_EACH_REPEAT = {"slip": 6.0, "habit": 2.0, "real": 6.0}
_MOST_REPEATS = 3
_MOST_CONFIDENCE = 0.99


class Spelling(DocumentRule):
    """A word is misspelled, split in two or run into the next.

    An unknown word alone is no finding: it has to be close to a known word that is much likelier in its place.
    Acronyms, names, units, chemical names, new compounds, foreign phrases and terms that the document keeps using
    pass. So do the words of your dictionary and, where Enchant is installed, of its system and personal dictionaries.

    Before: The signal decays exponentialy with time.

    After: The signal decays exponentially with time.
    """

    name = "spelling"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        from sciedit_lsp.checks.spelling.misspellings import doubts

        for doubt in doubts(sentence):
            if doubt.log_odds > _LEAST_LOG_ODDS["strict"]:
                yield self._advice(sentence, doubt)
            else:
                yield Mention(doubt.token.start, doubt.token.end, doubt.token.lower)

    def judge(self, mentions: Sequence[tuple[int, Mention]], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        uses = Counter(mention.key.removesuffix("s") for _, mention in mentions)
        accepted = {word.lower().removesuffix("s") for word in options.dictionary | options.acronyms}
        for number, mention in mentions:
            if (suggestion := mention.suggestion) is None or (term := mention.key.removesuffix("s")) in accepted:
                continue
            doubt_needed = _EACH_REPEAT[mention.variant] * min(uses[term] - 1, _MOST_REPEATS)
            if suggestion.confidence < _confidence(_LEAST_LOG_ODDS[options.strictness] + doubt_needed):
                continue
            if mention.variant == "real" or not is_in_system_dictionary(mention.key):
                yield number, replace(suggestion, confidence=min(suggestion.confidence, _MOST_CONFIDENCE))

    def _advice(self, sentence: ParsedSentence, doubt: "Doubt") -> Mention:
        best = doubt.replacements[0]
        start, end = best.first.start, best.last.end
        written = sentence.text[start:end]
        fixes = tuple(
            Fix(f"Replace with “{found.text}”", (Edit(found.first.start, found.last.end, found.text),))
            for found in doubt.replacements
        )
        message = f"“{written}” looks misspelled. Did you mean “{best.text}”?"
        suggestion = Suggestion(self.name, start, end, message, fixes, _confidence(doubt.log_odds))
        return Mention(start, end, written.lower(), doubt.kind, suggestion)


def _confidence(log_odds: float) -> float:
    """Flattened, because the n-grams are surer of themselves than they should be."""
    return 1 / (1 + exp(-log_odds / 2))
