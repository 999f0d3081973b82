"""Reading sciedit.toml."""

import tomllib
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from sciedit_lsp.engine.files import Stamp, stamp_of
from sciedit_lsp.engine.locations import project_settings_file, user_settings_file
from sciedit_lsp.engine.settings import Layer, Settings, combine, read_layer
from sciedit_lsp.engine.source_file import read_source
from sciedit_lsp.errors import InputError

NO_LAYER = Layer()


class Configuration(Struct, frozen=True):
    settings: Settings
    problems: tuple[str, ...]  # one line each, naming the file and the key
    project_file: Path | None
    is_broken: bool = False  # one of its files could not be read at all


class SettingsFiles:
    """Reads a file again whenever it has changed."""

    def __init__(self) -> None:
        self._layers: dict[Path, tuple[Stamp, Layer]] = {}

    def configuration(
        self, folder: Path | None, *, editor: Layer = NO_LAYER, file: Path | None = None
    ) -> Configuration:
        """For the documents in `folder`. `file` takes the place of the project's own sciedit.toml."""
        if file and not stamp_of(file):
            raise InputError(f"{file}: no such settings file")
        file = file or (project_settings_file(folder) if folder else None)
        layers = [self._layer(user_settings_file()), editor, self._layer(file) if file else NO_LAYER]
        problems = dict.fromkeys(problem for layer in layers for problem in layer.problems)
        return Configuration(combine(layers), tuple(problems), file, any(layer.is_broken for layer in layers))

    def _layer(self, file: Path) -> Layer:
        stamp = stamp_of(file)
        known_stamp, layer = self._layers.get(file, (None, NO_LAYER))
        if stamp != known_stamp:
            layer = _read(file, layer) if stamp else NO_LAYER
            self._layers[file] = stamp, layer
        return layer


def _read(file: Path, earlier: Layer) -> Layer:
    """A file saved in the middle of a change keeps its earlier values, so findings do not flood back."""
    try:
        table = tomllib.loads(read_source(file).text)
    except InputError as error:
        return replace(earlier, problems=(str(error),), is_broken=True)
    except (ValueError, RecursionError) as error:
        return replace(earlier, problems=(f"{file}: not valid TOML: {error}",), is_broken=True)
    return read_layer(table, origin=str(file), folder=file.absolute().parent)
