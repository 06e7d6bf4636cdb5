"""PaddlePaddle and its modes."""
