"""Budgets, scheduling and the run's store."""
