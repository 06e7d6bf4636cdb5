"""Problems in KernelBench's form: a file with `Model`, `get_inputs` and `get_init_inputs`.

`sizes` and `reading` run in the reference's worker, and import torch.
"""
