"""Runs beside a user's kernel. Its text goes into workers and reproducers, and is not imported."""

from typing import Any


def use_configs(**wanted: str) -> dict[str, Any]:
    """Make a config, such as "BLOCK=64 num_warps=4", win the timing of the kernel of that name.

    Triton still prunes the configs, runs the winner once to time it, and passes over one that
    does not fit the GPU. Returns the autotuners by name, and adds each as it is first used.
    """
    from triton.runtime.autotuner import Autotuner

    if not hasattr(Autotuner, "used"):
        prune, bench = Autotuner.prune_configs, Autotuner._bench

        def wanted_first(tuner: Any, kwargs: Any) -> list[Any]:
            name = tuner.base_fn.__name__
            Autotuner.used[name], tuner.has_winner, tuner.cache_results = tuner, False, False
            tuner.do_bench = lambda launch, quantiles: (launch(), [0.0] * 3)[1]
            settings = set(Autotuner.wanted.get(name, "").split())
            return sorted(
                prune(tuner, kwargs),
                key=lambda c: len(settings - {f"{k}={v}" for k, v in c.all_kwargs().items()}),
            )

        def timed(tuner: Any, /, *args: Any, **kwargs: Any) -> list[float]:
            times = [1.0] * 3 if tuner.has_winner else bench(tuner, *args, **kwargs)
            tuner.has_winner |= not times[0]
            return times

        Autotuner.prune_configs, Autotuner._bench, Autotuner.used = wanted_first, timed, {}
    Autotuner.wanted = wanted
    for tuner in Autotuner.used.values():
        tuner.cache.clear()
    return Autotuner.used
