from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.phrase_table import PhraseRule
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.language.inflection import inflect
from sciedit_lsp.language.sentence import ParsedSentence

_STEPS = frozenset(
    """Add Apply Combine Compare Differentiate Divide Expand Insert Integrate Multiply Plug Replace Solve Substitute
    Subtract Sum Use""".split()
)
_CONCLUSIONS = frozenset("arrive can conclude deduce derive find get have obtain see".split())
_RESULTS = frozenset({"gives", "yields", "leads"})


class VerbForm(PhraseRule):
    """A verb has the wrong form.

    The passive and the perfect take the past participle, a modal verb or "to" takes the plain form, and a preposition
    takes the -ing form. "Let" takes the plain form too ("Let $X$ be"). "avoid", "suggest" and "worth" take the -ing
    form, and so does a step that leads to a result ("Substituting (2), we get").

    Before: The coefficients can be find by solving a linear system.

    After: The coefficients can be found by solving a linear system.
    """

    name = "verb-form"
    phrases = """
        # “Let” takes an object and then the bare verb: write {right}, not {wrong}.
        let _math_ [is|are > be]
        let _math_ and _math_ [is|are > be]
        let _math_ , _math_ [is|are > be]
        let _math_ , _math_ ,? and _math_ [is|are > be]
        let _math_ [denotes|represents|stands|satisfies|has|belongs|equals|tends|goes|denoted > VB]
        let _math_ and _math_ [denotes|represents|stands|satisfies|denoted > VB]
        let _math_ [to be > be]
        let _math_ [to denote > denote]
        let us [to >] VB
        let us ADV? [VBZ|VBG > VB]
        EDGE|, [let > let us] assume|consider|define|denote|introduce|note|recall|suppose
        EDGE [lets > let us] assume|consider|define|denote|introduce|note|recall|suppose|take|look|see|start|now
        EDGE let [we > us] VB|VBP
        EDGE let _math_ [a > be a] ADJ|NN
        EDGE let _math_ [an > be an] ADJ|NN

        # The word before decides the form of this verb: write {right}, not {wrong}.
        avoid|avoids|avoiding|enjoy|enjoys [to VB > VBG]
        we|authors|they|results ADV? suggest|suggests|recommend|recommends [to VB > VBG] DT|NOUN|ADJ
        BE ADV? worth [to VB > VBG]
        BE ADV? capable|incapable [to VB > of VBG]
        we|they|have|has succeed* [to VB > in VBG]
        consists|consist [to VB > in VBG]
        instead of [to VB > VBG]
        without [to VB > VBG]
        look* forward to [VB > VBG]
        BE devoted|dedicated to [study|prove|show|discuss|describe|present|investigate|analyze|derive|explain > VBG] DT
        BE aimed [at VB > at VBG] DT
        in order to [VBG|VBZ|VBD > VB] DT
        in order [VB > to VB] DT
        BE able|unable [of|for VBG > to VB]
        BE able|unable to [VBG|VBZ|VBD > VB] DT
        must|should|shall|cannot|might|may [to >] VB
        EDGE|, we|one|it|they can|will [to >] VB
        prefer*|want*|decide*|intend*|try* to [VBG > VB] DT
        prevent* us|them|it|one [to VB > from VBG]
    """

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        yield from super().check(sentence)
        verb = sentence.tokens[0]
        if verb.text in _STEPS and after(sentence, verb).text != "of" and _leads_to_result(sentence):
            new = inflect(verb.text, "VBG") or verb.text
            message = f"This step leads to the result that follows, so write “{new}”."
            yield rewrite(self, verb.start, verb.text, new, message=message, confidence=0.8)


def _leads_to_result(sentence: ParsedSentence) -> bool:
    """Whether the result's clause comes next, with no conjunction that would join it to a command."""
    for token in sentence.tokens[2:]:
        previous = before(sentence, token)
        if token.text in ("we", "one") and after(sentence, token).lower.removesuffix("s") in _CONCLUSIONS:
            return previous.text == ","
        if token.text in _RESULTS:
            return previous.text in ("_MATH_", "_REF_", ")") and sentence.tokens[1].tag != "NN"
        if token.tag in ("VBZ", "VBP", "VB", "WDT", "WRB") or token.text in (";", ":", "that", "as", "since", "if"):
            return False
    return False
