"""`textDocument/hover`: a flagged sentence's probability, the reasons for it, and the sentence corrected."""

import re

from lsprotocol import types

from sciedit_lsp.server.lines import Json
from sciedit_lsp.server.server import Server

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>&~$|#!@:]|(?<=www)\.")
_BACKTICKS = re.compile("`+")


def register(server: Server) -> None:
    @server.feature(types.TEXT_DOCUMENT_HOVER)
    async def hover(params: types.HoverParams) -> Json | None:
        seen = await server.seen(params.text_document.uri)
        if seen is None or (report := seen.report) is None:
            return None
        lines = seen.buffer.lines
        sentence = report.flagged_sentence_at(lines.offset(params.position.line, params.position.character))
        if sentence is None or not any(sentence.start <= one.start <= sentence.end for one in seen.findings):
            return None
        kind, write = ("markdown", _markdown) if server.abilities.markdown_hover else ("plaintext", _plain)
        value = write(sentence.probability, list(report.reasons(sentence.number)), report.corrected(sentence.number))
        return {"contents": {"kind": kind, "value": value}, "range": lines.range(sentence.start, sentence.end)}


def _plain(probability: float, reasons: list[str], corrected: str | None) -> str:
    rows = [f"{probability:.0%} likely to need editing", *(f"- {reason}" for reason in reasons)]
    return "\n".join([*rows, "", f"Corrected: {corrected}"] if corrected else rows)


def _markdown(probability: float, reasons: list[str], corrected: str | None) -> str:
    """The author's words stay text: reasons are escaped, and the sentence is fenced."""
    blocks = [f"**{probability:.0%}** likely to need editing"]
    if reasons:
        blocks.append("\n".join("- " + _MARKDOWN_SIGNS.sub(r"\\\g<0>", " ".join(reason.split())) for reason in reasons))
    if corrected:
        fence = "`" * max([3, *(len(run) + 1 for run in _BACKTICKS.findall(corrected))])
        blocks.append(f"Corrected:\n{fence}text\n{corrected}\n{fence}")
    return "\n\n".join(blocks)
