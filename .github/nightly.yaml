# The options of the nightly run, for the workflow and for scripts/nightly.
format: 1
target: paddle
baseline: baselines/paddle-3.3.1.yaml
with: all
time: 30m
