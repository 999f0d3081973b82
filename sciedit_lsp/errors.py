"""The error that is the user's to fix."""


class InputError(Exception):
    """A file, setting or argument cannot be used. The message is one line that names it."""
