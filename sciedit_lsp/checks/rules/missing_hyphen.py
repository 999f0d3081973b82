from sciedit_lsp.checks.phrase_table import PhraseRule

# Before these comes a noun phrase, so the compound modifies the noun that follows it.
_OPENS = "DET|of|for|with|using|and|on|ADJ"
_HEAD = "ADJ? NN|NNS"
# In "low energy consumption" it is the consumption that is low.
_AMOUNTS = "barrier|barriers|consumption|cost|costs|demand|density|efficiency|loss|losses|prices|resolution|use"


class MissingHyphen(PhraseRule):
    """A compound needs a hyphen.

    Words that together describe the following noun are hyphenated, so that the reader sees what belongs to what. "non",
    "quasi" and "self" never stand alone.

    Before: We study a two dimensional model of the flow.

    After: We study a two-dimensional model of the flow.
    """

    name = "missing-hyphen"
    message = "These words belong together, so join them: {right}."
    confidence = 0.8
    phrases = f"""
        !the|these|those|all [COUNT dimensional > HYPHENS]
        the [COUNT dimensional > HYPHENS] ADJ? NN
        [one|zero|finite|infinite dimensional > HYPHENS] {_HEAD}
        !very [high|low|higher|lower dimensional > HYPHENS] {_HEAD}
        [ORDINAL|higher|lower|lowest|fractional order > HYPHENS] {_HEAD}
        [left|right hand > HYPHENS] side|sides|column|panel|corner
        DT|PRP$|of|as|by|in|with [so called > HYPHENS]
        DET|other|several|many|two [well known|defined|established|studied|posed|behaved > HYPHENS] ADJ? NOUN
        !the [state of the art > HYPHENS] {_HEAD}
        the [state of the art > HYPHENS] ADJ? NNS
        {_OPENS} [long|short term|range > HYPHENS] {_HEAD}
        {_OPENS} [large|small scale > HYPHENS] {_HEAD}
        {_OPENS} [high|low energy|frequency|resolution|level|quality|speed|rank|cost > HYPHENS] {_HEAD}&!{_AMOUNTS}
        {_OPENS} [closed form|loop > HYPHENS] {_HEAD}
        {_OPENS} [open loop|source > HYPHENS] {_HEAD}
        {_OPENS} [real world > HYPHENS] {_HEAD}
        [real|discrete|continuous time > HYPHENS] system|systems|model|models|control|markov|process|applications
        {_OPENS} [steady state > HYPHENS] {_HEAD}
        [real|complex|vector|matrix|integer valued > HYPHENS]
        BE|very|more|less|rather|a|and|too [time consuming > HYPHENS] STOP|and|to|than|NN
        [time|temperature|frequency|energy|density dependent|independent|varying > HYPHENS] {_HEAD}
        ARTICLE [NN based|driven|induced > HYPHENS] {_HEAD}
        [signal to noise > HYPHENS] ratio|ratios
        a|an [one to one > HYPHENS] {_HEAD}
        [end to end > HYPHENS] {_HEAD}
        a [step by step > HYPHENS] {_HEAD}
        !qua [non|quasi|semi|multi JJ|NN|NNS|VBN|VBG|zero > HYPHENS]
        [self adjoint|consistent|consistently|similar|similarity|contained|organized|organizing|dual|energy > HYPHENS]
        [cross validation|correlation|sectional|validated > HYPHENS]
    """
