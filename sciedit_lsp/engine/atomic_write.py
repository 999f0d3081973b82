"""Replacing a file so that a kill or a full disk leaves either the old content or the new."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from sciedit_lsp.errors import InputError


def write_atomically(path: Path, content: bytes, *, new_mode: int = 0o666, durable: bool = True) -> None:
    """Writes through a symbolic link, and keeps the permissions of a file that exists."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".sciedit-{secrets.token_hex(8)}.tmp")
    try:
        before = target.stat() if target.exists() else None
        refuse_if_read_only(path)
        mode = 0o600 if before else new_mode
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
            stream.write(content)
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        if before:
            _inherit(draft, target, before)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror})") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def refuse_if_read_only(path: Path) -> None:
    if os.access(path, os.F_OK) and not os.access(path, os.W_OK):
        raise InputError(f"{path}: cannot be written (it is read-only)")


def _inherit(draft: Path, target: Path, before: os.stat_result) -> None:
    if hasattr(os, "chown"):
        # One at a time: anyone may hand a file to one of their groups, but only root to another owner.
        for owner, group in ((-1, before.st_gid), (before.st_uid, -1)):
            with suppress(PermissionError):
                os.chown(draft, owner, group)
    # Without its access control list, a file's mode would give the whole group what the list gave to a few.
    shutil.copystat(target, draft)
    os.utime(draft)
