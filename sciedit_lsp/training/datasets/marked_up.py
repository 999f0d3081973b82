"""Sentences from LaTeX or Markdown, exactly as checking finds them."""

from sciedit_lsp.language.sentence import Sentence, split_passage
from sciedit_lsp.markup.prose import Language
from sciedit_lsp.markup.reader import read_prose


def marked_up_sentences(source: str, language: Language) -> list[Sentence]:
    passages = read_prose(source, language).passages
    return [sentence for placed in passages for _, sentence in split_passage(placed.passage)]
