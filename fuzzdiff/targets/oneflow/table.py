"""Where OneFlow documents a call that differs from torch's."""

from fuzzdiff.targets.rules import Table

TABLE = Table()
