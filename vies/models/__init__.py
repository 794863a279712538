"""The presets' networks and their inference. Each preset converts an `InputPage` to a `TaggedPage`."""
