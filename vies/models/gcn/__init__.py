"""The preset `gcn`: a graph network over recognized words, from the generator paper."""
