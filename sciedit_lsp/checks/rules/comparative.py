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


class Comparative(PhraseRule):
    """A short adjective is compared with "more" or "most".

    Short adjectives take "-er" and "-est" and no "more" or "most".

    Before: The second method is more faster than the first.

    After: The second method is faster than the first.
    """

    name = "comparative"
    phrases = "".join(_ROWS.format(*forms.split("/")) for forms in _SHORT_ADJECTIVES.split())
