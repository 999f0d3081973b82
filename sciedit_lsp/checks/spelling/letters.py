"""How much a string of letters looks like a word of scientific English."""

from functools import cache

from sciedit_lsp.language.lexicon import load_array

LETTERS_FILE = "letters.npy"
ORDER = 4  # each letter is predicted from the three before it
SYMBOLS = 27  # a to z, and 0 for the edge of the word
COST_STEPS = 8  # a stored cost `c` means the probability exp(-c / COST_STEPS)


def letter_windows(word: str) -> list[int]:
    """The table's index for each letter of a word of a to z, and for its end."""
    windows, window = [], 0
    for code in (*word.encode(), 0):
        window = (window * SYMBOLS + code % 32) % SYMBOLS**ORDER
        windows.append(window)
    return windows


def log_probability_of_letters(word: str) -> float:
    """That a new word is this one."""
    return -sum(map(_costs().__getitem__, letter_windows(word))) / COST_STEPS


@cache
def _costs() -> memoryview:
    return memoryview(load_array(LETTERS_FILE))
