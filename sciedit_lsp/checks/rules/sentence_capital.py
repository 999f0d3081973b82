from collections.abc import Iterator, Sequence

from sciedit_lsp.checks.house_style import Numbered, advice
from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.patterns.capitals import lower_case_start
from sciedit_lsp.checks.patterns.flow import RUNNING_TEXT, is_closed
from sciedit_lsp.checks.patterns.neighbours import after
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import DocumentRule, Mention, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.markup.passage import PassageKind

_RUNS_ON = "runs on"
_OPENS = "opens"
# At the start of a paragraph these carry on from something that we do not see, such as a listing or a table.
_CARRY_ON = frozenset("and but or so then where whereas which whose with".split())
_NAME_PARTICLES = frozenset("de del den der di du la le ten ter van von".split())


class SentenceCapital(DocumentRule):
    """A sentence starts with a lower-case letter.

    Names and symbols that are always lower case ("mRNA", "p-values", "von Neumann") are left alone. So are list items,
    table cells and text that carries on a sentence after a list or a listing.

    Before: The bound is tight. we prove this below.

    After: The bound is tight. We prove this below.
    """

    name = "sentence-capital"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        place = sentence.sentence
        for token in lower_case_start(sentence):
            is_whole = place.kind in (*RUNNING_TEXT, PassageKind.CAPTION) and is_closed(sentence)
            may_open = is_whole and len(sentence.tokens) > 3 and token.text not in _CARRY_ON
            if (may_open or not place.opens_passage) and _is_ordinary_word(sentence, token):
                message = "Start a sentence with a capital letter."
                suggestion = rewrite(self, token.start, token.text, token.text.capitalize(), message=message)
                yield Mention(token.start, token.end, _OPENS if place.opens_passage else "", suggestion=suggestion)
        is_clause_in_list = place.kind is PassageKind.ITEM and not sentence.text[0].isupper()
        is_open = place.kind in (PassageKind.ITEM, PassageKind.PARAGRAPH) and not is_closed(sentence)
        if place.closes_passage and (is_open or is_clause_in_list):
            yield Mention(0, 0, _RUNS_ON)

    def judge(self, mentions: Sequence[Numbered], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        carried_on = {number + 1 for number, mention in mentions if mention.key == _RUNS_ON}
        yield from advice([(n, mention) for n, mention in mentions if mention.key != _OPENS or n not in carried_on])


def _is_ordinary_word(sentence: ParsedSentence, token: Token) -> bool:
    from sciedit_lsp.language.lexicon import look_up

    following = after(sentence, token)
    if not (token.text.isalpha() and token.text.islower()) or token.text in _NAME_PARTICLES:
        return False
    if after(sentence, following).text == ":":
        return False  # "upper left: the fluxes"
    if following.start == token.end and following.text not in (",", "'s"):
        return False  # "a)", "p-values", "log(x)"
    if len(token.text) == 1:
        return token.text == "a" and token.tag == "DT"
    is_program = token.tag in ("NN", "NNP", "RB", "VB", "JJ") and following.tag in ("VBZ", "MD")  # "make is"
    return look_up(token.text).is_standard and not is_program
