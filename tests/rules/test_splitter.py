import random

import pytest

from sciedit_lsp.language.splitter import sentence_spans

# A bar marks each boundary.
TEXTS = """
    It holds. | We prove it. | Does it? | Yes!
    See Fig. 2 and Eq. (3) in Sec. IV. | They agree.
    See App. A and Eq. (A.1) for details.
    Smith et al. found it. | Wu et al. (2020) did not.
    It was found by Smith et al. | The effect is small.
    Metals, e.g. Fe, melt, i.e. They flow, cf. The Book.
    J. R. R. Smith and A. A. Markov grew E. coli in the U.S. for Dr. Wu.
    It needs vitamin A. | The dose is 2.5 mg.
    It was held at _MATH_ K. | Heating took 5 h. | Cells grew at 37 °C. | Growth needs vitamin D. | Mice lack it.
    In 1990 J. Smith proved it, and in Theorem 2 J. R. Wu did.
    We waited for 5 sec. | Then we stopped.
    We used iron, tin, etc. | The rest failed.
    We used iron, tin, etc. in run no. 5 on p. 12.
    It appeared in Phys. Rev. Lett. and in Proc. Natl. Acad. Sci. last year.
    We added 2 equiv. of base.
    It is true. | we prove it.
    It holds for _MATH_. | _MATH_ is small.
    It was shown._CITE_ | Next we test it.
    We get _MATHDISP_ where _MATH_ is small.
    We get _MATHDISP_ | Hence it holds.
    We get _MATHDISP_. | Hence it holds.
    We get _MATHDISP_. Where _MATH_ is small.
    It holds. | (We omit the proof.) | He said "stop." | We did.
    The terms 1, 2, ... are small.
    1. Fit the model.
"""


@pytest.mark.parametrize("marked", [line.strip() for line in TEXTS.strip().splitlines()])
def test_boundaries(marked):
    text = marked.replace(" | ", " ")
    assert [text[start:end] for start, end in sentence_spans(text)] == marked.split(" | ")


def test_sentences_hold_all_the_text_and_nothing_twice():
    generator = random.Random(1)
    for _ in range(2000):
        text = "".join(generator.choices([*TEXTS.split(), *" " * 200], k=generator.randrange(20)))
        sentences = [text[start:end] for start, end in sentence_spans(text)]
        assert " ".join(sentences).split() == text.split()
        assert all(sentence and sentence == sentence.strip() for sentence in sentences)
