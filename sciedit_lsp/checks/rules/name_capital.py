from collections.abc import Iterator

from sciedit_lsp.checks.house_style import ConventionRule
from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import Mention
from sciedit_lsp.language.sentence import ParsedSentence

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


class NameCapital(ConventionRule):
    """Finds a lower-case word that comes from the name of a person, a people, a month or a day.

    English keeps the capital in such adjectives. "abelian", "boolean" and units such as "kelvin" have lost it, and
    some mathematicians drop it elsewhere: a word that a document writes in lower case at least four times, and more
    often than not, is left alone unless `strictness` is "strict".

    Before: The noise has a gaussian distribution.

    After: The noise has a Gaussian distribution.
    """

    name = "name-capital"
    habit_from = 4

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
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
