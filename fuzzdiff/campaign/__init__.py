"""Spread the work of a run over cores or machines, within its budget."""
