"""Each preset's batches, losses, optimizers and schedule."""
