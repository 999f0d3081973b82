"""Rules that take their standard from the document itself."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace

from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.rule import DocumentRule, Mention, Related, Suggestion

Numbered = tuple[int, Mention]  # with its sentence's number


def by_key(mentions: Sequence[Numbered]) -> dict[str, list[Numbered]]:
    groups = defaultdict(list)
    for numbered in mentions:
        groups[numbered[1].key].append(numbered)
    return groups


def advice(mentions: Sequence[Numbered]) -> list[tuple[int, Suggestion]]:
    return [(number, mention.suggestion) for number, mention in mentions if mention.suggestion]


def is_habit(mentions: Sequence[Numbered], at_least: int) -> bool:
    """Whether the mentions that carry a suggestion are so many that they are the author's choice."""
    count = len(advice(mentions))
    return count >= at_least and 2 * count > len(mentions)


def usual(mentions: Sequence[Numbered], style_of: Callable[[str], Hashable] = str) -> Numbered:
    """The first mention in the commonest style. The style that came first wins a tie."""
    styles = [style_of(mention.variant) for _, mention in mentions]
    return mentions[styles.index(Counter(styles).most_common(1)[0][0])]


def linked(suggestion: Suggestion, other: Numbered, message: str = "The document's usual form") -> Suggestion:
    number, mention = other
    return replace(suggestion, related=Related(number, mention.start, mention.end, message))


class ConventionRule(DocumentRule):
    """A convention that some house styles set aside. Mentions that break it carry a suggestion; the others keep it."""

    habit_from: ClassVar[int] = 5

    def judge(self, mentions: Sequence[Numbered], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        for group in by_key(mentions).values():
            if options.strictness == "strict" or not is_habit(group, self.habit_from):
                yield from advice(group)


class ChoiceRule(DocumentRule):
    """A free choice between two variants. Each mention carries the suggestion that turns it into the other one."""

    wins_ties: ClassVar[str]

    def judge(self, mentions: Sequence[Numbered], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        for group in by_key(mentions).values():
            model = usual(sorted(group, key=lambda pair: pair[1].variant != self.wins_ties))
            others = [numbered for numbered in group if numbered[1].variant != model[1].variant]
            yield from ((number, linked(suggestion, model)) for number, suggestion in advice(others))
