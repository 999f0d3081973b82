"""Pairs each British spelling with its American one."""

import re
from collections.abc import Iterator, Mapping

from sciedit_lsp.language.lexicon import STANDARD_LEVEL
from sciedit_lsp.training.lexicon.scowl import Scowl

_IZE = r"(?<=\w\w[^aeiou])is(?=(?:e[ds]?|ers?|ing|ations?|ational|able|ability)$)"
_YZE = r"(?<=l)ys(?=(?:e|ed|ers?|ing|able)$)"

# From British to American. A word that needs several goes by the first that is not "ize".
_REWRITES = [
    (family, re.compile(british), american)
    for family, british, american in (
        ("our", r"(?<=\w\w)our", "or"),
        ("re", r"(?<=[tb])red$", "ered"),
        ("re", r"(?<=[tb])ring$", "ering"),
        ("re", r"(?<=[tbhg])re", "er"),
        ("yze", r"(?<=l)ys(?=[eia])", "yz"),
        ("ll", r"ll(?=[eiao])", "l"),
        ("ll", r"(?<!l)l(?=s?$|ment|ful)", "ll"),
        ("ae", r"[ao]e(?=\w\w)", "e"),
        ("ence", r"enc(?=e)", "ens"),
        ("ogue", r"ogu(?=e[dr]|ing)", "og"),
        ("ogue", r"ogue", "og"),
        ("other", r"mme(?=s?$)", "m"),
        ("other", r"sulph", "sulf"),
        ("other", r"(?<=[ms])oul(?=[dt])", "ol"),
        ("other", r"grey", "gray"),
        ("other", r"dgement", "dgment"),
        ("other", r"^ageing", "aging"),
        ("other", r"artefact", "artifact"),
        ("other", r"aluminium", "aluminum"),
        ("other", r"sceptic", "skeptic"),
        ("other", r"oeuvr(?:e(?=s?$))?", "euver"),
        ("other", r"practis", "practic"),
        ("other", r"aero(?=plane|foil)", "air"),
        ("other", r"plough", "plow"),
        ("other", r"mollusc", "mollusk"),
        ("other", r"^tyre", "tire"),
        ("ize", r"is(?=[eia])", "iz"),
    )
]
# The dictionaries know few technical words, but these parts decide the matter wherever they stand.
_JARGON_REWRITES = [
    (family, re.compile(british), american)
    for family, british, american in (
        ("our", r"(?:(?<=neighb)|(?<=col)|(?<=behavi)|(?<=tum)|(?<=flav)|(?<=fav)|(?<=vap))our", "or"),
        ("re", r"(?:(?<=fib)|(?<=cent)|(?<=lit))re(?=s?$)", "er"),
        ("ll", r"(?:(?<=labe)|(?<=mode)|(?<=signa)|(?<=tunne)|(?<=channe))ll(?=ed$|ing$)", "l"),
        ("ae", r"(?<=h)ae(?=m)|ae(?=mi[ac]$)|(?<=pal)ae(?=o)", "e"),
        ("yze", _YZE, "yz"),
        ("ize", _IZE, "iz"),
    )
]
_RAREST_LEVEL = 80
# The lists pair these with an archaic spelling or with another word.
_SHARED_AFTER_ALL = re.compile(
    r"archa?eal|arbou?r|cancell?ous|chima?erism|colou?rect|dia?ene|pha?enolog|polytetra|poplita?eal|pra?enom"
    r"|pri[sz]e|spill?ed|surpri[sz]"
)
# Usual in the scientific writing of both sides, whatever the general dictionaries say.
_TOLERATED_IN_SCIENCE = re.compile(r"sulf|^(?:airfoil|airplane|artifact|distill|eon|fibered|hematite|mollusc)s?$")


def variant_lines(scowl: Scowl, documents: Mapping[str, int]) -> list[str]:
    """One line for each spelling that only one side uses."""
    shared = {word for word in scowl.kinds["english"] if scowl.levels[word] <= STANDARD_LEVEL + 10}
    american, british = (scowl.kinds[kind] | scowl.kinds["english"] for kind in ("american", "british"))
    only_american = american - british
    pairs = []
    for word in sorted(british):
        if word.islower() and scowl.levels[word] <= _RAREST_LEVEL:
            # One of the two has to belong to its side alone: "metre" and "meter", "catalogue" and "catalog".
            others = american if word in scowl.kinds["british"] and word not in shared else only_american
            found = [(other, family) for other, family in _rewritten(word) if other in others]
            if found:
                pairs.append((word, *min(found, key=lambda one: scowl.levels[one[0]])))
    for word in sorted(documents.keys() - scowl.kinds["british"] - shared):
        for family, pattern, replacement in _JARGON_REWRITES:
            if (other := pattern.sub(replacement, word)) != word and other in documents and other not in shared:
                pairs.append((word, other, family))
                break

    lines: dict[str, str] = {}
    for british_word, american_word, family in pairs:
        if scowl.levels.get(british_word, 0) > STANDARD_LEVEL and not documents.keys() & {british_word, american_word}:
            continue
        for word, dialect, counterpart, accepted_elsewhere in (
            (british_word, "gb", american_word, scowl.kinds["variant_1"]),
            (american_word, "us", british_word, scowl.kinds["british_variant_1"]),
        ):
            if word not in shared and not _SHARED_AFTER_ALL.match(word):
                standing = (
                    "tolerated" if word in accepted_elsewhere or _TOLERATED_IN_SCIENCE.search(word) else "foreign"
                )
                lines.setdefault(word, f"{word}\t{dialect} {counterpart} {family} {standing}")
    return sorted(lines.values())


def _rewritten(word: str, steps: int = 2) -> Iterator[tuple[str, str]]:
    """American spellings that the word might have, each with its family; those of one step come first."""
    once = [
        (word[: match.start()] + replacement + word[match.end() :], family)
        for family, pattern, replacement in _REWRITES
        for match in pattern.finditer(word)
    ]
    yield from once
    if steps > 1:
        yield from ((twice, family) for other, family in once for twice, _ in _rewritten(other, steps - 1))
