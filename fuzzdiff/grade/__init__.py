"""`fuzzdiff grade`: one grade for each of many generated kernels.

`capturing` runs in a worker, and imports torch.
"""

from fuzzdiff.grade.grader import Grader
from fuzzdiff.grade.grades import Grade

__all__ = ["Grade", "Grader"]
