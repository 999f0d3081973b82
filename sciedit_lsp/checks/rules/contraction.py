from collections.abc import Iterator

from sciedit_lsp.checks.patterns.contractions import contractions, ending
from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.rewriting import rewrite, text_of
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.inflection import match_case
from sciedit_lsp.language.sentence import FINITE_TAGS, ParsedSentence, Token

_IRREGULAR = {"ca": "cannot", "wo": "will not", "sha": "shall not"}
_AUXILIARIES = frozenset("are could did do does had has have is might must need should was were would".split())
_SUBJECTS = frozenset("he here how i it let she that there they this we what when where which who why you".split())
_IN_FULL = {"'ve": "have", "'ll": "will", "'re": "are", "'m": "am"}


class Contraction(SentenceRule):
    """A contraction such as "doesn't" or "it's" is not written out.

    They belong to speech, and journals have them written out.

    Before: The algorithm doesn't converge for large steps.

    After: The algorithm does not converge for large steps.
    """

    name = "contraction"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for token in contractions(sentence):
            host = before(sentence, token)
            old = text_of(sentence, host, token)
            if host.end != token.start or host.text[1:].isupper():
                continue
            if old.lower() in ("it's", "it’s") and _is_possessive(sentence, token):
                message = "The possessive “its” has no apostrophe; “it's” means “it is”."
                yield rewrite(self, host.start, old, match_case("its", old), message=message)
            elif forms := _full_forms(sentence, host, token):
                message = f"“{old}” is informal. Write it out in scientific text."
                if ending(token) == "n't" and _is_question(sentence, host, token):
                    subject = after(sentence, token)
                    forms = [f"{forms[0].removesuffix('not').strip()} {subject.text} not"] * (subject.tag != "DT")
                    old = text_of(sentence, host, subject)
                new = [match_case(form, old) for form in forms]
                yield rewrite(self, host.start, old, *new, message=message, safe=True)


def _full_forms(sentence: ParsedSentence, host: Token, token: Token) -> list[str]:
    short = ending(token)
    if short == "n't":
        return [_IRREGULAR.get(host.lower, f"{host.text} not")] * (host.lower in _AUXILIARIES | _IRREGULAR.keys())
    if host.lower not in _SUBJECTS | _AUXILIARIES:
        return []
    if short in _IN_FULL or host.lower == "let":
        return [f"{host.text} {_IN_FULL.get(short, 'us')}"]
    verb = next((later for later in sentence.tokens[token.index + 1 :] if later.tag != "RB"), token)
    plain, perfect = ("is", "has") if short == "'s" else ("would", "had")
    if verb.lower in ("been", "got", "become") or (short == "'d" and verb.tag in ("VBN", "VBD")):
        return [f"{host.text} {perfect}"]
    return [f"{host.text} {word}" for word in ((plain, perfect) if verb.tag in ("VBN", "VBD") else (plain,))]


def _is_possessive(sentence: ParsedSentence, token: Token) -> bool:
    leader, following = before(sentence, token, 2), after(sentence, token)
    if following.lower == "own" or leader.lower in ("of", "to", "with", "by", "from", "in", "on", "at", "into"):
        return True
    return following.tag in ("NN", "NNS") and after(sentence, following).tag in FINITE_TAGS


def _is_question(sentence: ParsedSentence, host: Token, token: Token) -> bool:
    """In full, "not" comes after the subject: "Why does it not converge?"."""
    following = after(sentence, token)
    is_inverted = host.index == 0 or before(sentence, host).tag in ("WRB", ",", "CC")
    return is_inverted and following.tag in ("PRP", "EX", "DT") and "?" in sentence.text[token.end :]
