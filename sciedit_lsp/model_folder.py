"""A folder of models that `sciedit train` made. What it lacks comes from the shipped models."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from sciedit_lsp.errors import InputError
from sciedit_lsp.resources import SHIPPED_MODELS

MANIFEST_FILE = "sciedit-models.json"
FORMAT_VERSION = 1

_Model = TypeVar("_Model")


class _Version(Struct):
    format: int


class _Manifest(_Version):
    files: dict[str, str]  # each model's file, relative to the folder, with its SHA-256


def model_path(models: Path | None, name: str) -> Path:
    """The user's file of this name if the folder `models` has one, else the shipped one."""
    if models is None or name not in (files := _read_manifest(models).files):
        return SHIPPED_MODELS / name
    _verify(models, name, files[name])
    return models / name


def check_model_folder(models: Path, *, ignoring: str = "") -> str:
    """Raises InputError unless the folder is usable. The result changes whenever one of its models does."""
    files = {name: digest for name, digest in _read_manifest(models).files.items() if name != ignoring}
    for name, digest in files.items():
        _verify(models, name, digest)
    return hashlib.sha256(msgspec.json.encode(files, order="sorted")).hexdigest() if files else ""


def record_models(models: Path, names: Iterable[str]) -> None:
    """Enters files that training has just written to the folder in its manifest. The shipped folder has none."""
    if models.samefile(SHIPPED_MODELS):
        return
    files = _read_manifest(models).files if (models / MANIFEST_FILE).exists() else {}
    files |= {name: _digest(models / name) for name in names}
    manifest = msgspec.json.encode(_Manifest(FORMAT_VERSION, dict(sorted(files.items()))))
    try:
        unfinished = models / f"{MANIFEST_FILE}.part"
        unfinished.write_bytes(msgspec.json.format(manifest) + b"\n")
        unfinished.replace(models / MANIFEST_FILE)
    except OSError as error:
        raise InputError(f"{models}: cannot be written ({error.strerror})") from error


def read_json_model(path: Path, kind: type[_Model]) -> _Model:
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except (OSError, UnicodeError, msgspec.DecodeError) as error:
        raise damaged(path, error) from error


def damaged(path: Path, detail: object) -> InputError:
    """The error for a model file that cannot be used."""
    return InputError(f"{path}: this model is damaged ({detail}); train it again with `sciedit train`")


def _read_manifest(models: Path) -> _Manifest:
    path = models / MANIFEST_FILE
    if not models.is_dir():
        raise InputError(f"{models}: no such model folder")
    if not path.is_file():
        raise InputError(f"{models}: not a model folder made by `sciedit train` (it has no {MANIFEST_FILE})")
    try:
        content = path.read_bytes()
        version = msgspec.json.decode(content, type=_Version).format
        if version != FORMAT_VERSION:
            raise InputError(
                f"{models}: this model folder has format version {version}, and this sciedit reads version "
                f"{FORMAT_VERSION}; upgrade sciedit or train the models again in a new folder"
            )
        return msgspec.json.decode(content, type=_Manifest)
    except (OSError, UnicodeError, msgspec.DecodeError) as error:
        raise InputError(f"{path}: this file is damaged ({error}); train the models again in a new folder") from error


def _verify(models: Path, name: str, digest: str) -> None:
    try:
        intact = _digest(models / name) == digest
    except OSError as error:
        raise damaged(models / name, error.strerror) from error
    if not intact:
        raise damaged(models / name, "it has changed since it was trained")


def _digest(path: Path) -> str:
    content = path.read_bytes()
    # Git may check JSON out with either line end.
    return hashlib.sha256(content.replace(b"\r\n", b"\n") if path.suffix == ".json" else content).hexdigest()
