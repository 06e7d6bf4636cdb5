"""Runs beside a user's kernel. Its text goes into workers and reproducers, and is not imported."""

import inspect
import traceback
from typing import Any

import torch


def ask(function: Any, args: Any, kwargs: dict[str, Any], *result: Any) -> Any:
    """Call the function of --valid or --compare, with the keywords that it has a place for."""
    parameters = inspect.signature(function).parameters.values()
    kinds = {parameter.kind for parameter in parameters}
    names = [p.name for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    is_open = inspect.Parameter.VAR_POSITIONAL in kinds
    has_one_place = not is_open and len(names) == 1 + len(result)
    if has_one_place and (names[0] == "args" or len(args or kwargs) > 1) and names[0] not in kwargs:
        return function(args or kwargs, *result)
    if inspect.Parameter.VAR_KEYWORD not in kinds:
        kwargs = {name: value for name, value in kwargs.items() if name in names}
    if is_open or not result:
        return function(*args, *result, **kwargs)
    free = [name for name in names[len(args) :] if name not in kwargs]
    if not free:
        raise TypeError("it has no parameter for the result, which follows the call's arguments")
    return function(*args, **kwargs, **{"result" if "result" in free else free[0]: result[0]})


def passes(compare: Any, given: Any, result: Any) -> bool | str:
    """True, or what `compare` has against the result."""
    try:
        with torch.no_grad():
            said = ask(compare, *given(), result)
    except Exception as error:
        words = str(error) or traceback.extract_tb(error.__traceback__)[-1].line
        return f"{type(error).__name__}: {words}"
    return True if said is None or bool(torch.as_tensor(said).all()) else "it returns False"
