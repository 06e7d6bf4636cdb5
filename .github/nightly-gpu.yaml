# The options of the workflow's GPU job.
format: 1
target: torch
device: cuda
baseline: .github/gpu-baseline.yaml
