"""Training batches and their loaders."""
