"""Options from a file: `--config FILE`, or fuzzdiff.yaml in the working folder."""

from pathlib import Path
from typing import Any

import click

from fuzzdiff.cli.values import PATH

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

    from fuzzdiff.spec.document import read_document

    document = read_document(path)
    top, settings = document.root(), _settings(context)
    values: dict[str, Any] = {}
    fields = document.fields(top, "the options", ["format", *settings]) if top else {}
    for name, node in fields.items():
        if name == "format":
            if node.value != _FORMAT:
                raise document.place(node).error(f"this release reads format {_FORMAT}")
            continue
        parameter = settings[name]
        takes_many = parameter.multiple or parameter.nargs == -1
        items = node.value if takes_many and isinstance(node, yaml.SequenceNode) else [node]
        for item in items:
            if not isinstance(item, yaml.ScalarNode) or not item.value or "\0" in item.value:
                cause = f"'{name}' takes one value{' or a list' if takes_many else ''}"
                raise document.place(item).error(cause)
            try:
                parameter.type.convert(item.value, parameter, context)
            except click.BadParameter as error:
                raise document.place(item).error(error.message) from None
        texts = [item.value for item in items]
        values[str(parameter.name)] = texts if takes_many else texts[0]
    return values


def _load(context: click.Context, _: click.Parameter, path: Path | None) -> None:
    if path is not None or _DEFAULT.is_file():
        context.default_map = _read(path or _DEFAULT, context)


config_option = click.option(
    "--config",
    metavar="FILE",
    type=PATH,
    callback=_load,
    is_eager=True,
    expose_value=False,
    help=f"Take default options from this file. Default: {_DEFAULT}, if there is one.",
)
