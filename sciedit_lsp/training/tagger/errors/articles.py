"""Articles left out, added and exchanged."""

from sciedit_lsp.checks.articles.noun_phrases import find_noun_phrases
from sciedit_lsp.language.pronunciation import indefinite_article
from sciedit_lsp.language.sentence import Token
from sciedit_lsp.language.tokens import REFERENCE, STAND_INS
from sciedit_lsp.training.tagger.draft import Draft


def add_article_errors(draft: Draft) -> None:
    for phrase in find_noun_phrases(draft.sentence):
        article, indefinite = phrase.article, indefinite_article(draft.sentence, phrase.first) or "a"
        if article is None:
            if draft.chance(_intrusion_rate(draft, phrase.first, phrase.head)):
                draft.add("the", before=phrase.first)
            elif draft.chance({"NN": 0.04, "NNS": 0.012}.get(phrase.head.tag, 0.0)):
                draft.add(indefinite, before=phrase.first)
        elif draft.chance((0.17 if article.lower == "the" else 0.22) * (0.6 if article.index == 0 else 1)):
            draft.omit(article)
        elif draft.chance(0.015 if article.lower == "the" else 0.05):
            draft.confuse(article, indefinite if article.lower == "the" else "the")
    for token in draft.tokens[1:]:
        takes_none = token.tag == "PRP$" or token.lower in ("both", "most", "each", "this", "all", "some", "another")
        if takes_none and draft.near(token, -1).lower != "the" and draft.chance(0.015):
            draft.add("the", before=token)


def _intrusion_rate(draft: Draft, first: Token, head: Token) -> float:
    if head.text in STAND_INS:
        return 0.008
    if REFERENCE in (draft.near(head, 1).text, draft.near(head, 2).text) or draft.near(head, 1).tag == "CD":
        return 0.2
    if first.tag == "CD":
        return 0.02
    return 0.06 if head.tag.startswith("NNP") else 0.12
