import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sciedit_lsp.errors import InputError
from sciedit_lsp.training.datasets.alignment import token_edits
from sciedit_lsp.training.datasets.blocks import development_and_test
from sciedit_lsp.training.datasets.edited import EditedDocument, EditedSentence
from sciedit_lsp.training.datasets.formats import read_edited
from sciedit_lsp.training.datasets.plain_text import plain_sentence
from sciedit_lsp.training.datasets.versions import read_versions

PAIRS = [("This is proof, of it.", "This is a proof of it."), ("It is short.", "It is short.")]
FILES = {
    "set.xml": """<?xml version="1.0" encoding="UTF-8"?>
<training><header>Not a sentence.</header>
<par pid="7" domain="Computer Science">
<sentence sid="7.0">This is <ins>a </ins>proof<del>,</del> of it.</sentence>
<sentence sid="7.1">It is short.</sentence>
</par></training>
""",
    "set.m2": """S This is proof , of it .
A 2 2|||ArtOrDet|||a|||REQUIRED|||-NONE-|||0
A 3 4|||Mec||||||REQUIRED|||-NONE-|||0

S It is short .
A -1 -1|||noop|||-NONE-|||REQUIRED|||-NONE-|||0
""",
    "set.sgml": """<DOC nid="1">
<TEXT>
<P>
This is proof, of it. It is short.
</P>
</TEXT>
<ANNOTATION teacher_id="8">
<MISTAKE start_par="0" start_off="8" end_par="0" end_off="8">
<TYPE>ArtOrDet</TYPE>
<CORRECTION>a</CORRECTION>
</MISTAKE>
<MISTAKE start_par="0" start_off="13" end_par="0" end_off="14">
<TYPE>Mec</TYPE>
<CORRECTION></CORRECTION>
</MISTAKE>
</ANNOTATION>
</DOC>
""",
    "set.jsonl": "".join(json.dumps({"document": 0, "text": old, "references": [new]}) + "\n" for old, new in PAIRS),
}


def texts(documents):
    return [(pair.before.text, pair.after.text) for document in documents for pair in document.sentences]


def written(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())
    return path


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(("mark", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_every_format_gives_the_same_sentences(tmp_path, name, mark, line_end):
    documents = read_edited(written(tmp_path / name, mark + FILES[name].replace("\n", line_end)))
    assert texts(documents) == PAIRS
    assert [[pair.edited for pair in document.sentences] for document in documents] == [[True, False]]


def test_aesw_keeps_domains_and_paragraphs(tmp_path):
    (document,) = read_edited(written(tmp_path / "set.xml", FILES["set.xml"]))
    assert document.field == "computer-science"
    assert [pair.before.opens_passage for pair in document.sentences] == [True, False]


@pytest.mark.parametrize(
    ("name", "good", "bad", "line"),
    [
        ("set.xml", "</ins>", "</del>", 4),
        ("set.m2", "A 3 4", "A 3 40", 3),
        ("set.m2", "S It", "It", 5),
        ("set.sgml", 'start_off="13"', 'start_off="x"', 12),
        ("set.sgml", 'end_par="0" end_off="8"', 'end_par="3" end_off="8"', 8),
        ("set.sgml", "</P>", "", 3),
        ("set.jsonl", '["It is short."]', "[]", 2),
        ("set.jsonl", '"It is short.",', "", 2),
    ],
)
def test_a_malformed_file_is_named_with_its_line(tmp_path, name, good, bad, line):
    path = written(tmp_path / name, FILES[name].replace(good, bad))
    with pytest.raises(InputError, match=f"^{re.escape(str(path))}:{line}: "):
        read_edited(path)


@pytest.mark.parametrize("name", [*FILES, "set.csv"])
@pytest.mark.parametrize("content", [None, b"", b"\xff\x00\xfe"])
def test_a_missing_empty_or_binary_file_is_named(tmp_path, name, content):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=name):
        read_edited(tmp_path / name)


def test_versions_pair_sentences_that_were_split_joined_dropped_or_only_rewrapped(tmp_path):
    before = "It holds for $n$ large. We prove it, it is easy. Sets grow. They never shrink. Nobody cares. We stop."
    after = "It holds\nfor $m$ large. We prove it. It is easy. Sets grow, and they never shrink. We stop."
    assert texts(read_versions(written(tmp_path / "a.tex", before), written(tmp_path / "b.tex", after))) == [
        ("It holds for _MATH_ large.", "It holds for _MATH_ large."),
        ("We prove it, it is easy.", "We prove it. It is easy."),
        ("Sets grow.", "Sets grow,"),
        ("They never shrink.", "and they never shrink."),
        ("Nobody cares.", ""),
        ("We stop.", "We stop."),
    ]


def test_folders_give_only_the_files_that_were_edited(tmp_path):
    for side, folder in enumerate(("old", "new")):
        written(tmp_path / folder / "edited.md", " ".join(pair[side] for pair in PAIRS))
        written(tmp_path / folder / "untouched.tex", "Nobody read this.")
        written(tmp_path / folder / f"only-{folder}.tex", "This has no counterpart.")
    assert texts(read_versions(tmp_path / "old", tmp_path / "new")) == PAIRS
    with pytest.raises(InputError, match="differ in no sentence"):
        read_versions(tmp_path / "old", tmp_path / "old")
    with pytest.raises(InputError, match="two files or two folders"):
        read_versions(tmp_path / "old", tmp_path / "new" / "edited.md")


WORDS = st.lists(st.sampled_from(["the", "a", ",", "set", "sets", "of"]), max_size=8)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(WORDS, WORDS)
def test_token_edits_turn_one_version_into_the_other(before, after):
    words = list(before)
    for edit in reversed(token_edits(before, after)):
        words[edit.index : edit.index + bool(edit.old)] = [edit.new] * bool(edit.new)
    assert words == after


@pytest.mark.parametrize("sizes", [[1], [100], [3, 50, 7], [2] * 45])
def test_each_sentence_is_either_for_development_or_for_testing(sizes):
    documents = [
        EditedDocument(str(i), tuple(EditedSentence(plain_sentence(f"{i} {j}"), ()) for j in range(size)))
        for i, size in enumerate(sizes)
    ]
    development, test = ([pair for block in part for pair in texts(block)] for part in development_and_test(documents))
    assert sorted(development + test) == sorted(texts(documents))
    assert len(test) == pytest.approx(sum(sizes) / 4, abs=3)
