from sciedit_lsp.checks.phrase_table import PhraseRule


class IrregularPlural(PhraseRule):
    """Finds mistakes with plurals from Latin and Greek, such as "a criteria" and "phenomenons".

    Before: We need a criteria for convergence.

    After: We need a criterion for convergence.
    """

    name = "irregular-plural"
    message = "This noun has an irregular plural: write {right}, not {wrong}."
    phrases = """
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
