"""Which side of the Atlantic a document is on, and which of its words are not."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.rule import Mention
from sciedit_lsp.language.lexicon import Variant, spelling_variant

Placed = tuple[int, Mention]  # with its sentence's number

_OTHER_SIDE = {"american": "british", "british": "american", "ize": "ise", "ise": "ize"}
_TOLERATED = "tolerated "


class Departure(NamedTuple):
    sentence: int
    mention: Mention
    counterpart: str
    reason: str  # follows the word in a sentence
    example: Placed | None  # of the spelling that prevails


def usage_of(variant: Variant) -> str:
    """What a spelling is evidence of. "-ize" is none of dialect, because Oxford spelling has it too."""
    if variant.family == "ize":
        return "ize" if variant.dialect == "american" else "ise"
    return _TOLERATED * variant.tolerated + variant.dialect


def departures(mentions: Sequence[Placed], options: CheckOptions) -> Iterator[Departure]:
    """Each mention has its word as key, and the word's usage as variant."""
    uses: defaultdict[str, list[Placed]] = defaultdict(list)
    accepted = {word.lower() for word in options.dictionary}
    for placed in mentions:
        uses[placed[1].variant].append(placed)
    firsts = {placed[1].key.lower(): placed for placed in reversed(mentions)}
    for usage, reason, examples in _verdicts(uses, options):
        for number, mention in uses[usage]:
            if (variant := spelling_variant(mention.key)) and mention.key.lower() not in accepted:
                twin = firsts.get(variant.counterpart)
                if twin or not usage.startswith(_TOLERATED):
                    yield Departure(number, mention, variant.counterpart, reason, twin or next(iter(examples), None))


def _verdicts(uses: dict[str, list[Placed]], options: CheckOptions) -> Iterator[tuple[str, str, list[Placed]]]:
    """Each usage that has to go, with the reason and the places that show it."""
    ending = _majority({usage: uses[usage] for usage in ("ize", "ise")})
    votes = {"american": uses["american"], "british": uses["british"] + (uses["ise"] if ending == "ise" else [])}
    if not any(votes.values()):
        votes = {dialect: uses[_TOLERATED + dialect] for dialect in votes}
    dialect: str
    if options.dialect != "auto":
        dialect, ground = options.dialect, "the dialect is set to {}"
    else:
        is_tied = len(votes["american"]) == len(votes["british"])
        dialect = "american" if is_tied and ending == "ize" else _majority(votes)
        ground = "this document uses {} spelling elsewhere" if is_tied else "this document is mostly {}"

    other = _OTHER_SIDE[dialect]
    reason = f"is {other.title()} spelling, but {ground.format(dialect.title())}"
    yield from ((usage, reason, votes[dialect]) for usage in (other, _TOLERATED + other))
    if dialect == "american" and (votes[dialect] or options.dialect == dialect):
        yield "ise", reason, votes[dialect]
    else:
        yield (
            _OTHER_SIDE[ending],
            f"is spelled with -{_OTHER_SIDE[ending]}, but this document uses -{ending}",
            uses[ending],
        )


def _majority(votes: dict[str, list[Placed]]) -> str:
    """Of two equals, the one that the author used first."""
    return min(votes, key=lambda side: (-len(votes[side]), min(((n, m.start) for n, m in votes[side][:1]), default=())))
