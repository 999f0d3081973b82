"""Splits for tuning and testing. Neighbouring sentences share an author and an editor, so they stay together."""

from collections.abc import Sequence

from msgspec.structs import replace

from sciedit_lsp.training.datasets.edited import EditedDocument

BLOCK_COUNT = 20
TEST_BLOCKS = (3, 7, 11, 15, 19)

Block = list[EditedDocument]


def contiguous_blocks(documents: Sequence[EditedDocument], count: int = BLOCK_COUNT) -> list[Block]:
    """`count` runs of equally many documents. Fewer documents than that are cut into runs of sentences."""
    blocks: list[Block] = [[] for _ in range(count)]
    if len(documents) >= count:
        for number, document in enumerate(documents):
            blocks[number * count // len(documents)].append(document)
        return blocks
    total, passed = sum(len(document.sentences) for document in documents), 0
    for document in documents:
        for number, block in enumerate(blocks):
            start, end = (max(0, edge * total // count - passed) for edge in (number, number + 1))
            if sentences := document.sentences[start:end]:
                block.append(replace(document, sentences=sentences))
        passed += len(document.sentences)
    return blocks


def development_and_test(documents: Sequence[EditedDocument]) -> tuple[list[Block], list[Block]]:
    """The 15 blocks that models may be fitted and tuned on, and the 5 that only ever measure them."""
    blocks = contiguous_blocks(documents)
    development = [block for number, block in enumerate(blocks) if number not in TEST_BLOCKS]
    return development, [blocks[number] for number in TEST_BLOCKS]
