from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import exp, inf
from typing import TYPE_CHECKING

from msgspec.structs import replace

from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.rule import DocumentRule, Mention, Related, Suggestion
from sciedit_lsp.checks.spelling.own_terms import LEAST_USES, SHORTEST_TERM, mistyped_term
from sciedit_lsp.checks.spelling.places import is_plain_prose
from sciedit_lsp.checks.spelling.system_dictionaries import is_in_system_dictionary
from sciedit_lsp.edits import Edit, Fix
from sciedit_lsp.language.inflection import match_case
from sciedit_lsp.language.lexicon import look_up
from sciedit_lsp.language.sentence import ParsedSentence

if TYPE_CHECKING:
    from sciedit_lsp.checks.spelling.misspellings import Doubt

_LEAST_LOG_ODDS = {"relaxed": 4.5, "standard": 2.2, "strict": 0.0}
# Each further use in the document speaks for a word: a lot if fingers would have to repeat a slip, less for a habit.
_FOR_USES = {"slip": (0.0, 8.0, inf), "real": (0.0, 6.0, inf), "habit": (0.0, 2.0, 3.5, 4.5)}
_MOST_CONFIDENCE, _OWN_TERM_CONFIDENCE = 0.99, 0.85
_NEW = "new"  # a word that no list has and that resembles none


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
            token = doubt.token
            if doubt.log_odds > _LEAST_LOG_ODDS["strict"]:
                yield self._advice(sentence, doubt)
            else:
                is_new = len(token.text) >= SHORTEST_TERM and not any(look_up(token.text))
                yield Mention(token.start, token.end, token.text, _NEW * (is_new and is_plain_prose(sentence, token)))

    def judge(self, mentions: Sequence[tuple[int, Mention]], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        uses: defaultdict[str, list[tuple[int, Mention]]] = defaultdict(list)
        for placed in mentions:
            uses[_term(placed[1].key)].append(placed)
        kept: dict[str, tuple[int, Mention]] = {}  # the terms that the document keeps using, each with its first place
        reported: list[tuple[int, Mention, Suggestion]] = []
        accepted = {_term(word) for word in options.dictionary | options.acronyms}
        for term, places in uses.items():
            if term not in accepted and _is_misspelled([mention for _, mention in places], options):
                reported += [(number, mention, mention.suggestion) for number, mention in places if mention.suggestion]
            elif len(places) >= LEAST_USES and term.isalpha():
                kept.update((placed[1].key.lower(), placed) for placed in reversed(places))

        terms = tuple(sorted(kept))
        for term, [(number, mention), *others] in uses.items():
            is_lone_new_word = mention.variant == _NEW and not others and term not in accepted
            if is_lone_new_word and (meant := mistyped_term(mention.key.lower(), terms)):
                reported.append((number, mention, self._own_term(mention, *kept[meant])))

        for number, mention, suggestion in reported:
            if mention.variant == "real" or not is_in_system_dictionary(mention.key):
                yield number, replace(suggestion, confidence=min(suggestion.confidence, _MOST_CONFIDENCE))

    def _advice(self, sentence: ParsedSentence, doubt: "Doubt") -> Mention:
        edits = [Edit(found.first.start, found.last.end, found.text) for found in doubt.replacements]
        start, end = edits[0].start, edits[0].end
        suggestion = self._suggestion(sentence.text[start:end], edits, _confidence(doubt.log_odds))
        return Mention(start, end, sentence.text[start:end], doubt.kind, suggestion)

    def _own_term(self, mention: Mention, number: int, term: Mention) -> Suggestion:
        edit = Edit(mention.start, mention.end, match_case(term.key.lower(), mention.key))
        related = Related(number, term.start, term.end, f"“{term.key}” is written here")
        return replace(self._suggestion(mention.key, [edit], _OWN_TERM_CONFIDENCE), related=related)

    def _suggestion(self, written: str, edits: list[Edit], confidence: float) -> Suggestion:
        fixes = tuple(Fix(f"Replace with “{edit.text}”", (edit,)) for edit in edits)
        message = f"“{written}” looks misspelled. Did you mean “{edits[0].text}”?"
        return Suggestion(self.name, edits[0].start, edits[0].end, message, fixes, confidence)


def _term(word: str) -> str:
    return word.lower().removesuffix("s")


def _is_misspelled(uses: list[Mention], options: CheckOptions) -> bool:
    """All uses of a word share one verdict, which the middle one by confidence decides."""
    middle = sorted(uses, key=lambda use: use.suggestion.confidence if use.suggestion else 0)[len(uses) // 2]
    if middle.suggestion is None:
        return False
    needed = _LEAST_LOG_ODDS[options.strictness] + _FOR_USES[middle.variant][: len(uses)][-1]
    return middle.suggestion.confidence > _confidence(needed)


def _confidence(log_odds: float) -> float:
    """Flattened, because the n-grams are surer of themselves than they should be."""
    return 1 / (1 + exp(-log_odds / 2))
