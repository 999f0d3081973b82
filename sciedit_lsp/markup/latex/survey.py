"""A quick look at a whole file for what bears on other parts of it and on other files."""

import re
from functools import lru_cache, reduce

from msgspec import Struct

from sciedit_lsp.markup.foreign import names_english
from sciedit_lsp.markup.latex.definitions import DEFINING_COMMANDS, Definition, read_definition
from sciedit_lsp.markup.latex.masking import COMMENT_PATTERN
from sciedit_lsp.markup.latex.structure import Structure

_INCLUDING = "input include subfile subfileinclude loadglsentries InputIfFileExists".split()
_IMPORTING = "import subimport inputfrom subinputfrom includefrom subincludefrom".split()
_LOADING = {"usepackage": ".sty", "RequirePackage": ".sty", "documentclass": ".cls", "LoadClass": ".cls"}
_SETTING_LANGUAGE = ("setmainlanguage", "setdefaultlanguage")
_BABEL_SWITCHES = "activeacute activegrave base KeepShorthandsActive nocase noconfigs showlanguages silent".split()
_NAMES = sorted({*DEFINING_COMMANDS, *_INCLUDING, *_IMPORTING, *_LOADING, *_SETTING_LANGUAGE, "iffalse"})
_VERBATIM = r"verbatim|Verbatim|lstlisting|minted|comment|filecontents|alltt"
_OF_INTEREST = re.compile(
    rf"\\(?=\w\w\w)(?:(?P<name>{'|'.join(_NAMES)})(?![A-Za-z@])"
    rf"|begin ?\{{(?P<begin>document|(?:{_VERBATIM})\*?)\}}|end ?\{{document\}})"
)
_IN_COMMENT_OR_VERB = re.compile(r"(?<!\\)(?:\\\\)*%|\\(?:verb\*?|lstinline)(\W)(?:(?!\1).)*\Z")
_PATHS = re.compile(r"\*?\s*(?:\[([^\]]{0,999})\]\s*)?\{([^{}]{1,999})\}(?:\s*\{([^{}]{1,999})\})?| +([^\s{}\\%]+)")
_COMMENTS = re.compile(rf"\\[\\%]|{COMMENT_PATTERN}")
_CONDITIONAL = re.compile(r"\\(?:if(?!f\b|thenelse)[A-Za-z]*|else|fi)(?![A-Za-z])")
_ROOT = re.compile(r"^\W{0,9}%\s*!\s*TEX\s+root\s*=[ \t]*(.*\S)", re.IGNORECASE | re.MULTILINE)
_GROUP = reduce(lambda inner, _: rf"\{{(?:[^{{}}\\%]++|\\.|%[^\n]*+|{inner})*+\}}", range(12), "(?!)")
_DEFINITION = re.compile(
    rf"[^{{}}\n]{{0,100}}+(?:(?:\s|%[^\n]*+)*+(?:{_GROUP}|\[[^\]]{{0,999}}+\])){{1,6}}+", re.DOTALL
)
_REST_OF_LINE = re.compile(r".{0,200}")
_LONGEST_DEFINITION = 20_000
_LOOK_BACK = 500


class Include(Struct, frozen=True):
    command: str
    folder: str  # that of \import
    name: str
    in_preamble: bool


class Survey(Struct, frozen=True):
    entries: list[Definition | Include]  # in the file's order
    body: tuple[int, int]  # between \begin{document} and \end{document}, or else the whole file
    is_root: bool
    named_root: str | None
    is_foreign: bool  # by the main language of babel or polyglossia


def survey(source: str) -> Survey:
    entries: list[Definition | Include] = []
    root = _ROOT.search(source, 0, 3000)
    named_root, is_root = root[1].strip('"') if root else None, False
    begin, end, position = 0, len(source), 0
    unclosed: set[str] = set()
    language = ""
    while match := _OF_INTEREST.search(source, position):
        start, position = match.span()
        line = source.rfind("\n", max(start - _LOOK_BACK, 0), start) + 1 or max(start - _LOOK_BACK, 0)
        name = match["name"]
        if line < start and _IN_COMMENT_OR_VERB.search(source, line, start):
            continue
        if name in DEFINING_COMMANDS:
            definitions, length = _definitions(name, _definition_text(source, position))
            entries += definitions
            position += length
        elif name == "iffalse" or match["begin"] not in (None, "document"):
            if match[0] not in unclosed:
                closer = (
                    _after_false_branch(source, position)
                    if name
                    else source.find(f"\\end{{{match['begin']}}}", position)
                )
                if closer < 0:
                    unclosed.add(match[0])
                position = max(position, closer)
        elif match["begin"]:
            if not begin:
                begin = position
                entries = [_in_preamble(entry) for entry in entries]
        elif name is None:
            if not source[line:start].strip():
                end = start
                break
        elif paths := _PATHS.match(source, position):
            if name == "documentclass" and paths[2] == "subfiles":
                named_root = named_root or paths[1]
            elif name in _SETTING_LANGUAGE:
                language = paths[2] or language
            elif name in _LOADING and paths[2] == "babel":
                language = _main_language(paths[1] or "")
            else:
                is_root |= name == "documentclass"
                entries += _includes(name, paths)
    return Survey(entries, (begin, end), is_root, named_root, bool(language) and not names_english(language))


def _main_language(options: str) -> str:
    names = ["".join(option.split()) for option in _COMMENTS.sub("", options).split(",")]
    chosen = [name.removeprefix("main=") for name in names if name.startswith("main=")]
    return next(reversed(chosen or [name for name in names if name.isalpha() and name not in _BABEL_SWITCHES]), "")


def _in_preamble(entry: Definition | Include) -> Definition | Include:
    return Include(entry.command, entry.folder, entry.name, True) if isinstance(entry, Include) else entry


def _includes(command: str, paths: re.Match[str]) -> list[Include]:
    first = (paths[2] or paths[4]).strip()
    if command in _LOADING:
        names = _COMMENTS.sub("", first).split(",")
        return [Include(command, "", name.strip() + _LOADING[command], True) for name in names]
    if command in _IMPORTING:
        return [Include(command, first, paths[3].strip(), False)] if paths[3] else []
    return [Include(command, "", first.strip('"'), False)]


def _definition_text(source: str, start: int) -> str:
    """Enough to hold the definition. One whose braces never close gets its line, so that it hides no others."""
    limit = start + _LONGEST_DEFINITION
    match = _DEFINITION.match(source, start, limit) or _REST_OF_LINE.match(source, start, limit)
    return match[0] if match else ""


@lru_cache(maxsize=4096)
def _definitions(command: str, text: str) -> tuple[list[Definition], int]:
    masked = _COMMENTS.sub(lambda match: "\0" * len(match[0]) if match["comment"] else match[0], text)
    return read_definition(command, Structure(masked), 0)


def _after_false_branch(source: str, start: int) -> int:
    depth = 1
    for match in _CONDITIONAL.finditer(source, start):
        depth += {"\\fi": -1, "\\else": -(depth == 1)}.get(match[0], 1)
        if not depth:
            return match.end()
    return -1
