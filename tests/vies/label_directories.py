"""Directories of documents with label files."""

import json

from vies.datasets.label_files import find_labeled_documents


def write_documents(directory, *labels):
    """Write an empty PDF and a label file for each of `labels`, and return all labeled documents in `directory`."""
    for index, content in enumerate(labels):
        (directory / f"{index}.pdf").touch()
        (directory / f"{index}.json").write_text(json.dumps(content))
    return list(find_labeled_documents(directory, "auto"))
