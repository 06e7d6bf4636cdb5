"""A differential fuzzer for deep-learning operators."""

__version__ = "0.1.0"
