"""Whether a failure is worse than before: in an earlier build, or in an accepted run."""
