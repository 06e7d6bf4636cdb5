name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  # The same for every shard, and new each night.
  SEED: ${{ github.run_id }}

jobs:
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Fuzz
        # Exit 1 means findings, which the report job judges.
        run: >-
          scripts/run --config .github/nightly.yaml --seed "$SEED" --shard ${{ matrix.shard }}/4
          --out run || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: run

  gpu:
    # Set the repository variable FUZZDIFF_GPU_RUNNER to the label of a runner that has a GPU.
    if: vars.FUZZDIFF_GPU_RUNNER != ''
    runs-on: ${{ vars.FUZZDIFF_GPU_RUNNER }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Fuzz torch on CUDA against torch on the CPU
        run: >-
          scripts/run --config .github/nightly-gpu.yaml --seed "$SEED"
          --out run || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: shard-gpu
          path: run

  report:
    needs: [fuzz, gpu]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
      - name: Install (merging needs no framework)
        run: pip install --no-deps . && pip install numpy click msgspec rich pyyaml
      - name: Merge
        run: fuzzdiff merge shards/* --out nightly
      - name: Summarize
        if: always()
        run: cat nightly/report.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: report
          path: nightly
