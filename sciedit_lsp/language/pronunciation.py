"""The choice between "a" and "an", by the first sound of a word, an acronym, a number or a formula."""

import re
import unicodedata

from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import STAND_INS
from sciedit_lsp.markup.passage import PlaceholderKind

_UNMARKED_LETTERS = str.maketrans("øØłŁæœıß", "oOlLaois")  # these have no decomposed form
_OPENING_MARKS = frozenset("([“‘\"'")
_NAMED_WITH_A_VOWEL = frozenset("aefhilmnorsx")  # "ef", "aitch", "el"
_NAME_AND_SOUND_DIFFER = frozenset("fhlmnrsux")  # "an SVM" but "a SQUID", "a UAV" but "an update"

_BOTH_HEARD = re.compile(r"herb|histori[ac]|homage|hermit(?:e|ian)|henon|henri|hors$|uber|upsilon|xi$|oui|ouag")
_SILENT_H = re.compile(r"heir|honest|hono|hour|ytt")
_GLIDE = re.compile(
    r"""  eu(?!ler) | ew | once | one(?!r|i[dlr]) | ukr | utri | uv
        | u(?!n|pon|pa|pe|mam|zi)[^aeiou][aeiouy] | unanim | unary | unesco
        | uni(?!m[abimp]|n(?!om|uc|od)|d(?:e|io)|ss|r[or]|ll|gn|so[lt]|tem|terat)""",
    re.VERBOSE,
)
_SAYABLE = re.compile(r"(?:[fhlmnrsx]|f[jlr]|rh|mn|s[cfhklmnpqtw]|s[cpt][hlr]|sh[lmnr]|sch[lmnrw])[aeiouy]")
_PLAINLY_A_WORD = re.compile(r"(?:[fhlmnrs][aeiou][^aeiou][aeiou])")
_ELEMENTS = re.compile(r"(?:(?:[A-Z][a-z]|[BCFHIKNOPSUVWY])\d*)+")
_ROMAN_NUMERAL = re.compile(r"[IVX]{2,}")

_SPELLED_OUT = frozenset("FAQ FIR HIV LED MOU ROI SAE SIR SIS SOS SUV nth mth rms".split())
_READ_AS_WORDS = frozenset(
    """FISH FLASH FORTRAN FRET LAN LASSO MAC MATLAB MEMS MOSFET NAND NOR NOT NULL RAM REST RISC ROM SARS SAT SIFT
    SLAM SMART SPECT SQUID STEM SWOT""".split()
)
_READ_BOTH_WAYS = frozenset(
    "SQL SNP SCSI SRAM URL HF NO NH HO OH NMDA SMF LZW NW NE SW MR RV XOR mAb hESC f.g.".split()
)

_VOWEL_SYMBOLS = frozenset(
    "alpha epsilon varepsilon eta iota omicron omega ell aleph infty exp inf arg arcsin arccos arctan".split()
)
_CONSONANT_SYMBOLS = frozenset(
    """beta gamma delta zeta theta vartheta kappa lambda mu nu pi varpi rho varrho sigma tau phi varphi chi psi
    sqrt log sin cos tan max min sup nabla partial""".split()
)
_UNSPOKEN = re.compile(
    r"""(?: [\s${(\[~] | \\[(,;!\ ]
          | \\(?: ensuremath|left|[Bb]igg?l?|math(?:bb|bf|cal|frak|it|scr|sf)|boldsymbol|bm|bf|cal|displaystyle
                | (?:wide)?(?:hat|tilde)|bar|overline|vec )(?![A-Za-z]) )*""",
    re.VERBOSE,
)
_UPRIGHT = re.compile(r"\\(?:mathrm|operatorname|text(?:rm|sf|bf|it|sc)?|mbox|rm)(?![A-Za-z])[\s{]*")
_FIRST_ATOM = re.compile(r"\\(?P<command>[A-Za-z]+)|(?P<number>\d[\d,]*)|(?P<letters>[^\W\d_]+)")


def indefinite_article(sentence: ParsedSentence, following: Token) -> str | None:
    """The article, "a" or "an", that goes before this token; None where both are right or we cannot tell."""
    rest = sentence.tokens[following.index :]
    token = next((token for token in rest if token.text not in _OPENING_MARKS), following)
    if token.text not in STAND_INS:
        return article_for_word(token.text)
    placeholder = sentence.sentence.placeholder_at(token.start)
    if placeholder is None or placeholder.kind is not PlaceholderKind.MATH:
        return None
    return article_for_formula(placeholder.source)


def article_for_word(word: str) -> str | None:
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", word) if not unicodedata.combining(letter))
    if number := re.match(r"[0-9][0-9,]*", plain):
        return _article_for_number(number[0])
    letters = re.match(r"[A-Za-z]+", plain.translate(_UNMARKED_LETTERS))
    if letters is None:
        return _article_for_symbol(unicodedata.name(plain[0], "").split(" ")[-1]) if plain[:1].isalpha() else None
    if _is_chemical(plain) or plain in _READ_BOTH_WAYS or _ROMAN_NUMERAL.fullmatch(plain):
        return None if plain[0].lower() in "aefhilmnorsux" else "a"
    if len(letters[0]) == 1:
        is_initial = len(plain) == 2 and plain.endswith(".")  # "a S. aureus strain" may be read with the genus
        return None if is_initial and plain[0].lower() in _NAME_AND_SOUND_DIFFER else _article_for_letter(plain[0])
    if letters[0][1:].islower() and not re.fullmatch(r"[A-Z]s", letters[0]):
        return _article_for_ordinary_word(letters[0])
    return _article_for_acronym(letters[0])


def article_for_formula(source: str) -> str | None:
    position = _skip(_UNSPOKEN, source, 0)
    after_font = _skip(_UPRIGHT, source, position)
    atom = _FIRST_ATOM.match(source, _skip(_UNSPOKEN, source, after_font))
    if atom is None:
        return None
    if atom["command"]:
        return _article_for_symbol(atom["command"])
    letters = atom["letters"] or ""
    if re.match(r"[HNOF]_\{?[23]\}?\$", source[atom.start() :]):
        return None  # perhaps a gas
    if re.match(r"O\}?\s*(?:\\left)?\(", source[atom.start() :]):
        return None  # "an O of n" or "a big O of n"
    is_variable = after_font == position and letters.isascii() and (len(letters) == 1 or letters[:3].isupper())
    is_product = after_font == position and len(letters) == 2 and letters.isascii() and letters.islower()
    return _article_for_letter(letters[0]) if is_variable or is_product else article_for_word(atom[0])


def _skip(pattern: re.Pattern[str], source: str, position: int) -> int:
    match = pattern.match(source, position)
    return match.end() if match else position


def _is_chemical(word: str) -> bool:
    """Symbols such as "Fe" and "H2O" are read by letter or by name."""
    is_marked = not word.isalpha() or not word.isupper() or word == "H"
    return is_marked and len(word) < 9 and not re.fullmatch(r"[A-Z]{2,}s", word) and bool(_ELEMENTS.fullmatch(word))


def _article_for_letter(letter: str) -> str:
    return "an" if letter.lower() in _NAMED_WITH_A_VOWEL else "a"


def _article_for_symbol(name: str) -> str | None:
    name = name.lower().replace("lamda", "lambda")  # Unicode's spelling
    return "an" if name in _VOWEL_SYMBOLS else "a" if name in _CONSONANT_SYMBOLS else None


def _article_for_number(number: str) -> str | None:
    digits = number.replace(",", "") if re.fullmatch(r"\d+(?:,\d{3})+,?", number) else number.split(",")[0]
    if digits.startswith(("11", "18")) and len(digits) == 4:
        return None  # "eighteen hundred" or "one thousand eight hundred"
    return "an" if digits[0] == "8" or (digits.startswith(("11", "18")) and len(digits) % 3 == 2) else "a"


def _article_for_ordinary_word(word: str) -> str | None:
    lower = word.lower()
    if lower in _SPELLED_OUT:
        return "an"
    if _BOTH_HEARD.match(lower):
        return None
    if re.match(r"y[^aeiouyt]", lower):  # a gene or an element
        return None
    if _SILENT_H.match(lower):
        return "an"
    if _GLIDE.match(lower):
        is_foreign_name = word[0] == "U" and not lower.startswith(("un", "us", "ut", "uk", "ur", "ub"))
        return None if is_foreign_name or lower.startswith("ury") else "a"
    if lower[0] in "aeiou":
        return None if lower[0] == "u" and len(lower) < 4 and lower != "up" else "an"
    is_abbreviation = lower[0] in _NAME_AND_SOUND_DIFFER and not _SAYABLE.match(lower)
    return None if is_abbreviation else "a"


def _article_for_acronym(acronym: str) -> str | None:
    name = re.sub(r"(?<=[A-Z]{2})s$", "", acronym)
    lower = name.lower()
    if lower[0] not in _NAME_AND_SOUND_DIFFER:
        return None if len(name) > 3 and _GLIDE.match(lower) else _article_for_letter(name[0])
    if name in _SPELLED_OUT or (name[0].islower() and name[1].isupper()):
        return _article_for_letter(name[0])  # "an mRNA"
    if name in _READ_AS_WORDS:
        return "a"
    if not name[:2].isupper():
        return "a" if re.match(r"[A-Z][a-z]{2}", name) and _article_for_ordinary_word(name) == "a" else None
    if lower[0] == "u":
        return "a" if len(name) < 4 or _GLIDE.match(lower) else None
    if len(name) == 2 or not _SAYABLE.match(lower):
        return "an"
    return "a" if _PLAINLY_A_WORD.match(lower) and not _SILENT_H.match(lower) else None
