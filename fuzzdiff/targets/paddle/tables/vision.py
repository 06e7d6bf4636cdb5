"""Resampling and rearranging images."""

from typing import Any

from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.batching import applications, batch_layers, batched
from fuzzdiff.targets.paddle.tables.documented import only, require
from fuzzdiff.targets.rules import ABSENT, Call, F, Row, Value, pass_arguments

_ALIGNED = "By default, `align_corners` is True."


def _not_bicubic(mode: str) -> str:
    if mode == "bicubic":
        raise Unsupported("grid_sample has no bicubic mode")
    return mode


_GRID_SAMPLE = Row(
    "nn.functional.grid_sample",
    "x grid / mode padding_mode align_corners=False",
    values={"mode": _not_bicubic, "align_corners": bool},
    note=_ALIGNED,
)

TABLE.add(
    {
        F + "affine_grid": Row(parameters="theta size / align_corners=False", note=_ALIGNED),
        F + "grid_sample": _GRID_SAMPLE,
        F + "channel_shuffle": only(Row("", "x groups /"), min_rank=4, max_rank=4),
        F + "pixel_shuffle": batched(Row(), rank=4),
        F + "pixel_unshuffle": batched(Row(), rank=4),
        "torch.nn.PixelShuffle": Row(),
        "torch.nn.PixelUnshuffle": Row(),
        "torch.nn.ChannelShuffle": Row(),
        "torch.nn.UpsamplingNearest2d": Row("nn.UpsamplingNearest2D"),
        "torch.nn.UpsamplingBilinear2d": Row("nn.UpsamplingBilinear2D"),
    }
)
batch_layers(["torch.nn.PixelShuffle", "torch.nn.PixelUnshuffle"], rank=4)


@TABLE.application("torch.nn.ChannelShuffle")
def apply_channel_shuffle(call: Call, layer: Value, x: Value) -> str:
    return call.apply(layer, require(x, min_rank=4, max_rank=4))


def _resizing(
    rank: int,
    size: Any = None,
    scale_factor: Any = None,
    mode: Any = ABSENT,
    align_corners: bool | None = None,
    recompute_scale_factor: bool | None = None,
    antialias: Any = ABSENT,
) -> dict[str, Any]:
    """torch's arguments as Paddle's keywords. Paddle documents `size` as a sequence only."""
    if mode == "nearest-exact":
        raise Unsupported("no nearest-exact mode")
    keywords = {
        "size": [size] * (rank - 2) if isinstance(size, int) else size,
        "scale_factor": scale_factor,
        "mode": mode,
        "align_corners": align_corners,
        "recompute_scale_factor": recompute_scale_factor,
        "antialias": antialias,
    }
    return {key: value for key, value in keywords.items() if value is not None}


@TABLE.rule(F + "interpolate", F + "upsample", F + "upsample_nearest")
def interpolate(call: Call, x: Value, /, *args: Any, **kwargs: Any) -> str:
    name = "interpolate" if call.step.member == "interpolate" else "upsample"
    options = pass_arguments(call.step, _resizing, x.ndim, *args, **kwargs)
    return call.function(f"nn.functional.{name}", x, **options)


@TABLE.rule(F + "upsample_bilinear")
def upsample_bilinear(call: Call, x: Value, size: Any = None, scale_factor: Any = None) -> str:
    return interpolate(call, x, size, scale_factor, "bilinear", True)


@TABLE.rule("torch.nn.Upsample")
def upsample_layer(call: Call, /, *args: Any, **kwargs: Any) -> str:
    steps = applications(call.writer, call.step)
    rank = call.writer.value(steps[0].args[1]).ndim if steps else 4
    return call.function("nn.Upsample", **_resizing(rank, *args, **kwargs))


@TABLE.rule("torch.grid_sampler_2d", "torch.grid_sampler_3d")
def grid_sampler(call: Call, x: Value, grid: Value, mode: int, padding: int, aligned: bool) -> str:
    modes, paddings = ("bilinear", "nearest", "bicubic"), ("zeros", "border", "reflection")
    return _GRID_SAMPLE(call, x, grid, modes[mode], paddings[padding], aligned)
