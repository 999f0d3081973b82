from pathlib import Path

from sciedit_lsp.checks.catalogue import RULES

REFERENCE = Path(__file__).parents[2] / "docs/rules.md"


def test_the_reference_is_current(sciedit):
    assert REFERENCE.read_text(encoding="utf-8") == sciedit("rule", "--all").out, "sciedit rule --all > docs/rules.md"


def test_every_rule_is_listed_with_a_summary(sciedit):
    rows = [row.split(maxsplit=1) for row in sciedit("rule").out.splitlines()]
    assert [name for name, _summary in rows] == list(RULES)


def test_a_rule_is_explained_by_its_section_of_the_reference(sciedit):
    explanation = sciedit("rule", "small-numeral").out
    assert explanation.startswith("## small-numeral\n")
    assert explanation.endswith("Default: off.\n")
    assert explanation in sciedit("rule", "--all").out


def test_an_unknown_rule_gets_a_suggestion(sciedit):
    outcome = sciedit("rule", "speling")
    assert outcome.status == 2
    assert "did you mean “spelling”" in outcome.err
