"""The worker's end of `asking`."""

import pickle
import pkgutil
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any


class BadExample(Exception):
    """The message is for the user."""


@dataclass
class Answerer:
    """The methods of a subclass are the questions that can be asked."""

    names: dict[str, Any]  # those of the worker's prelude
    before_call: Callable[[str], object]  # takes a call in words, in case it is the process's last


def answer(question: str, names: dict[str, Any], last_call: str, *arguments: Any) -> bytes:
    """Pickled, with the message for the user if there is none."""
    place, _, method = question.rpartition(".")
    try:
        answerer = pkgutil.resolve_name(place)(names, Path(last_call).write_text)
        return pickle.dumps((getattr(answerer, method)(*arguments), ""))
    except BadExample as error:
        return pickle.dumps((None, str(error)))
    except Exception:
        raise RuntimeError(traceback.format_exc(limit=-4)) from None
