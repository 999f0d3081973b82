import os
import subprocess
import sys

import pytest
from checking import check


def spelling(source, language="latex", **settings):
    return check(source, language, rules=["spelling"], **settings)


@pytest.mark.parametrize(
    ("template", "wrong", "right"),
    [
        ("The signal decays {} with time.", "exponentialy", "exponentially"),
        ("We repeat {} experiment twice.", "teh", "the"),
        ("The {} of the test are shown below.", "resutls", "results"),
        ("Each {} of the set is positive.", "elemement", "element"),
        ("The error is {} for small steps.", "neglifible", "negligible"),
        ("This {} has been observed in metals.", "fenomenon", "phenomenon"),
        ("It is not {} to repeat the test.", "neccesary", "necessary"),
        ("We derive the {} polynomial.", "caracteristic", "characteristic"),
        ("The bound is {} of the dimension.", "independant", "independent"),
        ("The cells were {} with the plasmid.", "tranfected", "transfected"),
        ("The map is a non-{} solution.", "trival", "trivial"),
        ("The noise has a {} distribution.", "Gaussain", "Gaussian"),
        ("{}, the effect vanishes.", "Neverthless", "Nevertheless"),
        ("This follows from {} 3.", "Theroem", "Theorem"),
        ("We shall {} the results below.", "discus", "discuss"),
        ("This is a {} exception.", "noteable", "notable"),
        ("The peak is shown in {}~\\ref{{a}}.", "Fiure", "Figure"),
        ("Both {} were satisfied.", "criterias", "criteria"),
        ("The {} were tested at school.", "childs", "children"),
        ("Further {} confirmed this.", "analysises", "analyses"),
        ("The method was {} to all samples.", "applyed", "applied"),
        ("We compare three {} methods.", "differents", "different"),
        ("It is {} to measure both.", "unpossible", "impossible"),
        ("The series {} converge.", "doesnt", "does not"),
        ("This is the main result {} paper.", "ofthe", "of the"),
        ("We train a {} on the data.", "neuralnetwork", "neural network"),
        ("About {} of the samples failed.", "twothirds", "two-thirds"),
        ("We repeat the {} twice.", "exper iment", "experiment"),
        ("The proof works {} this assumption.", "with out", "without"),
        ("We take the mean {} samples.", "oft hese", "of these"),
        ("Each node {} one state.", "repre-sents", "represents"),
    ],
)
def test_a_misspelling_gets_one_finding_and_the_right_fix(template, wrong, right):
    checked = spelling(template.format(wrong))
    assert checked.flagged == [wrong]
    assert checked.fixed == template.format(right)


def test_context_chooses_between_corrections():
    assert spelling("We ask wether the limit exists.").fixed == "We ask whether the limit exists."
    assert spelling("Numerical wether prediction is hard.").fixed == "Numerical weather prediction is hard."


def test_a_heading_keeps_its_capitals():
    assert spelling("\\section{Experimental Reslts}").fixed == "\\section{Experimental Results}"
    assert spelling("# INTRODUCTON", "markdown").fixed == "# INTRODUCTION"


def test_a_guess_is_never_applied_unseen():
    source = "We recieve the signal."
    assert spelling(source).safely_fixed == source != spelling(source).fixed


@pytest.mark.parametrize(
    "source",
    [
        "We used immunohistochemistry to localize the phosphorylated kinase.",
        "The zorblaxian term is new.",
        "The FDTD and LSTM codes read HDF5 files on GPUs.",
        "Lindqvist and Okonkwo extended the bound of Marchetti.",
        "Seider et al. measured the rate.",
        "We thank Alexandr A. Ivanov, who wrote the code with numpy and xarray.",
        "The sum can be reexpressed in terms of the irreducibles of each subproblem.",
        "The genes Sox2, unc-119, dpp and p53 encode mRNAs.",
        "We added tetrabutylammonium hexafluorophosphate in dichloromethane.",
        "The dose was 5 mmol at 30 mbar and 200 rpm, or 3 kcal/mol.",
        "We precondition the subproblem blockwise and rediscretize the eigenmodes.",
        "Each timestep updates the heatmap and the codebase.",
        "The tropicalisation of the disulphide data is given in picometres.",
        "The dolphin Tursiops truncatus lives near the coast.",
        "The paper is called Zur Theorie der linearen und nichtlinearen Gleichungen.",
        "This is a naïve ansatz, chosen a priori and ad hoc.",
        "The script reads experimnt_log and writes resuls.txt to disk.",
        "The (un)folded states and the $k$th sample are kept.",
        "This may be any one of the data sets, and it is a part of every day.",
        "The authors write “we recieve no signal at all” in their report.",
    ],
)
def test_the_words_of_science_pass(source):
    assert spelling(source).flagged == []


def test_a_term_that_the_document_keeps_using_passes():
    assert spelling("We compute the gradirnt of the loss.").flagged == ["gradirnt"]
    often = "The gradirnt is new. Each gradirnt is small. We add two gradirnts. We compute the gradirnt of the loss."
    assert spelling(often).flagged == []


def test_a_slip_in_the_documents_own_term_is_corrected_to_that_term():
    uses = "The zorblaxian is new. Each zorblaxian is small. We add a zorblaxian. "
    checked = spelling(uses + "Then the zorbalxian grows, and both zorblaxians are zorblexian.")
    assert checked.fixed == uses + "Then the zorblaxian grows, and both zorblaxians are zorblexian."
    assert checked.findings[0].related.start == uses.index("zorblaxian")


def test_a_habitual_misspelling_is_reported_every_time():
    source = "We recieve the signal. They recieve the data. Nodes recieve a message. All users recieve the same key."
    assert spelling(source).flagged == ["recieve"] * 4
    source = "We solve teh problem. Then teh error falls. It is teh same for teh other. We plot teh results."
    assert spelling(source).flagged == ["teh"] * 5


def test_the_dictionary_accepts_a_word_with_its_plural_and_capital():
    source = "Algoritms are compared. The algoritm is fast, but the anaylsis is not."
    assert spelling(source, dictionary=["algoritm"]).flagged == ["anaylsis"]


def test_a_dictionary_word_does_not_excuse_a_different_misspelling():
    assert spelling("This proces is slow.", dictionary=["process"]).flagged == ["proces"]


def test_odd_words_break_nothing(caplog):
    spelling(f"A {'ab' * 5000} zz q é́ ǅx 字字 aaaaaaaaaaaaaaaaaaaaaaaaa - x-x a.")
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def _flagged_by_the_command(folder, **environment):
    (folder / "paper.md").write_text("The algoritm is fast, but the anaylsis is not.\n")
    command = [sys.executable, "-m", "sciedit_lsp", "check", "--no-cache", "--select", "spelling", "paper.md"]
    done = subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 1, done.stderr
    return [word for word in ("algoritm", "anaylsis") if f"“{word}”" in done.stdout]


def test_a_personal_enchant_word_passes(tmp_path):
    enchant = pytest.importorskip("enchant", exc_type=ImportError)
    if not enchant.dict_exists("en_US"):
        pytest.skip("Enchant has no English dictionary")
    (tmp_path / "en_US.dic").write_text("algoritm\n")
    assert _flagged_by_the_command(tmp_path, ENCHANT_CONFIG_DIR=str(tmp_path)) == ["anaylsis"]


def test_spelling_works_without_enchant(tmp_path):
    missing = str(tmp_path / "no-such-library")
    assert _flagged_by_the_command(tmp_path, PYENCHANT_LIBRARY_PATH=missing) == ["algoritm", "anaylsis"]
