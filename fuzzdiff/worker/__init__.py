"""Run programs in a process that may die.

`handle` is the parent's side. The other modules run under the target's interpreter, which may
have nothing but NumPy and the framework, so they import only each other.
"""
