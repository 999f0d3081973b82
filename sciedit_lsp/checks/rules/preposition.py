from sciedit_lsp.checks.phrase_table import PhraseRule


class Preposition(PhraseRule):
    """Another preposition is usual here.

    Many verbs, nouns and adjectives take a fixed preposition, which often differs from that in other languages. Some
    take none: "discuss", "despite", "comprise".

    Before: The outcome depends of the initial temperature.

    After: The outcome depends on the initial temperature.
    """

    name = "preposition"
    message = "This word takes another preposition, or none: write {right}, not {wrong}."
    phrases = """
        BE|very|quite|significantly|RB different [to > from] DT|PRP$|NOUN|WP|ADJ
        BE ADV? different [with > from] the|that|those|each
        depend* ADV? [of|from > on] DT|PRP$|NOUN|WP|WRB|whether&!course
        depend* ADV? [to > on] the|PRP$|_math_ !extent|degree|same
        BE ADV? dependent [of|from > on]
        independent [on > of] DET|_math_
        BE independent [with|to > of] DET|_math_
        consist* ADV? [on|from|by > of] !average|definition|construction|now|default
        consist* ADV? [in > of] COUNT|several|many
        BE composed [by|from > of] COUNT|several|many|a|an
        comprises|comprise|comprising [of >]
        according [with > to]
        in accordance [to|of > with]
        in agreement [to > with] DT|NOUN
        BE ADV? consistent [to > with] DT|NOUN
        with respect [of|with > to]
        BE ADV? similar|equal|equivalent|proportional|analogous [with > to] the|that|those|_math_|each
        BE ADV? similar [as > to] the|that|those
        BE ADV? superior|inferior|preferable|prior [than > to]
        BE ADV? capable [for|in > of] VBG
        BE ADV? responsible [of > for]
        BE ADV? interested [on|about|for|at > in] DT|VBG
        BE ADV? sensitive [on|of|against > to] DT
        BE ADV? suitable [of > for]
        BE ADV? based [of|from > on] DT
        BE ADV? related [with > to] the|a|an|each|_math_
        BE ADV? concerned [on|of > with]
        BE ADV? familiar [of > with]
        BE ADV? aware [about > of]
        rely* ADV? [in|of > on] DT|PRP$ !part|extent|case|cases|way|large|great|certain|greater|lesser
        results|resulted|resulting|result [into > in] a|an ADJ
        participate* [to|at > in] the|a|an|this
        contribute* [for > to] the
        insist* [in|to > on] the|VBG
        suffer* [of > from]
        coincide* [to > with]
        divided|split|partitioned|decomposed [in > into] COUNT ADJ? NNS&!ways|steps|stages|cases|dimensions|directions
        take* [in > into] account
        take* into [consider > consideration]
        take* into account [of >] DT
        we|to|MODAL|also discuss* [about >] DT|NOUN|WRB|ADJ
        we|to|MODAL|also emphasize*|emphasise*|stress* [on >] the
        we|to|MODAL|also investigate*|study* [about >] the|a|an
        we|MODAL|also mention*|explain*|describe* [about >] the|a|an|how
        despite [of >]
        regardless|irrespective [to|on|from > of] DT|whether
        [regardless > regardless of] the|their|its
        [irrespective > irrespective of] the|their|its
        in [spite > spite of] the|their|its|this
        regarding|concerning [to >] the|this|their|its
        equals [to >] CD|_math_|the|zero
        which|this|that|it|_math_|) yields [to >] the|a|an|FORMULA
        which|that|it|_math_ approaches|reaches|obeys|resembles [to >] the|a|an|_math_|zero|infinity|CD
        which|it|_math_|they|we|MODAL lacks|lack [of >] DT|NOUN|ADJ&!course
        which|it|MODAL affect*|influences [on >] the
        has|have|had|having a|an|no|little ADJ? effect|impact|influence [to > on] the
        between CD|_math_ [to > and] CD|_math_ !and
        the same NN? [than > as]
        the same [with > as] that|those
        pay* ADJ? attention [on|for > to]
        give* rise [of|for > to]
        by means [to > of] DT
        as a function [on|to|with > of] time|temperature|frequency|distance|energy
    """
