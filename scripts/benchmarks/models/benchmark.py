"""Whether `fuzzdiff model` blames the right layer for ten defects that need its real values.

    python scripts/benchmarks/models/benchmark.py [resnet] [gpt] [--out DIR]

Each model has five at once. It exits 1 if a layer is missed, or one is blamed that is right.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import click
import one_layer
import published
import torch
from torch.overrides import TorchFunctionMode

PLANTED = {
    "resnet": {
        "max_pool2d": "maxpool",
        "conv2d": "layer2.0.conv2",
        "batch_norm": "layer3.1.bn1",
        "relu_": "layer4.0",
        "linear": "fc",
    },
    "gpt": {
        "layer_norm": "transformer.h.1.ln_2",
        "pow": "transformer.h.2.mlp.act",
        "addmm": "transformer.h.3.attn.c_proj",
        "scaled_dot_product_attention": "transformer.h.4.attn",
        "tanh": "transformer.h.5.mlp.act",
    },
}
TARGETS = ("torch,context=one_layer:Planted", "torch:compile,backend=one_layer:backend")


def largest_inputs(name):
    """Of each planted op, in its layer."""
    torch.manual_seed(0)
    model, example = getattr(published, name)(), getattr(published, f"{name}_example")()
    running, largest = [], {}
    for path, module in model.named_modules():
        module.register_forward_pre_hook(lambda *_, path=path: running.append(path))
        module.register_forward_hook(lambda *_: running.__delitem__(-1))

    class Watching(TorchFunctionMode):
        def __torch_function__(self, function, types, args=(), kwargs=None):
            op = getattr(function, "__name__", "")
            if running and PLANTED[name].get(op) == running[-1]:
                largest.setdefault(op, one_layer.largest_of(op, args))
            return function(*args, **(kwargs or {}))

    with torch.no_grad(), Watching():
        model(**example) if isinstance(example, dict) else model(example)
    return largest


def wrong_layers(name, target, largest, out):
    command = [sys.executable, "-m", "fuzzdiff", "model", f"published.py:{name}", "--out", out]
    command += ["--example", f"published.py:{name}_example", "--target", target]
    environment = os.environ | {"ONE_LAYER": json.dumps(largest)}
    subprocess.run(command, cwd=Path(__file__).parent, env=environment, stdout=sys.stderr)
    findings = json.loads((out / "report.json").read_text())["findings"]
    return {layer for finding in findings for layer in finding["layers"]}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(PLANTED)))
@click.option("--out", type=click.Path(path_type=Path, resolve_path=True), help="Keep the runs.")
def main(names, out):
    has_missed = False
    with tempfile.TemporaryDirectory() as scratch:
        for name in names or PLANTED:
            largest, planted = largest_inputs(name), set(PLANTED[name].values())
            for number, target in enumerate(TARGETS):
                blamed = wrong_layers(
                    name, target, largest, Path(out or scratch, f"{name}{number}")
                )
                print(f"{name} on {target}: {len(blamed & planted)} of {len(planted)} blamed")
                print(
                    f"    missed: {sorted(planted - blamed)}; besides: {sorted(blamed - planted)}"
                )
                has_missed |= blamed != planted
    sys.exit(has_missed)


if __name__ == "__main__":
    main()
