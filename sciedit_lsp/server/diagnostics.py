"""Findings as the protocol's diagnostics."""

from sciedit_lsp.engine.findings import Finding, Remark
from sciedit_lsp.server.buffer import Buffer
from sciedit_lsp.server.lines import Json
from sciedit_lsp.server.rule_links import rule_link

SOURCE = "sciedit"
_SEVERITIES = {"error": 1, "warning": 2, "information": 3, "hint": 4}


def finding_diagnostic(finding: Finding, buffer: Buffer) -> Json:
    diagnostic = {
        "range": buffer.lines.range(finding.start, finding.end),
        "severity": _SEVERITIES[finding.severity],
        "source": SOURCE,
        "code": finding.rule,
        "codeDescription": {"href": rule_link(finding.rule)},
        "message": finding.message,
    }
    if related := finding.related:
        location = {"uri": buffer.uri, "range": buffer.lines.range(related.start, related.end)}
        diagnostic["relatedInformation"] = [{"location": location, "message": related.message}]
    return diagnostic


def notice_diagnostic(notice: Remark, buffer: Buffer) -> Json:
    return {
        "range": buffer.lines.range(notice.start, notice.end),
        "severity": _SEVERITIES["information"],
        "source": SOURCE,
        "code": "not-checked",
        "message": notice.message,
    }
