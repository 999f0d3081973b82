from sciedit_lsp.checks.phrase_table import PhraseRule


class SplitWord(PhraseRule):
    """One word is written as two ("further more"), or two as one ("infact").

    Before: Further more, the bound is tight.

    After: Furthermore, the bound is tight.
    """

    name = "split-word"
    confidence = 0.9
    phrases = """
        EDGE [further more > SOLID] ,
        EDGE [more over > SOLID] ,
        EDGE|; [how ever > SOLID]
        EDGE|; [there fore > SOLID]
        EDGE [mean while > SOLID]
        [never the less > SOLID]
        [none the less > SOLID] STOP
        , [where as > SOLID] DET|in|for|PRP
        [with out > SOLID] !of
        !of [in stead > SOLID]
        [through out > SOLID] the|this
        [them selves > SOLID]
        [it self > SOLID] STOP|IN|VBZ
        [our selves > SOLID]
        !in|for|of|to|by [some times > SOLID] VBN|called
        [some what > SOLID] ADJ|RB|RBR
        [now a days > SOLID]
        [an other > SOLID] NN|JJ
        [before hand > SOLID] STOP
        [straight forward > SOLID] to|way|manner|approach|method|calculation|computation|extension|generalization
        BE|quite|rather|fairly [straight forward > SOLID] STOP
        [straight - forward > SOLID]
        [afore mentioned > SOLID]
        [eigen value|values|vector|vectors|function|functions|state|states|mode|modes > SOLID]
        [piece|point|pair wise > SOLID]
        [infact > in fact]
        [inspite > in spite]
        [inorder > in order] to
        [atleast > at least]
        [atmost > at most]
        [upto > up to]
        [aswell > as well]
        [alot > a lot]
        [eachother > each other]
        [incase > in case]
        [infront > in front]
        [eventhough > even though]
        NN|NNS|it|this|that|which|they [maybe > may be] VBN
        we|MODAL|to [setup > set up] ARTICLE
        BE [setup > set up] to|as|in|with|by|for|using
    """
