"""The author's own system and personal dictionaries, where Enchant is installed."""

import logging
from collections.abc import Callable
from functools import cache
from threading import Lock

_log = logging.getLogger(__name__)
_lock = Lock()  # Enchant's dictionaries are not for two threads at once


def is_in_system_dictionary(word: str) -> bool:
    """Never cached: Enchant notices when a personal word list changes."""
    with _lock:
        return any(check(word) for check in _checks())


@cache
def _checks() -> list[Callable[[str], bool]]:
    try:
        import enchant
        from enchant.utils import get_default_language

        languages = sorted({"en_US", "en_GB", get_default_language() or ""})
        return [enchant.Dict(tag).check for tag in languages if tag.startswith("en") and enchant.dict_exists(tag)]
    except Exception as error:  # a missing or broken C library shows as an import, system or assertion error
        _log.info("Enchant's dictionaries are not used: %s", error)
        return []
