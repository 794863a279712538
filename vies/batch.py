"""Reads many documents, in local processes or on a Dask cluster. Importing this module does not import torch."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import chain, islice, tee
from pathlib import Path
from typing import TYPE_CHECKING, Any
from uuid import UUID, uuid4

from invoicegen.common.parallel import count_usable_cores, run_tasks_in_order
from invoicegen.errors import InputError
from vies.io.discovery import iter_documents
from vies.io.pdf.client import start_pdf_worker
from vies.structures.predictions import Prediction

if TYPE_CHECKING:
    from vies.reader import Reader


@dataclass(frozen=True)
class ModelReference:
    """The arguments with which a worker loads its reader. Forked workers inherit the parent's cached reader."""

    directory: Path | None  # None for the bundled model
    device: str
    # Invalidates the cache: a cluster's workers outlive a run, and the directory's content may have changed.
    run_id: UUID = field(default_factory=uuid4)


class BatchPredictor:
    """Iterates over each input's files and predictions, in input order. The arguments are those of `vies predict`."""

    def __init__(
        self,
        paths: Iterable[str | Path],
        model: str | Path | None = None,
        read: str = "auto",
        device: str = "auto",
        workers: int | None = None,
        scheduler: str | None = None,
    ) -> None:
        if workers is not None and workers < 1:
            raise InputError(f"workers must be at least 1, not {workers}")
        documents = iter_documents(map(Path, paths), read)
        first_documents = list(islice(documents, workers or count_usable_cores()))
        if len(first_documents) == 1 and not scheduler:
            start_pdf_worker()
        self._documents, self._read, self._scheduler = chain(first_documents, documents), read, scheduler
        self._model = ModelReference(Path(model).absolute() if model else None, device)
        reader = _load_reader(ModelReference(self._model.directory, "cpu") if scheduler else self._model)
        self.fields = reader.fields
        # A GPU gets one process, because CUDA cannot be used after a fork.
        local_worker_count = max(1, len(first_documents)) if reader.model.device.type == "cpu" else 1
        self._worker_count = workers if scheduler else local_worker_count

    def __iter__(self) -> Iterator[tuple[list[Path], list[Prediction]]]:
        documents, task_documents = tee(self._documents)
        tasks = ([file.absolute() for file in files] for files in task_documents)
        predict_files = partial(_predict_files, self._model, self._read)
        with run_tasks_in_order(predict_files, tasks, self._worker_count, self._scheduler) as results:
            for predictions, files in zip(results, documents, strict=True):
                yield files, [prediction | {"source": str(files[0])} for prediction in predictions]


def predict(paths: Iterable[str | Path], **options: Any) -> Iterator[Prediction]:
    """Yield a prediction or an error for each document in the files and directories `paths`, in input order.

    `options` are those of `BatchPredictor`: `model`, `read`, `device`, `workers` and `scheduler`.
    """
    return (prediction for _, predictions in BatchPredictor(paths, **options) for prediction in predictions)


def _predict_files(model: ModelReference, read: str, files: list[Path]) -> list[Prediction]:
    from vies.device import use_single_thread

    # Rounding depends on the thread count, and the output must not depend on the number of workers.
    with use_single_thread():
        return list(_load_reader(model).read_all([files], read))


@lru_cache(maxsize=2)
def _load_reader(model: ModelReference) -> "Reader":
    from vies.models.serialization import BUNDLED_MODEL_DIRECTORY
    from vies.reader import Reader

    return Reader(model.directory or BUNDLED_MODEL_DIRECTORY, model.device)
