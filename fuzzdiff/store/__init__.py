"""What a run keeps: its folder, its journal, and baselines."""
