"""The training loop, with its data loaders, recipes, optimizers, checkpoints and validation."""
