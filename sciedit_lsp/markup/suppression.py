"""Comments that turn rules off: "sciedit: off", "on", "ignore-line" and "ignore-next-line", each for all or some."""

import re
from collections.abc import Iterator

from msgspec import Struct

from sciedit_lsp.markup.prose import Suppression

_DIRECTIVE = re.compile(
    r"""(?:%+|<!--)[ \t]*sciedit[ \t]*[:-][ \t]*
        (?P<action>off|on|disable|enable|(?:ignore|disable|off)[- ](?:next[- ])?line|next[- ]line)(?![\w]|-\w)
        (?P<rules>(?:[ \t,]+[a-z]+(?:-[a-z]+)*)*)""",
    re.VERBOSE,
)
_NEXT_LINE = re.compile(r"[^\n]*\s*([^\n]*)")


class Directive(Struct, frozen=True):
    start: int
    action: str
    rules: frozenset[str]  # empty for all


def directives_in(block: str, start: int, end: int) -> Iterator[Directive]:
    """The caller knows whether they stand in comments."""
    if block.find("sciedit", start, end) >= 0:
        for match in _DIRECTIVE.finditer(block, start, end):
            yield Directive(match.start(), match["action"], frozenset(match["rules"].replace(",", " ").split()))


def suppressions(source: str, directives: list[tuple[int, Directive]]) -> tuple[Suppression, ...]:
    found: list[Suppression] = []
    all_off, since = False, 0
    named: frozenset[str] = frozenset()  # the exceptions to `all_off`
    for offset, directive in [*sorted(directives, key=lambda pair: pair[0]), (len(source), Directive(0, "on", named))]:
        if directive.action.endswith("line"):
            found.append(Suppression(*_line(source, offset, is_next="next" in directive.action), directive.rules))
            continue
        if all_off or named:
            found.append(Suppression(since, offset, spared=named) if all_off else Suppression(since, offset, named))
        since, turns_off = offset, directive.action in ("off", "disable")
        if not directive.rules:
            all_off, named = turns_off, frozenset()
        else:
            named = named - directive.rules if turns_off == all_off else named | directive.rules
    return tuple(found)


def _line(source: str, offset: int, *, is_next: bool) -> tuple[int, int]:
    """The next line is the next one with anything on it."""
    match = _NEXT_LINE.match(source, offset)
    assert match
    if is_next:
        return match.span(1)
    end = source.find("\n", offset)
    return source.rfind("\n", 0, offset) + 1, end if end >= 0 else len(source)
