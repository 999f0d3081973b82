"""Sizes well above real use, past which input is refused. docs/limits.md states them."""

from sciedit_lsp.errors import InputError

MEGABYTE = 1_000_000
LARGEST_FILE = 20 * MEGABYTE
LONGEST_SENTENCE = 3_000  # characters of prose
LARGEST_PROJECT = 1_000  # files that an editor is kept up to date on
LARGEST_DISK_CACHE = 200 * MEGABYTE


def refuse_if_too_large(name: object, size: int) -> None:
    if size > LARGEST_FILE:
        raise InputError(f"{name}: larger than the limit of {LARGEST_FILE // MEGABYTE} MB")
