from markup.reading import FOLDER, Folder, shown

MAIN = r"""\documentclass{book}\usepackage{amsmath,own}\input{setup}
\begin{document}\input intro
\include{parts/one}\subimport{deep/}{two}
% \input{old}
\iffalse\input{old}\fi\input{missing}\end{document}"""


def thesis(**changes):
    return Folder(
        {
            "main.tex": MAIN,
            "own.sty": r"\newcommand{\tool}{Hammer}",
            "setup.tex": r"\newacronym{a}{MRI}{image} stray words",
            "intro.tex": "We use support vector machines (SVMs).",
            "parts/one.tex": r"Use \tool{} on \gls{a} in a box (IAB).",
            "deep/two.tex": r"\input{three}",
            "deep/three.tex": r"Still \tool.",
            "old.tex": r"Old \tool.",
        }
        | changes
    )


def test_a_chapter_finds_its_roots_macros_and_the_other_files_acronyms():
    prose = thesis().open("parts/one.tex")
    assert shown(prose) == "Use Hammer on MRI in a box (IAB)."
    assert (prose.root, prose.acronyms) == (FOLDER / "main.tex", {"MRI", "SVM"})
    assert FOLDER / "own.sty" in prose.dependencies


def test_includes_are_those_that_tex_would_follow():
    names = ["setup.tex", "intro.tex", "parts/one.tex", "deep/two.tex"]
    assert thesis().open("main.tex").includes == tuple(FOLDER / name for name in names)
    assert thesis().open("deep/two.tex").includes == (FOLDER / "deep/three.tex",)
    assert shown(thesis().open("deep/three.tex")) == "Still Hammer."


def test_a_file_in_the_preamble_has_no_running_text():
    assert shown(thesis().open("setup.tex")) == ""


def test_a_file_that_no_root_includes_stands_alone_unless_it_names_one():
    assert shown(thesis().open("old.tex")) == "Old <opaque>."
    for head in ("% !TEX root = main.tex\n", "\\documentclass[main]{subfiles}\\begin{document}"):
        assert shown(thesis(**{"old.tex": head + r"Old \tool."}).open("old.tex")) == "Old Hammer."


def test_a_changed_definition_elsewhere_reaches_the_next_reading():
    earlier = thesis().open("deep/three.tex")
    assert shown(thesis(**{"own.sty": r"\def\tool{Saw}"}).open("deep/three.tex", previous=earlier)) == "Still Saw."


def test_an_include_cycle_ends():
    folder = Folder({"a.tex": r"\input{a}\input{b}Use \b.", "b.tex": r"\input{./a}\def\b{it}"})
    assert shown(folder.open("a.tex")) == "Use it."
