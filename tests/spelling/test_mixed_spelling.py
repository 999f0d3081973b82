import pytest
from checking import check


def mixed(source, language="latex", **settings):
    return check(source, language, rules=["mixed-spelling"], **settings)


@pytest.mark.parametrize(
    ("template", "wrong", "right"),
    [
        ("The colour of each neighbour depends on the {} of the root.", "color", "colour"),
        ("We modeled the behavior near the {} of the cell.", "centre", "center"),
        ("The fibre has a {} tint at its centre.", "gray", "grey"),
        ("The fiber has a {} tint at its center.", "grey", "gray"),
        ("We {} the behaviour of the fibre.", "analyze", "analyse"),
        ("We {} the color of each neighbor.", "normalise", "normalize"),
        ("We normalise, linearise and {} the colour map.", "optimize", "optimise"),
        ("We normalize, linearize and {} the colour map.", "optimise", "optimize"),
        ("We normalise and linearise the {} map.", "color", "colour"),
        ("We normalize, linearize, discretize and {} the color map.", "optimise", "optimize"),
        ("The color is fixed. {} of this kind is typical of a neighbor.", "Behaviour", "Behavior"),
        ("The behaviour of one fibre affects the {} of the others.", "tumor", "tumour"),
        ("The first color differs from the second {}.", "colour", "color"),
        ("The colour of the sulphur shows that the {} is pure.", "sulfur", "sulphur"),
    ],
)
def test_the_minority_spelling_follows_the_majority(template, wrong, right):
    checked = mixed(template.format(wrong))
    assert checked.flagged == [wrong]
    assert checked.fixed == template.format(right)


@pytest.mark.parametrize(
    "source",
    [
        "We analysed the behaviour of the coloured fibres.",
        "We analyzed the behavior of the colored fibers.",
        "We normalize and optimize the colour map, and analyse its behaviour.",
        "The program reads the meter and shows the colour of each neighbour.",
        "In our judgment the colour of the sulfur is an artifact of the fibre.",
        "The colors cancelled at the center, as the catalogue shows.",
        "The color of each neighbor was measured at the Centre for Applied Optics.",
        "The colour of each neighbour was reported by the World Health Organization and the Department of Defense.",
        "Gray showed that the colour of each neighbour is fixed.",
        "The color of each neighbor is what they call “the colour of the nearest neighbour at the centre”.",
        "We advise and supervise the analyses, which comprise exercises of any size and color.",
        "Smith et al. list the formulae for the colour of each diene, venule and colorectal tumour.",
    ],
)
def test_consistent_text_names_and_quotations_pass(source):
    assert mixed(source).flagged == []


def test_the_setting_overrules_the_majority():
    source = "We normalise the colour of each neighbour, and the color of the root."
    assert mixed(source, dialect="american").fixed == (
        "We normalize the color of each neighbor, and the color of the root."
    )
    assert mixed("We normalize the color of each neighbor.", dialect="british").fixed == (
        "We normalize the colour of each neighbour."
    )


def test_the_finding_links_to_the_other_spelling_of_the_same_word():
    source = "Each neighbour is fixed.\n\nIts colour is red.\n\nThe color of the root is blue.\n"
    [finding] = mixed(source).findings
    assert source[finding.related.start : finding.related.end] == "colour"


def test_a_dictionary_word_keeps_its_spelling():
    assert mixed("The colour of each neighbour is stored in a fiber.", dictionary=["fiber"]).flagged == []
