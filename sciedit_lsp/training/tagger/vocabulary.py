"""The encoder's tokenizer, cut down to the pieces that scientific prose needs."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from tokenizers import CompiledTokenizer, Tokenizer, models

from sciedit_lsp.checks.tagger.pieces import END, START, spelled
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.language.tokens import CITATION, DISPLAY, MATH, REFERENCE

_SIZE = 20_000  # at 768 bytes a piece, the tagger stays under 60 MB
_EVERYDAY_PIECES = 5_000  # the stock vocabulary is sorted by frequency in general text
# A stand-in's embedding is the mean of these pieces' embeddings.
_STAND_IN_PIECES = {
    MATH: ["ĠX", "Ġx", "ĠN"],
    DISPLAY: ["ĠX", "Ġequation", "Ġ="],
    CITATION: ["Ġ[]", "ĠSmith", "]"],
    REFERENCE: ["Ġ3", "Ġ2", "ĠIV"],
}


def prune_vocabulary(stock_file: Path, sentences: Iterable[ParsedSentence], output: Path) -> list[list[int]]:
    """Writes the pruned tokenizer. Returns, for each of its pieces, the stock pieces that give its embedding."""
    stock = Tokenizer.from_file(str(stock_file))
    stock_model = json.loads(stock.to_str())["model"]
    stock_ids: dict[str, int] = stock_model["vocab"]
    merges = [(left, right) for left, right in stock_model["merges"]]
    parts = {left + right: (left, right) for left, right in reversed(merges)}

    kept = dict.fromkeys([START, END, *sorted(piece for piece in stock_ids if len(piece) == 1)])

    def keep(piece: str) -> None:
        if piece not in kept and piece in parts:
            for part in parts[piece]:
                keep(part)
            kept[piece] = None

    stock_pieces = {number: piece for piece, number in stock_ids.items()}
    for number in [*range(_EVERYDAY_PIECES), *_by_frequency(stock.compile(), sentences)]:
        if len(kept) < _SIZE:
            keep(stock_pieces[number])

    vocabulary = {piece: number for number, piece in enumerate([*kept, *_STAND_IN_PIECES])}
    usable = [(left, right) for left, right in merges if left in kept and right in kept and left + right in kept]
    pruned = Tokenizer(models.BPE(vocabulary, usable, byte_level=True))
    pruned.pre_tokenizer = stock.pre_tokenizer
    output.write_text(pruned.to_str(), encoding="utf-8")
    return [[stock_ids[part] for part in _STAND_IN_PIECES.get(piece, [piece])] for piece in vocabulary]


def _by_frequency(stock: CompiledTokenizer, sentences: Iterable[ParsedSentence]) -> list[int]:
    tokens = Counter(
        (token.text, not token.start or sentence.text[token.start - 1] == " ")
        for sentence in sentences
        for token in sentence.tokens
    )
    pieces: Counter[int] = Counter()
    for (text, spaced), count in tokens.items():
        for piece in stock.encode(spelled(text, spaced=spaced), add_special_tokens=False).ids:
            pieces[piece] += count
    return [piece for piece, _ in pieces.most_common()]
