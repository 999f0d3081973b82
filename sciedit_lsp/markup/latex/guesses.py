"""Sensible readings of commands and environments that nobody has explained."""

import re

from sciedit_lsp.markup.latex.signatures import Signature, command_signature, environment_signature

_COMMANDS = [
    (re.compile(pattern), command_signature(notation))
    for pattern, notation in [
        (r"@|^(?:set|use|new|renew|define|declare|Declare|Set|print)[A-Za-z]{4}|(?i:todo|fixme)", "ignore"),
        (r"(?:label|index|setup|style|skip|sep|true|false|font|size|break|page|indent|rule|color)$", "ignore"),
        (r"^end[a-z]{3}", "nothing"),
        (r"(?i)cite", "citation"),
        (r"^(?:eqn?|page)ref", "reference"),
        (r"[A-Za-z]{2}[rR]efs?$", "named-reference"),
        (r"(?i)^(?:code|file|pkg|cmd|kbd|var|func|proglang)|(?:code|tt|inline)$", "code"),
        (r"(?i)(?:section|paragraph|heading|chapter)$", "break []{heading}"),
        (r"(?i)caption$", "[]{caption}"),
        (r"(?i)(?:note|comment)$", "[]{footnote}"),
    ]
]
_ENVIRONMENTS = [
    (re.compile(pattern, re.IGNORECASE), environment_signature(notation))
    for pattern, notation in [
        (r"code|verbatim|^lst|minted|^python|^shell|console|tikz|picture|diagram|biblio|quot|bnf|grammar", "skip"),
        (r"equation|eqn|^align|^d?math", "display"),
        (r"tabular|tblr", "table []{}"),
    ]
]
_INLINE_MARKUP = re.compile(r"\$[^$]*\$|\\(?:[A-Za-z]+|.)(?:\{[^{} ]*\})?|[{}\0]")
_WORD_PAIR = re.compile(r"[^\W\d_]{2}[,.:;]?[\s~]+[^\W\d_]|[^\W\d_][\s~]+[^\W\d_]{2}")
_NOT_TEXT = re.compile(r"[_^#=]|->")
_TEXT_MARKUP = re.compile(r"\\(?:begin|item|cite|ref|emph|[\[(])")


def guess_command(name: str) -> Signature | None:
    return next((signature for pattern, signature in _COMMANDS if pattern.search(name)), None)


def guess_environment(name: str) -> Signature | None:
    return next((signature for pattern, signature in _ENVIRONMENTS if pattern.search(name)), None)


def looks_like_prose(argument: str) -> bool:
    words = _INLINE_MARKUP.sub(" x ", argument[:400])
    is_list_of_options = _NOT_TEXT.search(words) and len(words.split()) < 8 * len(_NOT_TEXT.findall(words))
    return bool(_WORD_PAIR.search(words)) and not is_list_of_options


def looks_like_code(body: str) -> bool:
    """Running text cannot hold a bare underscore, and seldom holds an equals sign."""
    sample = body[:2000]
    words = _INLINE_MARKUP.sub(" ", sample)
    return not _TEXT_MARKUP.search(sample) and 15 * len(_NOT_TEXT.findall(words)) > len(words.split())
