"""Errors by which Paddle declares a limit, each with the reason to show.

An internal check that fails on a valid call is no such error: it is a finding.
"""

DECLARED_LIMITS = {
    r"kernel with key \(\w+, [^,]+, (\w+)\) of kernel `(\w+)` is not registered": r"no \1 kernel",
    r"^AttributeError: (?:module '.*'|'(?:\w+\.)*(?:Tensor|Value)' object) "
    r"has no attribute '(\w+)'": r"no \1",
    r"max should be greater than or equal to min": "no clip with min above max",
    r"Tensor does not have 'paddle.(\w+)' op registered": r"no \1 kernel",
    r"received \w+ data type (\w+) can not meet input requirements": r"no \1 kernel",
    r"Elements in Input\(x\) should all be integers": "no kernel for narrow integers",
    r"number of dimensions for Lerp\w+ must be less than or equal to (\d+)": r"rank \1 at most",
    r"fill value should not be NaN": "fill_ takes no NaN",
    r"The dimension of input should be \d or \d but": "the added tensor has too low a rank",
    r"no kernels which are registered in the coalesce_tensor": "no recurrent kernel for this dtype",
    r"The filled value is out of range for target type": "a fill value must fit the dtype",
    r"Type promotion only support": "no type promotion between these dtypes",
    r"[Tt]he data type of .* must be ": "the API's documented dtypes leave this one out",
    r"when padding_mode in .* type of padding must be int": "padding modes take one int",
    r"The element of 'paddings' should >= 0": "no negative padding",
    r"output_padding option is mutually exclusive": "no output_padding together with output_size",
    r"output_padding should not be greater than stride": "no output_padding beyond the stride",
    r"'epsilon' in Op\(\w+\) should be between": "eps may not exceed 0.001",
    r"The kernel `(\w+)` is not registered": r"this build has no \1 kernel",
}
