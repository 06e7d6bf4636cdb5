"""Each property accepts another right answer and refuses a wrong one."""

import numpy as np
import pytest

from fuzzdiff.ops.properties import PROPERTIES

N = 2000


def holds(name, outputs, *args, **kwargs):
    return all(np.all(v) for v in PROPERTIES[name](list(outputs), *args, **kwargs).values())


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def x(rng):
    return rng.normal(size=(2, 4, 4)).astype("float32")


def test_qr_is_free_in_its_signs_only(x):
    q, r = np.linalg.qr(x)
    assert holds("factors_of", [-q, -r], x, "orthonormal", "upper")
    assert not holds("factors_of", [2 * q, r / 2], x, "orthonormal", "upper")
    assert not holds("factors_of", [-q, r], x, "orthonormal", "upper")
    assert holds("triangle_of", [-r], x)
    assert not holds("triangle_of", [r * 1.01], x)


def test_svd_must_descend_and_multiply_back(x):
    u, s, vh = np.linalg.svd(x)
    assert holds("svd_of", [-u, s, -vh], x)
    assert not holds("svd_of", [u[..., ::-1], s[..., ::-1], vh[..., ::-1, :]], x)
    assert not holds("svd_of", [u, s, vh], x, adjoint=False)


def test_eigenvalues_may_come_in_any_order_with_their_vectors(x):
    values, vectors = np.linalg.eig(x)
    assert holds("eigenpairs_of", [values[..., ::-1], vectors[..., ::-1]], x)
    assert not holds("eigenpairs_of", [values[..., ::-1], vectors], x)
    assert not holds("eigenpairs_of", [values * 1.01], x)
    assert holds("eigenpairs_of", np.linalg.eigh(x, "U"), x, triangle="U")
    assert not holds("eigenpairs_of", np.linalg.eigh(x, "L"), x, triangle="U")


def test_lu_must_match_its_pivots():
    x, packed = np.array([[1.0, 2], [2, 2]]), np.array([[2, 2], [0.5, 1]])
    check = PROPERTIES["packed_lu_of"]
    right, wrong = (check([packed, np.array(pivots)], x) for pivots in ([2, 2], [1, 2]))
    key = "the product is the input with its rows swapped"
    assert right[key].all() and not wrong[key].all()


@pytest.mark.parametrize(
    "name, draw, right, wrong",
    [
        ("drawn_from", lambda r: r.normal(1, 2, N), ("normal", 1, 2), ("normal", 1, 4)),
        ("drawn_from", lambda r: r.uniform(1, 3, N), ("uniform", 1, 2), ("uniform", 1, 3)),
        ("drawn_from", lambda r: r.exponential(2, N), ("exponential", 0, 2), ("exponential",)),
        ("drawn_from", lambda r: r.standard_cauchy(N), ("cauchy",), ("normal",)),
        ("drawn_from", lambda r: r.lognormal(1, 2, N), ("log_normal", 1, 2), ("log_normal",)),
        ("counts_from", lambda r: r.binomial(1, 0.3, N), ("bernoulli", 0.3), ("bernoulli", 0.5)),
        ("counts_from", lambda r: r.geometric(0.4, N), ("geometric", 0.4), ("geometric", 0.6)),
        ("counts_from", lambda r: r.poisson(5, N), ("poisson", 5), ("poisson", 6)),
        ("counts_from", lambda r: r.integers(-2, 3, N), ("range", -2, 3), ("range", -2, 4)),
    ],
)
def test_a_sample_fits_its_own_law_only(rng, name, draw, right, wrong):
    samples = [draw(rng) for _ in range(20)]
    assert all(holds(name, [sample], *right) for sample in samples)
    assert not any(holds(name, [sample], *wrong) for sample in samples)


def test_bernoulli_with_its_chances_inverted_is_refused(rng):
    p = rng.uniform(size=N)
    ones = rng.uniform(size=N) < p
    assert holds("counts_from", [ones], "bernoulli", p)
    assert not holds("counts_from", [~ones], "bernoulli", p)


def test_categories_follow_their_weights(rng):
    weights = np.array([1.0, 3, 6])
    picks = rng.choice(3, N, p=weights / 10)
    assert holds("categories_from", [picks], weights, True)
    assert not holds("categories_from", [picks], weights[::-1], True)
    assert not holds("categories_from", [np.array([2, 2])], weights, False)


def test_a_shuffle_is_neither_sorted_nor_repeated(rng):
    assert holds("shuffled", [rng.permutation(50)])
    assert not holds("shuffled", [np.arange(50)])
    assert not holds("shuffled", [rng.integers(0, 50, 50)])
