from sciedit_lsp.checks.phrase_table import PhraseRule


class FixedPhrase(PhraseRule):
    """A set phrase of scientific English is slightly off.

    These are often word-for-word translations: "in the other hand", "in more details", "as it can be seen", "the both".

    Before: In the other hand, the both methods are described in details below.

    After: On the other hand, both methods are described in detail below.
    """

    name = "fixed-phrase"
    message = "The usual phrase is {right}, not {wrong}."
    phrases = """
        [the both > both] !_math_
        [in|at > on] the other|one hand ,|we|the|it|if
        EDGE on [other > the other] hand
        on the other [hands > hand]
        EDGE [in > on] the contrary ,
        [on the contrary to|of > contrary to]
        EDGE [on > in] contrast ,|to
        in more|further|greater|great|full|much [details > detail] !of|such|about
        !differ*|interested|only|lost|but|not in [details > detail] !of|such|about|like|that
        in [turns > turn] ,
        in other [word > words] ,
        [in another words > in other words]
        in [particularly > particular] ,
        in [generally > general] ,
        in [additional > addition] ,|to
        in [term > terms] of
        in [the terms > terms] of _math_
        by [mean > means] of
        with [regards > regard] to
        [in regards > in regard] to
        with [the respect > respect] to
        for [examples > example] ,
        EDGE for [instances > instance] ,
        as [follow|following|followed|bellow > follows] :|_mathdisp_
        BE|ADV|VBN as [follow|following > follows] .
        and the? [reference > references] therein
        without [lost|lose > loss] of generality
        without loss of [the generality > generality]
        without loss of [generalization|generalisation|generalities > generality]
        to [our best knowledge > the best of our knowledge]
        to [best > the best] of our|my knowledge
        EDGE for [sake > the sake] of
        EDGE for [the simplicity > simplicity] ,
        EDGE for [the convenience > convenience] ,
        EDGE [in > at] the same time ,
        [in > at] first sight|glance
        [from > on] the other|one hand ,
        [in > on] average ,|.
        EDGE [as > in] conclusion|summary ,
        EDGE|, as [it >] can|will|may be ADV? seen|shown|observed|noticed|expected|verified from|in|by|below|later|,
        EDGE|, as [it is|was >] ADV? shown|mentioned|discussed|illustrated|depicted in|by|above|below|before|earlier
        [how > what] it|they|this|_math_ looks|look like
        [how > what] DET ADJ? NOUN NOUN? MODAL? looks|look like
        !make*|at [the most > most] of the|these|them|our
        [most of > most] people|cases|researchers|studies|methods|papers|works|authors
        [almost > almost all] of the|these|them
        COUNT [hundreds of > hundred] NNS&!thousands|millions
        COUNT [thousands of > thousand] NNS
        COUNT [millions of > million] NNS
        COUNT|CD [hundreds > hundred] NNS
        COUNT|CD [thousands > thousand] NNS
        COUNT|CD [millions > million] NNS
        EDGE [remind > recall] that
        we|us [remind > recall] that
        [each others > each other] !'
        [one and other > one another]
        [an another > another]
        !NN|JJ [a|an the > the / a] ADJ|NN
        [no any > no]
        [since many > for many] years|decades
        [since several > for several] years|decades
        [since decades > for decades]
        [nowdays > nowadays]
        [irregardless > regardless]
        MODAL [of > have] been
        [the a|an > a / the] ADJ&!priori|posteriori|fortiori NN
        if and only [of > if]
        [if an only > if and only] if
        [if and only > if and only if] _math_|the|there|it|for
        the|a|ADJ [greens > Green's] function|functions
        [greens > Green's] theorem|identity|formula
        [newtons > Newton's] law|laws|method|second|third|first
        [ohms > Ohm's] law
        [maxwells > Maxwell's] equations
        [baye 's > Bayes'] theorem|rule|formula
        [stoke 's > Stokes'] theorem|law
        cauchy -|– [schwartz > Schwarz]
        kullback -|– [liebler > Leibler]
        we BE ADV? [interesting > interested] in
        EDGE|,|that [it worth > it is worth] VBG
        [is worthy > is worth] VBG
        BE [worth of > worth] VBG
    """
