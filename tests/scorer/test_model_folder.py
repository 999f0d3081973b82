import json
import shutil

import pytest

from sciedit_lsp.checks.scorer.scorer import Scorer
from sciedit_lsp.errors import InputError
from sciedit_lsp.model_folder import MANIFEST_FILE, check_model_folder, model_path, record_models
from sciedit_lsp.resources import SHIPPED_MODELS


@pytest.fixture
def folder(tmp_path):
    shutil.copy(SHIPPED_MODELS / "scorer.json", tmp_path)
    record_models(tmp_path, ["scorer.json"])
    return tmp_path


def test_what_the_folder_lacks_comes_from_the_shipped_models(folder):
    assert model_path(folder, "scorer.json") == folder / "scorer.json"
    assert model_path(folder, "syntax.npz") == SHIPPED_MODELS / "syntax.npz"


def test_a_checkout_with_other_line_ends_is_the_same_folder(folder):
    digest = check_model_folder(folder)
    for path in folder.iterdir():
        path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert check_model_folder(folder) == digest


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("scorer.json", "{", "scorer.json: this model is damaged"),
        ("scorer.json", None, "scorer.json: this model is damaged"),
        (MANIFEST_FILE, "[]", "this file is damaged"),
        (MANIFEST_FILE, None, "not a model folder"),
        (MANIFEST_FILE, '{"format": 2, "new": true}', "has format version 2, and this sciedit reads version 1"),
    ],
)
def test_a_folder_that_cannot_be_used_says_why(folder, name, content, message):
    (folder / name).unlink()
    if content:
        (folder / name).write_text(content)
    with pytest.raises(InputError, match=message):
        Scorer(folder)


def test_a_model_with_a_feature_that_no_longer_exists_still_opens(folder):
    model = json.loads((folder / "scorer.json").read_text())
    model["terms"]["retired"] = {"weight": 5, "scale": 1, "mean": 1}
    (folder / "scorer.json").write_text(json.dumps(model))
    record_models(folder, ["scorer.json"])
    assert Scorer(folder)._offset == Scorer()._offset
