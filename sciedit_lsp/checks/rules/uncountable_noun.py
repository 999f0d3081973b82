from sciedit_lsp.checks.phrase_table import PhraseRule


class UncountableNoun(PhraseRule):
    """Finds a noun that has no plural in English but is used as if it had one.

    To count, add a unit: "two pieces of evidence". The verb may have to change as well.

    Before: The spectra give informations about the surface.

    After: The spectra give information about the surface.
    """

    name = "uncountable-noun"
    message = "This word is not counted in English: write {right}, not {wrong}."
    phrases = """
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
    """
