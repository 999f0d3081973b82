from collections.abc import Iterator

from sciedit_lsp.checks.house_style import ConventionRule
from sciedit_lsp.checks.patterns.labels import labels, lacks_dot
from sciedit_lsp.checks.patterns.neighbours import after, before, in_compound
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import Mention
from sciedit_lsp.language.sentence import ParsedSentence, Token

_ALSO_WORDS = frozenset("app apps def lem prop props rem sec secs sect sects tab tabs cor ch".split())
_CLIPPED_WORDS = frozenset({"resp", "approx", "viz", "incl"})


class AbbreviationDot(ConventionRule):
    r"""A shortened word such as "Fig", "Eq" or "resp" lacks its dot.

    Some journals print "Fig 1". A document that does so at least five times, and more often than not, is left alone
    unless `strictness` is "strict".

    Before: The spectrum is shown in Fig~\ref{fig:a}.

    After: The spectrum is shown in Fig.~\ref{fig:a}.
    """

    name = "abbreviation-dot"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        for label in labels(sentence):
            name = label.name
            if lacks_dot(sentence, label):
                is_word = name.text in _ALSO_WORDS and label.number.text != "_REF_"
                if not is_word and not name.text.isupper() and not before(sentence, name).text.isdigit():
                    yield self._undotted(name)
            elif label.form.is_short:
                yield Mention(name.start, name.end, "")
        for token in sentence.tokens:
            if token.text in _CLIPPED_WORDS and not in_compound(sentence, token):
                leads_on = after(sentence, token).tag in ("CD", "NNP", "JJ", ",")
                if leads_on or before(sentence, token).text == "(":
                    yield self._undotted(token)

    def _undotted(self, word: Token) -> Mention:
        message = f"“{word.text}” is a shortened word, so it takes a dot."
        suggestion = rewrite(self, word.start, word.text, f"{word.text}.", message=message, safe=True)
        return Mention(word.start, word.end, "", suggestion=suggestion)
