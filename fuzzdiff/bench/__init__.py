"""Compare the speed of two targets, op by op. docs/bench.md describes the method.

Workers import `stopwatch` under the target's interpreter, so this file imports nothing.
"""
