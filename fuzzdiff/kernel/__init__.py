"""`fuzzdiff kernel` and `check_kernel`: from two functions and one call to a spec and a run.

`example`, `axes`, `tensors`, `scalars`, `inference` and `survey` run in workers, and import torch.
"""
