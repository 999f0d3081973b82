"""Genetic selection of single feature dimensions.

An individual is scored by switching its dropped features off in the fitted model. Fitting anew for each one would
take hours, so only the winner is fitted anew, by the caller.
"""

import random
from collections.abc import Callable

import numpy as np
from deap import algorithms, base, tools
from numpy.typing import NDArray
from scipy.sparse import csr_array
from tqdm import tqdm

from sciedit_lsp.checks.articles.weights import SparseWeights
from sciedit_lsp.training.articles.examples import Examples, Keys
from sciedit_lsp.training.articles.strategies import SELF_DIFF, Scored

Genes = NDArray[np.bool_]  # whether each dimension is kept

_POPULATION = 30
_MOST_DROPPED_AT_FIRST = 0.5
_CROSSOVER_CHANCE, _MUTATION_CHANCE = 0.6, 0.4
_MUTATED_SHARE = 0.005
_TOURNAMENT = 3


class _Fitness(base.Fitness):  # type: ignore[misc]
    weights = (1.0,)


class _Individual:
    def __init__(self, genes: Genes) -> None:
        self.genes = genes
        self.fitness = _Fitness()


def select_features(model: SparseWeights, examples: Examples, *, beta: float, generations: int, seed: int) -> Keys:
    """The features to keep, by the F-score on `examples`. Those that the examples lack cannot be judged, and stay."""
    keys = examples.seen.keys
    judged, columns = np.unique(keys, return_inverse=True)
    rows = np.arange(0, keys.size + 1, keys.shape[1])
    known = np.isin(judged, model.keys)
    uses = csr_array((np.ones(keys.size), columns.ravel(), rows))[:, np.flatnonzero(known)]
    weights = model.scores(judged[known, None])
    thresholds = SELF_DIFF.tune([Scored(model.scores(keys), examples)], beta)

    def fitness(genes: Genes) -> float:
        return SELF_DIFF.measure(Scored(uses @ (weights * genes[:, None]), examples), thresholds).f(beta)

    return np.setdiff1d(model.keys, judged[known][~evolve(len(weights), fitness, generations, seed)])


def evolve(size: int, fitness: Callable[[Genes], float], generations: int, seed: int) -> Genes:
    """The fittest individual found. One of the first keeps everything, so the result is no less fit than that."""
    random.seed(seed)  # DEAP draws from the shared generator
    generator = np.random.default_rng(seed)

    def mate(one: _Individual, other: _Individual) -> tuple[_Individual, _Individual]:
        swapped = (one.genes ^ other.genes) & generator.integers(2, size=size, dtype=np.bool_)
        one.genes ^= swapped
        other.genes ^= swapped
        return one, other

    def mutate(one: _Individual) -> tuple[_Individual]:
        one.genes[generator.integers(size, size=int(size * _MUTATED_SHARE) + 1)] ^= True
        return (one,)

    toolbox = base.Toolbox()
    toolbox.register("mate", mate)
    toolbox.register("mutate", mutate)
    toolbox.register("evaluate", lambda one: (fitness(one.genes),))
    toolbox.register("select", tools.selTournament, tournsize=_TOURNAMENT)
    shares = np.linspace(0, _MOST_DROPPED_AT_FIRST, _POPULATION)
    population = [_Individual(generator.random(size) >= share) for share in shares]
    best = tools.HallOfFame(1, similar=lambda one, other: np.array_equal(one.genes, other.genes))
    for _ in tqdm(range(generations), desc="selecting article features", unit="generation", leave=False, disable=None):
        population, _ = algorithms.eaMuPlusLambda(
            population, toolbox, _POPULATION, _POPULATION, _CROSSOVER_CHANCE, _MUTATION_CHANCE, 1, None, best, False
        )
    genes: Genes = best[0].genes
    return genes
