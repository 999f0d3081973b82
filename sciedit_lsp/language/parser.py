"""Tags, dependencies and entities from the shipped spaCy pipeline."""

from collections.abc import Sequence

from sciedit_lsp.language.sentence import ParsedSentence, Sentence, Token
from sciedit_lsp.language.spacy_runtime import Doc, load_pipeline, make_doc
from sciedit_lsp.language.tokens import token_spans
from sciedit_lsp.resources import SHIPPED_MODELS

PIPELINE_FOLDER = "pipeline"
_BATCH = 16


class Parser:
    """Not for use by two threads at once."""

    def __init__(self) -> None:
        self._pipeline = load_pipeline(SHIPPED_MODELS / PIPELINE_FOLDER, exclude=("tokenizer",))
        for labels in self._pipeline.pipe_labels.values():  # the pipeline ships without its strings
            for label in labels:
                self._pipeline.vocab.strings.add(label)

    def parse(self, sentences: Sequence[Sentence]) -> list[ParsedSentence]:
        spans = [token_spans(sentence.text) for sentence in sentences]
        with self._pipeline.memory_zone():  # or the vocabulary would keep every word ever typed
            docs = self._pipeline.pipe(map(self._doc, sentences, spans), batch_size=_BATCH)
            return [
                ParsedSentence(sentence, _tokens(sentence.text, where, doc))
                for sentence, where, doc in zip(sentences, spans, docs, strict=True)
            ]

    def _doc(self, sentence: Sentence, spans: list[tuple[int, int]]) -> Doc:
        words = [sentence.text[start:end] for start, end in spans]
        return make_doc(self._pipeline, words, [sentence.text.startswith(" ", end) for _, end in spans])


def _tokens(text: str, spans: list[tuple[int, int]], doc: Doc) -> list[Token]:
    labels = doc.vocab.strings
    rows = doc.to_array(["TAG", "DEP", "HEAD", "ENT_TYPE"])
    heads = rows[:, 2].astype("int64").tolist()  # relative, and stored unsigned
    return [
        Token(index, word, word.lower(), start, end, labels[tag], labels[dep], index + heads[index], labels[entity])
        for index, ((start, end), (tag, dep, _, entity)) in enumerate(zip(spans, rows.tolist(), strict=True))
        for word in [text[start:end]]
    ]
