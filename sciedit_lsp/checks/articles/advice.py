"""A change of article as the author sees it: the rule, the message and the fixes."""

from sciedit_lsp.checks.articles.noun_phrases import Article, NounPhrase, is_numbered
from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.checks.rules.missing_article import MissingArticle
from sciedit_lsp.checks.rules.needless_article import NeedlessArticle
from sciedit_lsp.checks.rules.wrong_article import WrongArticle
from sciedit_lsp.checks.word_edits import delete_word, insert_word, replace_word
from sciedit_lsp.edits import Fix
from sciedit_lsp.language.pronunciation import indefinite_article
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import STAND_INS

_MEANINGS = {
    Article.A: "one of several, or one that is new to the reader",
    Article.THE: "a particular one that the reader can identify",
}


def kind_of(written: Article, proposed: Article) -> str:
    old, new = written.name.lower(), proposed.name.lower()
    if written is Article.NONE:
        return f"insert-{new}"
    return f"delete-{old}" if proposed is Article.NONE else f"{old}-to-{new}"


def advise(sentence: ParsedSentence, phrase: NounPhrase, proposed: list[Article], confidence: float) -> Suggestion:
    """`proposed` holds the best article, and then any other that is nearly as good."""
    best, marked = proposed[0], phrase.article or _first_word(sentence, phrase)
    if phrase.article is None:
        rule, message = MissingArticle.name, _missing(sentence, phrase, best)
    elif best is Article.NONE:
        rule, message = NeedlessArticle.name, _needless(sentence, phrase, phrase.article)
    else:
        word = _spellings(sentence, phrase, best)[0]
        rule = WrongArticle.name
        message = f"“{word}” probably fits better than “{phrase.article.lower}” here. It marks {_MEANINGS[best]}."
    offered = tuple(fix for article in proposed for fix in fixes(sentence, phrase, article))
    return Suggestion(rule, marked.start, marked.end, message, offered, confidence)


def _missing(sentence: ParsedSentence, phrase: NounPhrase, article: Article) -> str:
    word, noun = _spellings(sentence, phrase, article)[0], _quoted(phrase.head)
    if article is Article.A:
        return f"“{word}” is probably missing: {noun} is countable here, and in the singular it needs an article."
    meaning = "particular ones that the reader can identify" if phrase.is_plural else _MEANINGS[article]
    return f"“the” is probably missing: {noun} seems to mean {meaning}."


def _needless(sentence: ParsedSentence, phrase: NounPhrase, article: Token) -> str:
    if is_numbered(sentence, phrase) and phrase.first is phrase.head and not phrase.is_plural:
        reason = "a noun with a number after it works as a name, which takes no article"
    elif phrase.written is Article.A:
        reason = "it goes only with a countable noun in the singular"
    elif phrase.head.tag.startswith("NNP"):
        reason = "most names and symbols take no article"
    else:
        reason = f"{'a plural' if phrase.is_plural else 'an uncountable noun'} in a general sense takes no article"
    return f"“{article.lower}” is probably needless here: {reason}."


def fixes(sentence: ParsedSentence, phrase: NounPhrase, article: Article) -> list[Fix]:
    if phrase.article is None:
        words = _spellings(sentence, phrase, article)
        return [Fix(f"Insert “{word}”", insert_word(sentence, word, before=phrase.first)) for word in words]
    if article is Article.NONE:
        return [Fix(f"Delete “{phrase.article.text}”", delete_word(sentence, phrase.article))]
    words = _spellings(sentence, phrase, article)
    return [Fix(f"Replace with “{word}”", replace_word(phrase.article, word)) for word in words]


def _spellings(sentence: ParsedSentence, phrase: NounPhrase, article: Article) -> list[str]:
    """Both "a" and "an" where the next sound is unknown."""
    if article is Article.THE:
        return ["the"]
    word = indefinite_article(sentence, phrase.first)
    return [word] if word else ["a", "an"]


def _first_word(sentence: ParsedSentence, phrase: NounPhrase) -> Token:
    """Not the quotation mark that a phrase may open with."""
    return next(
        (one for one in sentence.tokens[phrase.start :] if len(one.text) > 1 or one.text.isalnum()), phrase.first
    )


def _quoted(noun: Token) -> str:
    return "this expression" if noun.text in STAND_INS else f"“{noun.text}”"
