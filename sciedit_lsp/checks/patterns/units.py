"""Units of measurement."""

from sciedit_lsp.language.sentence import Token

# Single letters are left out: "3D", "2K" and "1980s" are no measurements.
UNIT_SYMBOLS = frozenset(
    """nm µm μm mm cm km kg mg µg μg ng ms µs μs ns ps fs min Hz kHz MHz GHz THz eV meV keV MeV GeV TeV mV kV mA mW kW
    MW kJ mJ Pa kPa MPa GPa mL ml µL μL µl μl mM µM μM nM mol mmol dB dBm kDa kpc Mpc Myr Gyr rpm ppm mK mT""".split()
)
_UNIT_WORDS = frozenset(
    """second minute hour day week month year degree percent meter metre gram liter litre bit byte volt watt million
    billion sec hr""".split()
)


def is_unit(token: Token) -> bool:
    return len(token.text) == 1 or token.text in UNIT_SYMBOLS or token.lower.removesuffix("s") in _UNIT_WORDS
