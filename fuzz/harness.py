"""Fuzzes a reader with atheris: python fuzz/harness.py latex|markdown [CORPUS_FOLDER] [-max_total_time=1200]"""

import sys
from pathlib import Path

import atheris

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "tests"))

with atheris.instrument_imports(include=["sciedit_lsp.markup"]):
    from markup.reading import assert_sound

    import sciedit_lsp.markup.latex.document
    import sciedit_lsp.markup.markdown.document  # noqa: F401
    from sciedit_lsp.markup.prose import Language


def main() -> None:
    program, name, *options = sys.argv
    language = Language(name)
    # Coverage cannot see into regular expressions, so the dictionary supplies the tokens that they look for.
    defaults = [f"-dict={HERE / name}.dict", "-max_len=400", "-len_control=0", "-timeout=60"]
    atheris.Setup([program, *defaults, *options], lambda data: assert_sound(data.decode(errors="replace"), language))
    atheris.Fuzz()


if __name__ == "__main__":
    main()
