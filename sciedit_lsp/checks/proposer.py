"""The learned models that read sentences and propose edits to them."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sciedit_lsp.checks.articles.corrector import ArticleCorrector
from sciedit_lsp.checks.rule import Proposal
from sciedit_lsp.checks.tagger.model import Tagger
from sciedit_lsp.checks.tagger.proposals import propose_edits
from sciedit_lsp.checks.tagger.tagging import Tagging
from sciedit_lsp.language.sentence import ParsedSentence, Sentence


class Proposer:
    """Not for use by two threads at once."""

    def __init__(self, models: Path | None = None) -> None:
        with ThreadPoolExecutor(1) as meanwhile:
            tagger = meanwhile.submit(Tagger)
            from sciedit_lsp.language.parser import Parser  # importing spaCy takes as long as loading the tagger

            self._parser = Parser()
            self._articles = ArticleCorrector(models)
        self._tagger = tagger.result()

    def read(self, sentences: Sequence[Sentence]) -> Iterator[tuple[ParsedSentence, Tagging]]:
        """The tagger works on other cores while the caller parses and checks."""
        taggings = self._tagger.tag_all(sentences)
        return zip(self._parser.parse(sentences), taggings, strict=True)

    def propose(self, sentence: ParsedSentence, tagging: Tagging) -> Iterator[Proposal]:
        """Not yet calibrated."""
        for proposal in (*propose_edits(sentence, tagging), *self._articles.propose(sentence, tagging)):
            if not sentence.sentence.is_locked(proposal.suggestion.start, proposal.suggestion.end):
                yield proposal
