"""Turn calls of torch, made in this process, into the inputs and steps of a case."""
