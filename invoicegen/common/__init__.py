"""Infrastructure that `invoicegen` and `vies` share: files, workers and command-line support."""
