"""One kind of line end for every reader, at the offsets of the file as it is stored."""


def with_plain_line_ends(source: str) -> str:
    """The CR of a CRLF becomes a space that trails its line, and a byte order mark becomes white space too."""
    if "\r" in source:
        source = source.replace("\r\n", " \n").replace("\r", "\n")
    return "\n" + source[1:] if source.startswith("\ufeff") else source
