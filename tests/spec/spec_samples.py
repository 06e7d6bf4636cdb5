"""Load a spec from text and draw from it."""

import contextlib
from textwrap import dedent

import pytest

from fuzzdiff.errors import UsageError
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw
from fuzzdiff.spec import SpecFile, parse_specs


def load_all(text, members=None):
    return parse_specs([SpecFile("s.yaml", dedent(text).lstrip("\n"))], members)


def load(text):
    (spec,) = load_all(text)
    return spec


def draws(spec, count=60, space=None):
    """Pairs of a case and the chooser that made it."""
    spec = load(spec) if isinstance(spec, str) else spec
    pairs = []
    for seed in range(count):
        chooser = Chooser(space or InputSpace(), seed)
        with contextlib.suppress(InvalidDraw):
            pairs.append((spec.draw(chooser), chooser))
    assert len(pairs) > count // 2
    return pairs


def cases(spec, count=60, space=None):
    return [case for case, _ in draws(spec, count, space)]


def one_case(spec):
    return cases(spec, 1)[0]


def errors(text, members=None):
    """The lines of the error that loading, or else drawing, raises."""
    with pytest.raises(UsageError) as caught:
        for spec in load_all(text, members):
            draws(spec)
    return str(caught.value).splitlines()
