"""Any importable module that mirrors torch's API."""

from collections.abc import Mapping

from fuzzdiff.targets.base import PROVENANCE
from fuzzdiff.targets.torch.eager import TorchTarget


class ModuleTarget(TorchTarget):
    install_hint = "install it, or put its folder on PYTHONPATH"

    import_starts_gpu = True
    safe_imports = (
        "import importlib.util\nif importlib.util.find_spec('torch'):\n"
        "    import torch.fx.experimental.symbolic_shapes"
    )

    def __init__(self, name: str, framework: str, mode: str, python: str | None) -> None:
        super().__init__(name, framework, mode, python)
        self.root = mode

    @property
    def imports_users_code(self) -> bool:
        return True

    def imports(self) -> str:
        return f'import sys\nsys.path.append("")  # the working folder\nimport {self.root}'

    def readers(self) -> Mapping[str, str]:
        # Only what any tensor class has: the module need not export torch's own.
        return {
            "is_tensor": "hasattr(t, 'detach') and hasattr(t, 'dtype')",
            "to_numpy": "(t.float() if 'bfloat16' in str(t.dtype) or 'float8' in str(t.dtype) "
            "else t.cfloat() "
            "if 'complex32' in str(t.dtype) else t.clone() if getattr(t, '_is_zerotensor', bool)() "
            "else t.resolve_conj().resolve_neg() if hasattr(t, 'resolve_conj') else t)"
            ".detach().cpu().numpy()",
            "dtype_of": "str(t.dtype).rpartition('.')[2]",
        }

    def warm_up(self) -> str:
        # Through torch, if the module is built on it: its own defects must not stop its start.
        return f"if 'torch' in sys.modules:\n    import torch\n    {super().warm_up()}"

    def set_threads(self, count: int) -> str:
        return f"hasattr({self.root}, 'set_num_threads') and {self.root}.set_num_threads({count})"

    def version(self) -> str:
        return f"{PROVENANCE}.version_of({self.root!r})"

    def gpu_count(self) -> str:
        return f"{self.root}.cuda.device_count() if hasattr({self.root}, 'cuda') else 0"
