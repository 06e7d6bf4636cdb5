"""Run cases on both sides, and give each a verdict."""
