"""Errors that end a command with a message and an exit code, not a traceback."""

EXIT_FINDINGS = 1
EXIT_USAGE = 2
EXIT_UNAVAILABLE = 3
EXIT_INTERNAL = 4


class FuzzdiffError(Exception):
    exit_code = EXIT_INTERNAL


class UsageError(FuzzdiffError):
    """A bad option, spec, baseline or run folder."""

    exit_code = EXIT_USAGE


class UnavailableError(FuzzdiffError):
    """A target or device cannot start."""

    exit_code = EXIT_UNAVAILABLE
