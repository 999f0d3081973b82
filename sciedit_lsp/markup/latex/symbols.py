"""Commands that print one character."""

import re
from functools import cache

ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvdckbt",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328\u0331\u0361",
        strict=True,
    )
)
_COMMON = {
    **{character: character for character in "%&#$_{}"},
    **dict.fromkeys(["ldots", "dots", "textellipsis"], "..."),
    **{"slash": "/", "hyp": "-", "S": "§", "P": "¶", "dag": "†", "ddag": "‡", "copyright": "©", "pounds": "£"},
    **{"lq": "'", "rq": "'", "glqq": '"', "grqq": '"', "og": '"', "fg": '"', "aa": "å", "AA": "Å", "i": "i", "j": "j"},
}


def symbol(name: str) -> str | None:
    return _COMMON.get(name) or _text_symbols().get(name)


@cache
def _text_symbols() -> dict[str, str]:
    from pylatexenc.latexencode import get_builtin_uni2latex_dict

    spellings = sorted(get_builtin_uni2latex_dict().items(), reverse=True)
    return {spelling[1:]: chr(code) for code, spelling in spellings if re.fullmatch(r"\\[A-Za-z]+", spelling)}
