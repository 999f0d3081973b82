"""Words that scientists make as they need them: "subsampled", "eigenmode", "blockwise", "sparsifiability"."""

import re
from collections.abc import Iterator
from math import inf, log

from sciedit_lsp.language.lexicon import Listed, look_up, spelling_variant

PREFIXES = frozenset(
    """aero allo anti astro auto back bi bio cardio centi chemo co counter cross cryo cyber cyclo cyto de deca di
    dis eco eigen electro endo epi equi ethno exo extra femto ferro geo giga hemi hetero hexa homo hydro hyper hypo
    immuno infra inter intra iso kilo macro magneto mega meso meta micro mid milli mis mono morpho multi nano neo
    neuro non octa omni opto ortho out over paleo pan para penta peri phospho photo pico piezo poly post pre pro proto
    pseudo psycho quasi radio re retro self semi socio spatio stereo sub super supra tele tera tetra thermo trans tri
    ultra un under uni up down""".split()
)

# An ending, and what it replaces at the end of its stem. Most stems that must change their last letters are excluded.
_SUFFIXES = [
    (re.compile(ending), replaced)
    for ending, replaced in (
        (r"(?:(?<![sxzy])(?<![cs]h)s|(?<=[sxz])es|(?<=[cs]h)es)$", ("",)),
        (r"(?<=[^aeiou])ies$", ("y",)),
        (r"(?:wise|like|less|ness|hood|fold|ful|ward)$", ("",)),
        (r"(?<!ic)(?<![^aeiou]le)ly$|(?<=ic)ally$", ("",)),
        (r"(?<![ey])(?:ed|ing|or|er)$|(?<![cegy])able$", ("", "e")),
        (r"(?:(?<=[cg]e)|(?<=[aeo]y))able$|(?<=y)ing$|(?<=[aeo]y)e[dr]$", ("",)),
        (r"(?:i[sz](?:e|ation)|ify|ism|ist|oid|ic|al|ity|ome|ase)$", ("", "e", "y")),
        (r"(?<=[ai]b)ility$", ("le",)),
        (r"(?<=if)(?:ication|ied|ier|iable)$", ("y",)),
        (r"(?<=[st])(?:ion|ive)$", ("", "e")),
        (r"ation$", ("e",)),
    )
]
_CHEMICAL = re.compile(
    r"meth[oy]|eth[oy][lx]|propyl|butyl|phenyl|benz[oy]|hydrox|carbox|fluoro|chloro|bromo|nitro|amino|sulf[aio]"
    r"|acet[aoy]|pyri[dm]|azol|glyc[oe]|thio[lcp]|silan|yl(?:ene|ate|ation|ated)?$"
)
_BRITISH_PARTS = [
    (re.compile(british), american)
    for british, american in (
        (r"(?<=\w{3}[iy])s(?=e|ing|ation|ab)", "z"),
        (r"ae(?=m|o|sth|d)|^oe", "e"),
        (r"(?<=met|lit|fib|ent)re(?=s?$)", "er"),
        (r"(?<=olo|hbo|avo|vio)u(?=r)", ""),
        (r"sulph", "sulf"),
        (r"(?<=le)xion", "ction"),
    )
]
_SHORTEST_STEM = 4
_MOST_AFFIXES = 3
_LONG_COMPOUND = 9  # each further letter makes it likelier that a space was dropped

# Logarithms of the chance that a new word is made in this way from one given word.
_PREFIXED, _SUFFIXED, _COMPOUNDED = -14.5, -14.0, -18.5
_FURTHER_AFFIX = -2.5
_CHEMICAL_NAME = -20.0


def log_probability_of_coinage(word: str) -> float:
    """That a new word is this lower-case one, if it is made of known parts."""
    chemical = _CHEMICAL_NAME if len(word) > 8 and _CHEMICAL.search(word) else -inf
    return max(chemical, *_derivations(word, _MOST_AFFIXES), *_compounds(word), -inf)


def is_unlisted_variant(word: str) -> bool:
    """The British spelling of a word that the lists have in its American one only: "tropicalisation"."""
    american = word
    for british, replacement in _BRITISH_PARTS:
        american = british.sub(replacement, american)
    return spelling_variant(word) is not None or (american != word and _weight(american) > -inf)


def _derivations(word: str, affixes: int) -> Iterator[float]:
    stems = [(word[cut:], _PREFIXED) for cut in range(2, 9) if word[:cut] in PREFIXES]
    for ending, replacements in _SUFFIXES:
        if match := ending.search(word):
            stems += [(word[: match.start()] + replaced, _SUFFIXED) for replaced in replacements]
    for stem, chance in stems:
        if len(stem) >= _SHORTEST_STEM:
            yield chance + _weight(stem)
            if affixes > 1:
                yield from (_FURTHER_AFFIX + further for further in _derivations(stem, affixes - 1))


def _compounds(word: str) -> Iterator[float]:
    for cut in range(3, len(word) - 2):
        if (first := _weight(word[:cut])) > -inf:
            is_short = min(cut, len(word) - cut) < _SHORTEST_STEM
            yield _COMPOUNDED + first + _weight(word[cut:]) - 2 * is_short - max(len(word) - _LONG_COMPOUND, 0)


def _weight(stem: str) -> float:
    """Common words beget more new ones."""
    entry = look_up(stem)
    is_jargon = entry.listed & Listed.JARGON or (entry.level and entry.documents)
    if entry.is_standard or (is_jargon and len(stem) > _SHORTEST_STEM):
        return log((entry.documents + 0.5) / 100)
    return -inf
