"""Options from a file: `--config FILE`, or fuzzdiff.yaml in the working folder."""

from pathlib import Path
from typing import Any

import click

from fuzzdiff.errors import UsageError

_DEFAULT = Path("fuzzdiff.yaml")
_FORMAT = "1"


def _settings(context: click.Context) -> dict[str, click.Parameter]:
    """The keys of the file: the flags of `run` without their dashes, and `paths`."""
    program = context.find_root().command
    assert isinstance(program, click.Group)
    run = program.commands["run"]
    named = {parameter.opts[0].lstrip("-"): parameter for parameter in run.params}
    return {key: parameter for key, parameter in named.items() if key not in ("config", "resume")}


def _read(path: Path, context: click.Context) -> dict[str, Any]:
    import yaml

    from fuzzdiff.spec.problems import suggest

    def refuse(mark: Any, cause: object) -> UsageError:
        return UsageError(
            f"{path}:{mark.line + 1}:{mark.column + 1}: {cause}" if mark else f"{path}: {cause}"
        )

    try:
        top = yaml.compose(path.read_bytes(), yaml.SafeLoader)
    except OSError as error:
        raise refuse(None, error.strerror) from None
    except (yaml.YAMLError, RecursionError) as error:
        problem = getattr(error, "problem", None) or "it cannot be read"
        raise refuse(getattr(error, "problem_mark", None), f"bad YAML: {problem}") from None
    if top is not None and not isinstance(top, yaml.MappingNode):
        raise refuse(top.start_mark, "expected options, such as `target: paddle`")
    settings = _settings(context)
    values: dict[str, Any] = {}
    for key, node in top.value if top else ():
        name = str(key.value)
        if name == "format":
            if node.value != _FORMAT:
                raise refuse(node.start_mark, f"this release reads format {_FORMAT}")
            continue
        parameter = settings.get(name)
        if parameter is None:
            raise refuse(key.start_mark, f"unknown option '{name}'{suggest(name, settings)}")
        if parameter.name in values:
            raise refuse(key.start_mark, f"duplicate key '{name}'")
        takes_many = parameter.multiple or parameter.nargs == -1
        items = node.value if takes_many and isinstance(node, yaml.SequenceNode) else [node]
        for item in items:
            if not isinstance(item, yaml.ScalarNode) or not item.value:
                raise refuse(
                    item.start_mark, f"'{name}' takes one value{' or a list' if takes_many else ''}"
                )
            try:
                parameter.type.convert(item.value, parameter, context)
            except click.BadParameter as error:
                raise refuse(item.start_mark, error.message) from None
        texts = [item.value for item in items]
        values[str(parameter.name)] = texts if takes_many else texts[0]
    return values


def _load(context: click.Context, _: click.Parameter, path: Path | None) -> None:
    if path is not None or _DEFAULT.is_file():
        context.default_map = _read(path or _DEFAULT, context)


config_option = click.option(
    "--config",
    metavar="FILE",
    type=click.Path(path_type=Path),
    callback=_load,
    is_eager=True,
    expose_value=False,
    help=f"Take default options from this file. Default: {_DEFAULT}, if there is one.",
)
