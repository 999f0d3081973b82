"""The one form that prose has for spaces, quotation marks, dashes and accents, however they were typed."""

import re
import unicodedata

PLAIN_FORMS = {
    **dict.fromkeys("‘’‚ʼ", "'"),
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("‐‑", "-"),
    **dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff", ""),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄ"},
    "--": "–",
    "---": "—",
    "…": "...",
}
_CONTROL = r"\x00-\x08\x0e-\x1b\x7f"
MAY_BE_IRREGULAR = re.compile(r"[^ -?A-^`-~\n]|[ \n][ \n]|--|://|www\.")
IRREGULAR = re.compile(
    rf"""
      (?P<space> [\s{_CONTROL}]{{2,}} | [^\S \n] | [{_CONTROL}] )
    | (?P<opaque> \b(?:(?:https?|ftp)://|www\.) [^\s<>"]* [^\s<>".,;:!?)\]'”’]
                | (?<![\w.+-]) [\w.+-]{{1,64}}+ @ [\w-]+ (?:\.[\w-]+)+
                | _(?:MATHDISP|MATH|CITE|REF)_ )
    | (?P<accented> \S [\u0300-\u036f]+ )
    | (?P<rule> -{{4,}} )
    | ---? | [{"".join(form for form in PLAIN_FORMS if len(form) == 1)}]
    """,
    re.VERBOSE,
)


def plain_form(match: re.Match[str]) -> str:
    if match.lastgroup == "space":
        return " "
    return PLAIN_FORMS.get(match[0], unicodedata.normalize("NFC", match[0]))
