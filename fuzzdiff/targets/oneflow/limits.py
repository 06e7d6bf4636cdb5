"""The errors by which OneFlow says that it does not offer a call."""

DECLARED_LIMITS = {
    r"(?s)Cannot find the kernel matching.*?op_type_name: (\w+).*?DataType_Name of \w+: k(\w+)": (
        r"no \1 kernel for \2"
    ),
    r"^AttributeError: (?:module )?'[\w.]+' (?:object )?has no attribute '(\w+)'": r"no \1",
    r"(\w+)\(\):? (?:got an|received an) (?:unexpected|invalid) keyword argument '?(\w+)": (
        r"\1 has no argument \2"
    ),
    r"(\w+)\(\): received an invalid combination of arguments": r"no such signature of \1",
}
