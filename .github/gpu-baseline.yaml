# Defects of torch on the GPU runner. docs/nightly.md says how to fill it.
format: 3
defects:
