"""How a hand-written kernel is tested."""

from dataclasses import replace

from fuzzdiff.sampling.policy import Policy


def kernel_policy(usual_dtype: str = "") -> Policy:
    """`usual_dtype` is that of its example."""
    common = (("float32", 3), ("float16", 3), ("bfloat16", 3))
    return Policy(
        dtype_weights=(*common, (usual_dtype or "float32", 10)),
        more_profiles=(("scaled", 14),),
        small_share=0.4,
        strided_share=0.35,
        has_strided_upstream=True,
        works_in_blocks=True,
        other_calls=(4, 1),
        has_programs=False,
        tests_reference=False,
        required_dtype=usual_dtype,
        bounds_refusals=True,
        is_one_function=True,
        # Its author is waiting for the answer, and a reference that loops in Python is slow.
        patience=45.0,
        elements_per_trial=1 << 15,
    )


def problem_policy() -> Policy:
    """A solution to a problem need take only the problem's dtypes and layouts."""
    return replace(kernel_policy(), other_calls=())
