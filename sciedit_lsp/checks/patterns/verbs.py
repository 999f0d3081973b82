"""Verb forms (features 45 and 46)."""

from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import after
from sciedit_lsp.language.sentence import ParsedSentence, Token

# The regularized form, the past tense and, where it differs, the participle.
_IRREGULAR_VERBS = """
    arised arose arisen, beared bore borne, beated beat beaten, becomed became become, begined began begun,
    beginned began begun, bended bent, binded bound, bited bit bitten, bleeded bled, blowed blew blown,
    breaked broke broken, breeded bred, bringed brought, broadcasted broadcast, builded built, bursted burst,
    buyed bought, casted cast, catched caught, choosed chose chosen, comed came come, cutted cut, cuted cut,
    dealed dealt, digged dug, drawed drew drawn, drinked drank drunk, drived drove driven, eated ate eaten,
    falled fell fallen, feeded fed, feeled felt, fighted fought, finded found, forbided forbade forbidden,
    forbidded forbade forbidden, forgetted forgot forgotten, freezed froze frozen, getted got, gived gave given,
    goed went gone, grinded ground, growed grew grown, heared heard, hided hid hidden, hitted hit, holded held,
    hurted hurt, keeped kept, knowed knew known, layed laid, leaded led, leaved left, lended lent, letted let,
    lighted lit, losed lost, maked made, meaned meant, meeted met, payed paid, putted put, puted put, readed read,
    rided rode ridden, rised rose risen, runned ran run, sayed said, seeked sought, selled sold, sended sent,
    setted set, seted set, shaked shook shaken, shedded shed, shooted shot, shrinked shrank shrunk, shutted shut,
    sinked sank sunk, sitted sat, sleeped slept, slided slid, speaked spoke spoken, spended spent, spinned spun,
    splitted split, splited split, spreaded spread, standed stood, stealed stole stolen, sticked stuck,
    striked struck, sweeped swept, swimmed swam swum, swinged swung, taked took taken, teached taught,
    teared tore torn, telled told, thinked thought, throwed threw thrown, weared wore worn, winned won,
    writed wrote written
"""
_PREFIXES = ("", "re", "un", "mis", "over", "under", "up", "with", "off")
_REGULAR_AFTER_ALL = frozenset({"relayed", "reputed", "resided", "relighted", "unleaded", "unlighted", "uplighted"})

# The past tense and the participle for each regularized form.
IRREGULAR_FORMS = {
    prefix + wrong: (prefix + right[0], prefix + right[-1])
    for wrong, *right in map(str.split, _IRREGULAR_VERBS.split(","))
    for prefix in _PREFIXES
    if prefix + wrong not in _REGULAR_AFTER_ALL
}


def regularized_verbs(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in sentence.tokens if token.lower in IRREGULAR_FORMS)


def based_without_on(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in sentence.tokens if token.lower == "based" and after(sentence, token).lower != "on")
