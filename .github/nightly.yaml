# The options of the nightly run, for the workflow and for scripts/nightly.
# They are those under which the baseline's record was made.
format: 1
target: paddle
device: cpu
baseline: baselines/paddle-3.3.1.yaml
