import inspect
import random
import re

import pytest
from checking import check

from sciedit_lsp.checks.catalogue import DOCUMENT_RULES, SENTENCE_RULES
from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.language.parser import Parser
from sciedit_lsp.language.sentence import Sentence

RULES = [*SENTENCE_RULES, *DOCUMENT_RULES]
PIECES = """a an A the The Fig. Fig table Eq ( ) , . ; : - – ' 's n't it can not let Let is to allows depends of however
    _MATH_ _MATHDISP_ _REF_ _CITE_ i.e. eg et al 1980 2 ² ½ 5mm 1-2 twenty non linear nonlinear SVM vector Where neither
    or both respectively as follows İ ß 𝔽 two dimensional between occurred and""".split()


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_documented_example_is_found_and_fixed(rule):
    before, after = (
        " ".join(re.search(rf"{label}: (.*?)(?:\n\n|\Z)", inspect.getdoc(rule), re.DOTALL)[1].split())
        for label in ("Before", "After")
    )
    checked = check(before, rules=[rule.name])
    assert checked.findings
    assert checked.fixed == (after if checked.findings[0].fixes else before)
    assert not check(after, rules=[rule.name]).findings


def test_no_rule_fails_or_leaves_its_sentence_on_jumbled_words():
    generator = random.Random(1)
    texts = [
        "".join(
            generator.choice(PIECES) + generator.choice(["", " ", " ", " "]) for _ in range(generator.randint(1, 9))
        )
        for _ in range(2000)
    ]
    sentences = Parser().parse([Sentence(text.strip()) for text in texts])
    found = [(n, one) for rule in SENTENCE_RULES for n, parsed in enumerate(sentences) for one in rule.check(parsed)]
    for rule in DOCUMENT_RULES:
        mentions = [(n, mention) for n, parsed in enumerate(sentences) for mention in rule.observe(parsed)]
        found += rule.judge(mentions, CheckOptions(strictness="strict"))
    assert len(found) > 100
    for number, suggestion in found:
        for span in (suggestion, *(edit for fix in suggestion.fixes for edit in fix.edits)):
            assert 0 <= span.start <= span.end <= len(sentences[number].text), (sentences[number].text, suggestion)
        assert "_MATH" not in suggestion.message + "".join(fix.title for fix in suggestion.fixes)
