"""Files as people save them: text out of their bytes, and back with no other byte changed."""

import codecs
import stat
from pathlib import Path

from msgspec import Struct

from sciedit_lsp.engine.atomic_write import write_atomically
from sciedit_lsp.engine.limits import refuse_if_too_large
from sciedit_lsp.errors import InputError


class SourceFile(Struct, frozen=True):
    name: str  # for messages
    content: bytes
    text: str  # with its line ends as stored, and without a byte order mark
    encoding: str

    def encode(self, text: str) -> bytes:
        """The bytes that this file would have with another text."""
        try:
            mark = self.content.removesuffix(self.text.encode(self.encoding))
            return mark + text.encode(self.encoding)
        except UnicodeEncodeError as error:
            character = error.object[error.start]
            raise InputError(f"{self.name}: “{character}” cannot be written in {self.encoding}") from error

    def can_hold(self, text: str) -> bool:
        return text.encode(self.encoding, "ignore").decode(self.encoding) == text


def decode_source(content: bytes, name: str) -> SourceFile:
    from bs4.dammit import UnicodeDammit  # late: a server that only sees buffers never needs it

    refuse_if_too_large(name, len(content))
    # Given no text at all, the library would warn of characters that it could not decode.
    if content in (b"", codecs.BOM_UTF8):
        return SourceFile(name, content, "", "utf-8")
    decoded = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252", "latin-1"])
    text = decoded.unicode_markup
    if text is None or "\0" in text:
        raise InputError(f"{name}: not a text file")
    return SourceFile(name, content, text, decoded.original_encoding or "utf-8")


def read_source(path: Path) -> SourceFile:
    return decode_source(read_regular_file(path), str(path))


def write_source(path: Path, original: SourceFile, text: str) -> None:
    """Refuses if the file is no longer `original`: somebody has saved it meanwhile."""
    if read_regular_file(path) != original.content:
        raise InputError(f"{path}: changed while it was being checked, so it was left alone")
    write_atomically(path, original.encode(text))


def read_regular_file(path: Path) -> bytes:
    """Never opens a device or a pipe, which could block or have no end."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError(f"{path}: not a regular file")
        refuse_if_too_large(path, status.st_size)
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"{path}: not a usable file name") from error
