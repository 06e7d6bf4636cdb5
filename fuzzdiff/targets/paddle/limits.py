"""Errors by which Paddle declares a limit, each with the reason to show.

An error belongs here only if Paddle's documentation states the limit, or if the API or the kernel
for the dtype does not exist. Any other refusal of a valid call is a finding.
"""

DECLARED_LIMITS = {
    r"kernel with key \(\w+, [^,]+, (\w+)\) of kernel `(\w+)` is not registered": r"no \1 kernel",
    r"^AttributeError: (?:module '.*'|'(?:\w+\.)*(?:Tensor|Value)' object) "
    r"has no attribute '(\w+)'": r"no \1",
    r"Tensor does not have 'paddle.(\w+)' op registered": r"no \1 kernel",
    r"received \w+ data type (\w+) can not meet input requirements": r"no \1 kernel",
    r"Elements in Input\(x\) should all be integers": "no kernel for narrow integers",
    r"no kernels which are registered in the coalesce_tensor": "no recurrent kernel for this dtype",
    # Paddle's guide to type promotion lists the pairs of dtypes, and the APIs, that promote.
    r"multi_tensor_\w+ only support": "no multi-tensor update for this dtype",
    r"Type promotion only support": "no type promotion between these dtypes",
    r"[Tt]he data type of .* must be ": "the API's documented dtypes leave this one out",
    # Of the slices by which a strided input is made.
    r"(?:rank of|StridedSlice operator's) input should be less than \d+(?!, but received 0)": (
        "no slice of so many dimensions"
    ),
    r"The Op (\w+) doesn't have any grad op": r"no derivative of \1",
    r"The kernel `(\w+)` is not registered": r"this build has no \1 kernel",
}
