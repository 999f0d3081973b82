"""`textDocument/codeAction`."""

from collections.abc import Iterable, Iterator

import msgspec
from lsprotocol import types

from sciedit_lsp.edits import Fix
from sciedit_lsp.engine.findings import SPELLING, Finding, compatible_fixes, safe_fixes
from sciedit_lsp.server.abilities import Abilities
from sciedit_lsp.server.diagnostics import finding_diagnostic
from sciedit_lsp.server.handlers.settings_commands import ADD_TO_DICTIONARY, IGNORE_FINDING, SWITCH_RULE_OFF
from sciedit_lsp.server.lines import Json
from sciedit_lsp.server.result import Result
from sciedit_lsp.server.server import Server

QUICK_FIX, FIX_ALL, OWN_FIX_ALL = "quickfix", "source.fixAll", "source.fixAll.sciedit"
_MOST_FINDINGS = 20  # a selection of the whole document should not give a menu of thousands


def register(server: Server) -> None:
    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([QUICK_FIX, FIX_ALL, OWN_FIX_ALL]))
    async def code_action(params: types.CodeActionParams) -> list[Json]:
        only = params.context.only or [QUICK_FIX, FIX_ALL]
        wants_fixes = QUICK_FIX in only
        wants_fix_all = not {"source", FIX_ALL, OWN_FIX_ALL}.isdisjoint(only)
        if not (wants_fixes or wants_fix_all):
            return []  # at once: a save may be waiting for another server's kind of action
        # Fixing on save is about the whole text, whatever is still being typed or checked.
        seen = await server.seen(params.text_document.uri, whole=not wants_fixes)
        if seen is None:
            return []
        menu = _Menu(seen, server.abilities)
        actions = list(menu.quick_fixes(*seen.buffer.lines.offsets(params.range))) if wants_fixes else []
        if wants_fix_all and (fixes := safe_fixes(seen.findings)):
            kind = OWN_FIX_ALL if OWN_FIX_ALL in only else FIX_ALL
            actions.append({"title": f"Apply all safe fixes ({len(fixes)})", "kind": kind, "edit": menu.edit(fixes)})
        return actions


class _Menu:
    def __init__(self, seen: Result, abilities: Abilities) -> None:
        self._seen = seen
        self._abilities = abilities

    def quick_fixes(self, start: int, end: int) -> Iterator[Json]:
        """The fixes come first, those of the tightest finding before all."""
        here = [finding for finding in self._seen.findings if finding.start <= end and start <= finding.end]
        here = sorted(here[:_MOST_FINDINGS], key=lambda finding: finding.end - finding.start)
        first_of_rule = {finding.rule: finding for finding in reversed(here)}
        for finding in here:
            for fix in finding.fixes:
                yield self._action(fix.title, finding, edit=self.edit([fix]), isPreferred=fix is finding.fixes[0])
        for finding in here:
            stands_for_rule = first_of_rule[finding.rule] is finding
            if stands_for_rule:
                yield from self._fix_rule(finding)
            if finding.rule == SPELLING:
                yield from self._add_to_dictionary(finding)
            identity = msgspec.to_builtins(finding.identity)
            yield self._command(f"Ignore this {finding.rule} finding", finding, IGNORE_FINDING, finding=identity)
            if stands_for_rule:
                yield self._command(f"Switch {finding.rule} off", finding, SWITCH_RULE_OFF, rule=finding.rule)

    def edit(self, fixes: Iterable[Fix]) -> Json:
        """It names the version that it is for, so the editor refuses it once the text has moved on."""
        buffer = self._seen.buffer
        ordered = sorted((edit for fix in fixes for edit in fix.edits), key=lambda edit: (edit.start, edit.end))
        edits = [{"range": buffer.lines.range(edit.start, edit.end), "newText": edit.text} for edit in ordered]
        if not self._abilities.versioned_edits:
            return {"changes": {buffer.uri: edits}}
        document = {"uri": buffer.uri, "version": buffer.version or self._abilities.version_zero}
        return {"documentChanges": [{"textDocument": document, "edits": edits}]}

    def _fix_rule(self, finding: Finding) -> Iterator[Json]:
        fixes = compatible_fixes(one.fixes[0] for one in self._seen.findings if one.rule == finding.rule and one.fixes)
        if len(fixes) > 1:
            yield self._action(f"Fix all {len(fixes)} {finding.rule} findings", finding, edit=self.edit(fixes))

    def _add_to_dictionary(self, finding: Finding) -> Iterator[Json]:
        word = finding.identity.text
        for scope in ("project", "user") if self._seen.project_file else ("user",):
            yield self._command(
                f"Add “{word}” to {scope} dictionary", finding, ADD_TO_DICTIONARY, word=word, scope=scope
            )

    def _command(self, title: str, about: Finding, name: str, **arguments: object) -> Json:
        command = {"title": title, "command": name, "arguments": [{"uri": self._seen.buffer.uri, **arguments}]}
        return self._action(title, about, command=command)

    def _action(self, title: str, finding: Finding, **fields: object) -> Json:
        diagnostics = [finding_diagnostic(finding, self._seen.buffer)]
        return {"title": title, "kind": QUICK_FIX, "diagnostics": diagnostics, **fields}
