"""`fuzzdiff model`: the first layer where a real model goes wrong. docs/model.md is its manual."""
