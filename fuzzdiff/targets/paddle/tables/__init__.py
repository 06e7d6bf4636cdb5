"""Paddle's translation table. Each module here adds the rules of one family of ops to `TABLE`."""

import importlib
import pkgutil

from fuzzdiff.targets.rules import Table

TABLE = Table()


def load_table() -> Table:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return TABLE
