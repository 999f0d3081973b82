from collections.abc import Iterator

from sciedit_lsp.checks.patterns.compounds import is_before_noun
from sciedit_lsp.checks.patterns.neighbours import after, before, continues_compound
from sciedit_lsp.checks.patterns.numerals import NUMBER_WORDS
from sciedit_lsp.checks.phrase_table import PhraseRule
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.language.sentence import ParsedSentence

_MEASURES = frozenset(
    """bits bytes components days degrees hours layers levels meters metres minutes months parameters phases points
    seconds stages steps weeks years""".split()
)


class NounNumber(PhraseRule):
    """A noun is singular where the plural is needed, or the reverse.

    A countable noun is plural after a number above one, after words such as "several" and in general statements. A noun
    that modifies another is usually singular. "information", "evidence" and "software" have no plural, and "criteria"
    and "phenomena" are plurals already.

    Before: We consider three class of boundary conditions.

    After: We consider three classes of boundary conditions.
    """

    name = "noun-number"
    phrases = """
        # This word is not counted in English: write {right}, not {wrong}.
        [informations > information]
        [knowledges > knowledge]
        [equipments > equipment]
        [softwares > software]
        [hardwares > hardware]
        [furnitures > furniture]
        [homeworks > homework]
        [datas > data]
        [advices > advice]
        [luggages > luggage]
        [know - hows > know-how]
        ADJ|the|these|some|no|of|provide*|find|found|show* [evidences > evidence] of|for|that|from|on|in|STOP|VBP
        recent|significant|great|many|some|important|substantial|the|make* [progresses > progress] !to|through
        future|further|more|much [researches > research / studies]
        previous|recent|many|several|some|these|existing|few|prior|past|most [researches > studies / research]
        lot|lots of [researches > research / studies]
        much|more|increasing|considerable|great|many|significant [attentions > attention]
        the [followings > following]
        CD|few|several [percents > percent]
        !how [many > much] information|evidence|knowledge|equipment|progress|advice STOP|IN|VBZ
        !a [few > little] information|evidence|knowledge|equipment|progress|advice STOP|IN|VBZ

        # This noun has an irregular plural: write {right}, not {wrong}.
        a|an|this|each|every|another ADJ? [criteria > criterion] STOP|IN|TO|VBZ|WDT
        a|an|this|each|every|another ADJ? [phenomena > phenomenon] STOP|IN|TO|VBZ|WDT
        a|an|each|every|another ADJ? [spectra > spectrum] STOP|IN|TO|VBZ|WDT
        a|an|each|every|another ADJ? [maxima > maximum] STOP|IN|TO|VBZ|WDT
        a|an|each|every|another ADJ? [minima > minimum] STOP|IN|TO|VBZ|WDT
        a|an|each|every|another ADJ? [optima > optimum] STOP|IN|TO|VBZ|WDT
        a|an|each|every|another ADJ? [extrema > extremum] STOP|IN|TO|VBZ|WDT
        a|an|each|every|another ADJ? [automata > automaton] STOP|IN|TO|VBZ|WDT
        a|an|each|every|another ADJ? [corpora > corpus] STOP|IN|TO|VBZ|WDT
        a|an|each|every|another ADJ? [stimuli > stimulus] STOP|IN|TO|VBZ|WDT
        [criterias|criterions > criteria]
        [phenomenas|phenomenons > phenomena]
        [spectras > spectra]
        [maximas > maxima]
        [minimas > minima]
        [extremas > extrema]
        [equilibriums > equilibria]
        [matrixes > matrices]
        [vertexes > vertices]
        [analysises > analyses]
        [hypothesises > hypotheses] of|are|were|STOP
        [basises > bases]
        [axises > axes]
        [nucleuses > nuclei]
        [radiuses > radii]
        [stimuluses > stimuli]
        the|its|COUNT [childs|childrens > children]
        ADJ|the|of|with|all|its|COUNT [leafs > leaves]
    """

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        yield from super().check(sentence)
        for noun in sentence.tokens if "-" in sentence.text else ():
            if noun.text in _MEASURES and continues_compound(sentence, noun) and before(sentence, noun).text == "-":
                number = before(sentence, noun, 2)
                is_counted = number.text.isdigit() or number.lower in NUMBER_WORDS
                is_age = "old" in (after(sentence, noun).text, after(sentence, noun, 2).text)
                if is_counted and (is_age or is_before_noun(sentence, noun)):
                    message = f"In a compound before a noun, write the singular: “{number.text}-{noun.text[:-1]}”."
                    yield rewrite(self, noun.start, noun.text, noun.text[:-1], message=message)
