from collections.abc import Iterator

from sciedit_lsp.checks.house_style import ConventionRule
from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import Mention
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import DISPLAY
from sciedit_lsp.markup.passage import PassageKind

# Not those that many write in lower case: abelian, boolean, cartesian, noetherian, and all units.
_NAMES = frozenset(
    """alfvén banach bayes bayesian bernoulli bessel boltzmann borel brownian cauchy chebyshev cholesky copernican
    darwinian dirac dirichlet doppler euclid euclidean euler eulerian fermi feynman fourier frobenius galerkin galilean
    galois gaussian gaussianity gaussians gibbs hamiltonian hamiltonians hausdorff heisenberg hermitian hessian hessians
    higgs hilbert jacobi jacobian jacobians kalman keplerian kolmogorov kronecker lagrange lagrangian lagrangians
    laplace laplacian laplacians lebesgue legendre lipschitz lorentz lorentzian lyapunov markov markovian maxwellian
    mendelian minkowski neumann newtonian nyquist pareto pauli planck poisson poissonian raman rayleigh reynolds riemann
    riemannian schrödinger sobolev taylor toeplitz voronoi weibull wiener
    african american arabic asian australian british canadian chinese english european german greek hindi italian
    japanese korean portuguese russian spanish swedish
    january february april june july september october november december
    monday tuesday wednesday thursday friday saturday sunday""".split()
)
_PARTS = frozenset("section subsection chapter figure table theorem lemma proposition corollary equation".split())
_POINTERS = frozenset("this next previous following last preceding above".split())
_SMALL_WORDS = frozenset("Let Then We There It This These Which Where From If".split())


class Capitalization(ConventionRule):
    """A common word has a capital, or a name lacks one.

    Names, and words that come from names, take a capital. Technical terms do not, even where they are followed by their
    acronym. "section" and "figure" take none without a number. A document that writes "this Section" or "hermitian" at
    least four times, and more often than not, keeps that style unless `strictness` is "strict".

    Before: We minimize the Error of the estimate.

    After: We minimize the error of the estimate.
    """

    name = "capitalization"
    habit_from = 4

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        yield from self._names(sentence)
        yield from self._common_words(sentence)

    def _names(self, sentence: ParsedSentence) -> Iterator[Mention]:
        for token in sentence.tokens:
            if token.lower not in _NAMES:
                continue
            if not token.text.islower():
                yield Mention(token.start, token.end, token.lower)
            else:
                previous, following = before(sentence, token), after(sentence, token)
                is_identifier = (previous.end == token.start and previous.text in "._/=@") or (
                    following.start == token.end and following.text in "_(=@"
                )
                if not is_identifier and not (token.text == "fermi" and previous.tag == "CD"):
                    new = token.text.capitalize()
                    message = f"“{new}” is a name or comes from one, so it takes a capital."
                    suggestion = rewrite(self, token.start, token.text, new, message=message, safe=True)
                    yield Mention(token.start, token.end, token.lower, suggestion=suggestion)

    def _common_words(self, sentence: ParsedSentence) -> Iterator[Mention]:
        if sentence.sentence.kind in (PassageKind.HEADING, PassageKind.CELL):
            return
        for token in sentence.tokens:
            if token.lower in _PARTS and before(sentence, token).lower in _POINTERS and _is_unnumbered(sentence, token):
                if token.text.istitle():
                    yield self._lowered(token, "part", f"Without a number, “{token.lower}” is an ordinary noun.")
                else:
                    yield Mention(token.start, token.end, "part")
            elif token.text in _SMALL_WORDS and before(sentence, token).text == ",":
                following = after(sentence, token).text
                if before(sentence, token, 2).text != DISPLAY and (following.islower() or following[:1] == "_"):
                    yield self._lowered(token, token.text, "The sentence goes on after the comma.")

    def _lowered(self, token: Token, key: str, reason: str) -> Mention:
        message = f"{reason} Write “{token.lower}” in lower case."
        suggestion = rewrite(self, token.start, token.text, token.lower, message=message, confidence=0.75)
        return Mention(token.start, token.end, key, suggestion=suggestion)


def _is_unnumbered(sentence: ParsedSentence, name: Token) -> bool:
    following = after(sentence, name).text
    return following in (",", ".", ";", ":") or (following.islower() and following.isalpha())
