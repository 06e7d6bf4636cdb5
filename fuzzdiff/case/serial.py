"""A case as plain JSON data, for case.json, the journal and baselines.

Reading checks the form of a case. `spec.stored` also checks what a case from a file may reach.
"""

import base64
import keyword
import math
import re
from typing import Any, TypeVar

import msgspec
import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import (
    MAX_ELEMENTS,
    Backward,
    Case,
    Check,
    Claim,
    Constant,
    Device,
    DType,
    Input,
    Layout,
    Leniency,
    Licence,
    Ref,
    Step,
    StepKind,
    Under,
)
from fuzzdiff.case.outcome import unpack
from fuzzdiff.case.seeded import LISTED_UP_TO, Recipe, find_recipe

_Record = TypeVar("_Record", bound=tuple)
_LISTS_OF_NAMES = ("returns", "outside")
_MOST_REPEATS = 10_000
_API = re.compile(r"[A-Za-z]\w*(\.([A-Za-z]\w*|__[a-z]+__|_foreach_\w+))+", re.ASCII)


def values_to_text(values: np.ndarray) -> str:
    """The shortest digits that read back exactly, NaN and infinity included."""
    return " ".join(str(value) for value in values.flat)


def _values_from_text(text: str, dtype: str, shape: list[int]) -> np.ndarray:
    words = str(text).split()
    stored = np.dtype(dtypes.storage(dtype))
    parse: Any = {"b": lambda word: word == "True", "f": float, "c": complex}.get(stored.kind, int)
    return np.array([parse(word) for word in words], stored).reshape(shape)


def _encode(value: Any) -> Any:
    if isinstance(value, Ref):
        return {"ref": value.name}
    if isinstance(value, DType):
        return {"dtype": value.name}
    if isinstance(value, Constant):
        return {"constant": value.api}
    if isinstance(value, Device):
        return {"device": None}
    if isinstance(value, list):
        return [_encode(item) for item in value]
    if isinstance(value, tuple):
        return {"tuple": _encode(list(value))}
    if isinstance(value, dict):
        return {"dict": [[_encode(key), _encode(item)] for key, item in value.items()]}
    if isinstance(value, slice):
        return {"slice": _encode([value.start, value.stop, value.step])}
    if isinstance(value, complex):
        return {"complex": repr(value)}
    if isinstance(value, float) and not math.isfinite(value):
        return {"float": repr(value)}
    return {"ellipsis": None} if value is Ellipsis else value


def _name(text: Any) -> str:
    if not isinstance(text, str) or not text.isidentifier() or keyword.iskeyword(text):
        raise ValueError(f"{text!r} is not a name")
    return text


def _api(text: Any) -> str:
    if not isinstance(text, str) or not _API.fullmatch(text):
        raise ValueError(f"{text!r} is not the name of a call")
    return text


def _one_of(value: Any, allowed: tuple[str, ...]) -> Any:
    if value not in allowed:
        raise ValueError(f"{value!r} is not one of {', '.join(allowed)}")
    return value


def _record(kind: type[_Record], fields: dict[str, Any]) -> _Record:
    """A named tuple that was stored by the names of its fields, with their types checked."""
    return msgspec.convert(list(kind(**fields)), kind)  # it would take an instance unchecked


_DECODERS: dict[str, Any] = {
    "ref": lambda name: Ref(_name(name)),
    "dtype": lambda name: DType(_name(name)),
    "constant": lambda api: Constant(_api(api)),
    "device": lambda _: Device(),
    "tuple": lambda items: tuple(_decode(items)),
    "dict": lambda pairs: dict(_decode(pairs)),
    "slice": lambda ends: slice(*_decode(ends)),
    "complex": complex,
    "float": float,
    "ellipsis": lambda _: Ellipsis,
}


def _decode(value: Any) -> Any:
    if isinstance(value, list):
        return [_decode(item) for item in value]
    if isinstance(value, dict):
        ((tag, content),) = value.items()
        return _DECODERS[tag](content)
    if value is None or isinstance(value, int | float | str):
        return value
    raise ValueError(f"{value!r} is not an argument")


def _without_defaults(fields: dict[str, Any], **defaults: Any) -> dict[str, Any]:
    return {k: v for k, v in fields.items() if k not in defaults or v != defaults[k]}


def _call_to_json(call: Step | Check) -> dict[str, Any]:
    kwargs = {key: _encode(value) for key, value in call.kwargs.items()}
    return _without_defaults(
        {"args": _encode(list(call.args)), "kwargs": kwargs}, args=[], kwargs={}
    )


def _call_from_json(data: dict[str, Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
    kwargs = {_name(key): _decode(value) for key, value in data.get("kwargs", {}).items()}
    return tuple(_decode(data.get("args", []))), kwargs


def _step_to_json(step: Step) -> dict[str, Any]:
    fields = {"name": step.name, "kind": step.kind, "api": step.api, **_call_to_json(step)}
    fields["body"] = [_step_to_json(inner) for inner in step.body]
    return _without_defaults(fields, kind="function", api="", body=[])


def _step_from_json(data: dict[str, Any]) -> Step:
    kind = msgspec.convert(data.get("kind", "function"), StepKind)
    api = "" if kind == "closure" else _api(data["api"])
    body = tuple(map(_step_from_json, data.get("body", ())))
    return Step(_name(data["name"]), kind, api, *_call_from_json(data), body)


def _data_to_json(tensor: Input) -> dict[str, Any]:
    if tensor.data.size <= LISTED_UP_TO:
        return {"values": values_to_text(tensor.data)}
    if (recipe := find_recipe(tensor.data, tensor.recipe)) is None:
        return {"base64": base64.b64encode(tensor.data.tobytes()).decode()}
    return {"seeded": {**recipe._asdict(), "patches": [_encode(list(p)) for p in recipe.patches]}}


def _data_from_json(
    data: dict[str, Any], dtype: str, build_large: bool
) -> tuple[np.ndarray, Recipe | None]:
    shape = msgspec.convert(data["shape"], tuple[int, ...])
    if "base64" in data:
        return unpack((dtype, shape, base64.b64decode(data["base64"], validate=True))), None
    if "seeded" not in data:
        return _values_from_text(data["values"], dtype, list(shape)), None
    recipe = _record(Recipe, data["seeded"])
    if min(shape, default=0) < 0 or not (
        0 < math.prod(shape) <= MAX_ELEMENTS and 0 <= recipe.period <= MAX_ELEMENTS
    ):
        raise ValueError(f"a seeded tensor has from 1 to {MAX_ELEMENTS:,} elements")
    _one_of(recipe.dtype, (dtype, dtypes.storage(dtype)))
    recipe = recipe._replace(patches=tuple((i, _decode(value)) for i, value in recipe.patches))
    if build_large:
        return recipe.build(shape), recipe
    recipe._replace(period=0).build((1,))  # a patch that does not fit the dtype is refused
    return np.broadcast_to(np.zeros((), dtypes.storage(dtype)), shape), recipe


def _input_to_json(tensor: Input) -> dict[str, Any]:
    fields = {
        "name": tensor.name,
        "dtype": tensor.dtype,
        "shape": list(tensor.data.shape),
        **_data_to_json(tensor),
        "layout": tensor.layout,
        "requires_grad": tensor.requires_grad,
    }
    return _without_defaults(fields, layout="contiguous", requires_grad=False)


def _input_from_json(data: dict[str, Any], build_large: bool) -> Input:
    dtype = _one_of(data["dtype"], dtypes.ALL)
    values, recipe = _data_from_json(data, dtype, build_large)
    layout = msgspec.convert(data.get("layout", "contiguous"), Layout)
    requires_grad = msgspec.convert(data.get("requires_grad", False), bool)
    return Input(_name(data["name"]), dtype, values, layout, requires_grad, recipe)


def case_to_json(case: Case) -> dict[str, Any]:
    """Weights and upstream gradients are left out: they follow from the seed."""
    fields = {
        "inputs": [_input_to_json(tensor) for tensor in case.inputs],
        "steps": [_step_to_json(step) for step in case.steps],
        "dtype": case.dtype,
        "train": case.train,
        "backward": case.backward
        and _without_defaults(
            {**case.backward._asdict(), "steps": list(case.backward.steps)}, layout="contiguous"
        ),
        "check": case.check and {"name": case.check.name, **_call_to_json(case.check)},
        "seed": case.seed,
        "alternatives": {k: list(map(_step_to_json, v)) for k, v in case.alternatives.items()},
    }
    rare = {
        **{name: list(getattr(case, name)) for name in _LISTS_OF_NAMES},
        "other_calls": list(map(case_to_json, case.other_calls)),
        "claim": case.claim and case.claim._asdict(),
        "repeats": case.repeats > 1 and case.repeats,
        "under": case.under,
    }
    fields |= {name: value for name, value in rare.items() if value}
    licence = _without_defaults(case.licence._asdict(), **Licence._field_defaults)
    fields |= {k: list(v) if isinstance(v, tuple) else v for k, v in licence.items()}
    unset = dict.fromkeys(("train", "backward", "check"))
    return _without_defaults(fields, dtype="float32", seed=0, alternatives={}, **unset)


def _licence_from_json(data: dict[str, Any]) -> Licence:
    rtol, atol = (None if data.get(key) is None else float(data[key]) for key in ("rtol", "atol"))
    lenient = msgspec.convert(data.get("lenient", ()), tuple[Leniency, ...])
    precision = _one_of(data["precision"], dtypes.FLOATS) if data.get("precision") else None
    names = (tuple(map(_name, data.get(key, ()))) for key in ("writes", "scratch", "on_host"))
    return Licence(rtol, atol, lenient, precision, *names)


def case_from_json(data: Any, build_large: bool = True) -> Case:
    """Raises ValueError if `data` is not a case."""
    try:
        backward, check = data.get("backward"), data.get("check")
        case = Case(
            inputs=tuple(_input_from_json(tensor, build_large) for tensor in data["inputs"]),
            steps=tuple(map(_step_from_json, data["steps"])),
            dtype=_one_of(data.get("dtype", "float32"), dtypes.ALL),
            train=msgspec.convert(data.get("train"), bool | None),
            backward=_record(Backward, backward) if backward else None,
            check=None if not check else Check(_name(check["name"]), *_call_from_json(check)),
            licence=_licence_from_json(data),
            seed=int(data.get("seed", 0)),
            alternatives={
                _name(name): tuple(map(_step_from_json, steps))
                for name, steps in data.get("alternatives", {}).items()
            },
            other_calls=tuple(case_from_json(c, build_large) for c in data.get("other_calls", ())),
            claim=_record(Claim, data["claim"]) if data.get("claim") else None,
            repeats=min(max(int(data.get("repeats", 1)), 1), _MOST_REPEATS),
            under=msgspec.convert(data.get("under", ""), Under),
        )
        lists: dict[str, Any] = {k: tuple(map(_name, data.get(k, ()))) for k in _LISTS_OF_NAMES}
        case = case._replace(**lists)
    except KeyError as error:
        raise ValueError(f"the case lacks {error}") from None
    except (TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise ValueError(f"the case is malformed ({error})") from None
    if not case.steps:
        raise ValueError("the case has no steps")
    return case
