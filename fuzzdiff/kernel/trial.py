"""What one call of the kernel, on its example, has shown."""

from dataclasses import dataclass, field

from fuzzdiff.case.model import AUTOTUNE, OPCHECK
from fuzzdiff.kernel.inferred import Line

_LONGEST_LIST = 3500  # characters; an expression of a spec may have 4,000


@dataclass(frozen=True)
class KernelTrial:
    """The defaults stand for a kernel that crashed or hung, which the run will report."""

    has_backward: bool = True
    frozen: list[int] = field(default_factory=list)  # positions of leaves that get no gradient
    is_guarded: bool = True
    is_interpreted: bool = False
    keywords: list[str] = field(default_factory=list)  # that it takes
    configs: dict[str, list[str]] = field(default_factory=dict)  # of each autotuned Triton kernel
    custom_ops: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        """Each is passed in the spec's call, under its own name."""
        lines = []
        for name, configs in self.configs.items():
            listed = ", ".join(f'"{config}"' for config in configs)
            words = f"each of its {len(configs)} configs in turn" if configs[1:] else configs[0]
            if len(listed) > _LONGEST_LIST:
                listed = listed[:_LONGEST_LIST].rpartition(", ")[0]
                words = f"the first {listed.count(', ') + 1} of its {len(configs)} configs"
            lines.append(Line(AUTOTUNE + name, f"pick([{listed}], in_turn=True)", words))
        if self.custom_ops:
            words = f"of {', '.join(self.custom_ops)}, in one case of eight"
            lines.append(Line(OPCHECK, "pick([nothing] * 7 + [True], in_turn=True)", words))
        return lines
