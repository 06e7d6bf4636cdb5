"""OneFlow, eager and as an nn.Graph."""
