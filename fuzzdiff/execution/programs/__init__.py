"""Programs of several calls, built from the specs of single ones."""
