"""PyTorch and its modes."""
