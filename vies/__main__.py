"""The entry point of `python -m vies`, which distributed launchers such as torchrun use."""

from vies.cli import main

main(prog_name="vies")
