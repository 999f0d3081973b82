from sciedit_lsp.checks.phrase_table import PhraseRule

_SHORT_ADJECTIVES = """
    bad/worse/worst big/bigger/biggest cheap/cheaper/cheapest easy/easier/easiest fast/faster/fastest good/better/best
    high/higher/highest large/larger/largest long/longer/longest low/lower/lowest short/shorter/shortest
    slow/slower/slowest small/smaller/smallest strong/stronger/strongest weak/weaker/weakest wide/wider/widest
"""
# After a verb, "more" may count what follows: "we need more large samples".
_ROWS = """
    BE|become*|a|much|even|far [more {0} > {1}] STOP|than|to|NN
    BE|become*|a|much|even|far [more {1} > {1}] !NNS
    the [most {0} > {2}] NN|one
    the [most {2} > {2}]
"""
_FEWER = """
    need*|require*|use*|have*|contain*|take*|produce*|with|are|were|EDGE|, [less > fewer] NNS&!data|savings
"""


class Comparative(PhraseRule):
    """Finds "more large", "more easier" and "less" before a plural.

    Short adjectives take "-er" and "-est" and no "more" or "most". Things that are counted are "fewer".

    Before: The second method is more faster and needs less iterations.

    After: The second method is faster and needs fewer iterations.
    """

    name = "comparative"
    phrases = _FEWER + "".join(_ROWS.format(*forms.split("/")) for forms in _SHORT_ADJECTIVES.split())
