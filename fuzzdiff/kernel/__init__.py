"""`fuzzdiff kernel` and `check_kernel`: from two functions and one call to a spec and a run.

`survey`, and `inference` with all that it uses, run in workers and import torch.
"""
