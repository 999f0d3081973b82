"""markdown-it-py, made to say where in its input each piece of inline markup lies."""

from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from msgspec import Struct

_Rule = Callable[[StateInline, bool], bool]


class Mark(Struct):
    """Everything between marks is text."""

    kind: str  # "open", "close", "image", or the name of the parser's rule
    start: int
    end: int
    text: str = ""  # what an escape or entity stands for
    label_end: int = 0  # of an image


def parse_blocks(text: str) -> list[Token]:
    tokens: list[Token] = []
    _parser().block.parse(text, _parser(), {}, tokens)
    return tokens


def parse_inline(text: str) -> list[Mark]:
    marks: list[Mark] = []
    delimiters: list[tuple[Token, int]] = []
    tokens: list[Token] = []
    _parser().inline.parse(text, _parser(), {"marks": marks, "delimiters": delimiters, "tokens": tokens}, tokens)
    for token, at in delimiters:
        if token.nesting:  # of a double delimiter, the inner character carries the meaning
            width = len(token.markup)
            marks.append(Mark("open", at + 1 - width, at + 1) if token.nesting > 0 else Mark("close", at, at + width))
    return sorted(marks, key=lambda mark: mark.start)


def _recording(name: str, rule: _Rule) -> _Rule:
    def recorded(state: StateInline, silent: bool) -> bool:
        start = state.pos
        matched = rule(state, silent)
        if matched and not silent and state.tokens is state.env["tokens"]:
            _record(name, state, start)
        return matched

    return recorded


def _record(name: str, state: StateInline, start: int) -> None:
    marks, end = state.env["marks"], state.pos
    if name == "emphasis":
        state.env["delimiters"] += zip(state.tokens[start - end :], range(start, end), strict=True)
    elif name == "link":
        label_end = state.md.helpers.parseLinkLabel(state, start, True)
        if label_end == start + 1:
            marks.append(Mark("empty-link", start, end))
        else:
            marks += [Mark("open", start, start + 1), Mark("close", label_end, end)]
    elif name == "image":
        marks.append(Mark(name, start, end, label_end=state.md.helpers.parseLinkLabel(state, start + 1, False)))
    else:
        marks.append(Mark(name, start, end, state.tokens[-1].content if state.tokens else ""))


@cache
def _parser() -> MarkdownIt:
    # Without HTML blocks, the text between tags is read like any other.
    parser = MarkdownIt("commonmark", {"maxNesting": 50}).enable("table").disable(["html_block", "backticks"])
    parser.use(footnote_plugin, inline=False, move_to_end=False).disable("footnote_ref")
    rules: dict[str, _Rule] = {
        "emphasis": rules_inline.emphasis.tokenize,
        **{name: getattr(rules_inline, name) for name in "escape link image autolink html_inline entity".split()},
    }
    for name, rule in rules.items():
        parser.inline.ruler.at(name, _recording(name, rule))
    return parser
