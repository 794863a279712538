"""Builds the model, the training data and the validation subsets of a run from its settings."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from invoicegen.corpus import Corpus, Entry
from invoicegen.errors import InputError
from invoicegen.fields import CLASSES
from invoicegen.model import list_countries
from invoicegen.options import Options
from vies.datasets.examples import CorpusExample, Example, hash_name, split_entries
from vies.datasets.external import ExternalDocument, find_external_documents
from vies.datasets.label_checks import check_label_files
from vies.datasets.label_files import LabeledDocument, find_labeled_documents, find_user_documents
from vies.io.discovery import GROUND_TRUTH
from vies.layers.alphabet import encode_text
from vies.layers.base import Network
from vies.models.adaptation import adapt_network
from vies.models.serialization import BUNDLED_MODEL_DIRECTORY
from vies.reader import Reader
from vies.train.data.streams import TrainingData
from vies.train.field_priors import infer_field_priors
from vies.train.initialization import apply_ablations, create_initial_model, resolve_preset
from vies.train.recipes.registry import get_training_spec
from vies.train.settings import Settings
from vies.train.validation import USER_SUBSET, Validation
from vies.train.weak_supervision import align_user_labels, infer_new_fields

log = logging.getLogger(__name__)

_VALIDATION_DOCUMENTS_PER_MINUTE = 2  # of training time; validation then takes about 1/30 of that time
_MIN_VALIDATION_DOCUMENTS = 4  # validation documents per subset
_MAX_VALIDATION_DOCUMENTS = 200
_EXTERNAL_VALIDATION_FRACTION = 0.08
# Subset name -> read mode, for presets that do not set their own. The names are stored in config.json.
_INVOICE_READ_MODES = {"PDFs": "auto", "pixels": "pixels"}
_EXTERNAL_READ_MODES = {"true words": GROUND_TRUTH, "pixels": "pixels"}


@dataclass
class _DataSources:
    """The documents in the --data directories, by kind."""

    entries: list[Entry] = field(default_factory=list)
    scanned_paths: set[Path] = field(default_factory=set)  # of those entries that are simulated scans
    external_documents: list[ExternalDocument] = field(default_factory=list)
    user_documents: list[LabeledDocument] = field(default_factory=list)

    def add_directory(self, directory: Path) -> None:
        """Detect the kind of data in `directory`, and add its documents in a deterministic, pseudorandom order."""
        if Corpus.is_corpus(directory):
            corpus = Corpus(directory)
            if not corpus.entries or not (corpus.entries[0].pdf or corpus.entries[0].images):
                raise InputError(f"{directory}: the corpus has no invoices as PDFs or images")
            self.entries += corpus.entries
            self.scanned_paths |= {entry.path for entry in corpus.entries if corpus.options.scan != "none"}
            self.user_documents += _sort_by_name_hash(find_user_documents(directory, "auto"))
        elif external_documents := find_external_documents(directory, "train"):
            readable_documents = _skip_unreadable_documents(external_documents)
            self.external_documents += sorted(readable_documents, key=lambda document: hash_name(document.boxes.name))
        elif user_documents := _sort_by_name_hash(find_labeled_documents(directory, "auto")):
            self.user_documents += user_documents
        else:
            raise InputError(
                f"{directory}: no training data; expected a corpus, SROIE, EPHOIE, images with GEDI, "
                "or documents beside label files of the same name (.json)"
            )

    def list_examples(self) -> list[Example]:
        """Return the documents that have word or line boxes."""
        corpus_examples = (CorpusExample(entry, entry.path in self.scanned_paths) for entry in self.entries)
        return [*corpus_examples, *self.external_documents]


def prepare_training(settings: Settings) -> tuple[Network, TrainingData, Validation]:
    """Return the initial model, adapted to the data's fields and characters; the training data; and the validation."""
    preset, sources = resolve_preset(settings), _load_sources(settings.data)
    external_fields = {
        name: kind for document in sources.external_documents for name, kind in document.annotated_classes.items()
    }
    external_characters = _collect_characters(sources.external_documents)
    all_user_documents = sources.user_documents
    reads_invoices = bool(
        sources.entries or all_user_documents or settings.replay or external_fields.keys() & CLASSES.keys()
    )
    replay = settings.replay
    if replay is None:
        replay = 0.5 * (reads_invoices and settings.initial_weights == "bundled")
    validation = _split_off_validation(settings, sources, get_training_spec(preset).validation_read_modes)
    if not (examples := sources.list_examples()) and not replay:
        raise InputError("training needs pages with boxes: add a corpus with --data, or set --replay above 0")

    model = create_initial_model(settings, preset, examples)
    config = apply_ablations(model.config, settings.ablations)
    # The model's fields come first and keep their kinds.
    fields = config.fields | external_fields | config.fields if reads_invoices else external_fields
    config = replace(config, fields=fields, alphabet=_extend_alphabet(config.alphabet, external_characters))
    config = replace(config, fields=fields | infer_new_fields(all_user_documents, config))
    if settings.val:
        validation_documents, _ = next(iter(validation.subsets.values()))
        check_label_files(validation_documents, config.fields)
    model = adapt_network(model, infer_field_priors(config, sources.external_documents, reads_invoices))

    data = TrainingData(examples, _build_replay_options(settings.seed) if replay else None, replay)
    if sources.user_documents:
        reader = Reader(model.eval()) if settings.is_pretrained else Reader(BUNDLED_MODEL_DIRECTORY, "cpu")
        data = replace(data, user_documents=align_user_labels(sources.user_documents, reader, config))
    return model, data, validation


def _load_sources(directories: Sequence[Path]) -> _DataSources:
    sources = _DataSources()
    for directory in directories:
        sources.add_directory(directory)
    # Nested directories give duplicates.
    documents_by_path = {document.label_path.resolve(): document for document in sources.user_documents}
    sources.user_documents = list(documents_by_path.values())
    return sources


def _sort_by_name_hash(documents: Iterable[LabeledDocument]) -> list[LabeledDocument]:
    return sorted(documents, key=lambda document: hash_name(document.label_path.name))


def _skip_unreadable_documents(documents: Sequence[ExternalDocument]) -> Iterator[ExternalDocument]:
    for document in documents:
        try:
            document.load_zones()
            yield document
        except InputError as error:
            log.warning("Skipped %s", error)


def _collect_characters(documents: Sequence[ExternalDocument]) -> set[str]:
    zones = (zone for document in documents for page in document.load_zones() for zone in page.zones)
    return {character for zone in zones for character in zone.text}


def _extend_alphabet(alphabet: str, characters: set[str]) -> str:
    """Return `alphabet` followed by the printable `characters` that it cannot encode."""
    return alphabet + "".join(sorted(c for c in characters if c.isprintable() and not encode_text(c, alphabet)))


def _build_replay_options(seed: int) -> Options:
    """Return the generator options for --replay. Their seed is negative, so no corpus has the same invoices."""
    return Options(-1 - seed, countries=tuple(list_countries()), irregular=True, dpi=200)


def _split_off_validation(
    settings: Settings, sources: _DataSources, read_modes: Mapping[str, str] | None
) -> Validation:
    """Return the validation subsets: from `settings.val`, or else of documents that are removed from `sources`.

    `read_modes` maps each subset's name to its read mode. None selects the defaults for each kind of data.
    """
    max_count = round(_VALIDATION_DOCUMENTS_PER_MINUTE * settings.max_minutes)
    max_count = min(max(max_count, _MIN_VALIDATION_DOCUMENTS), _MAX_VALIDATION_DOCUMENTS)
    subsets = {}
    if settings.val:
        for name, read in (read_modes or _INVOICE_READ_MODES).items():
            documents = list(islice(find_labeled_documents(settings.val, read), max_count))
            if name != "PDFs" or any(document.files[0].suffix.lower() == ".pdf" for document in documents):
                subsets[name] = documents, read
        return _build_validation(subsets, settings.val)
    if sources.entries:
        sources.entries, entries = split_entries(sources.entries)
        if not sources.entries:
            raise InputError("--data has one supplier, so none can be held out for validation; add more, or give --val")
        for name, read in (read_modes or _INVOICE_READ_MODES).items():
            subsets[name] = [LabeledDocument.from_source(entry, read) for entry in entries[:max_count]], read
    if len(external := sources.external_documents) > 1:
        count = min(max_count, max(1, round(_EXTERNAL_VALIDATION_FRACTION * len(external))))
        sources.external_documents = external[count:]
        for name, read in (read_modes or _EXTERNAL_READ_MODES).items():
            subsets[f"outside {name}"] = (
                [LabeledDocument.from_source(source, read) for source in external[:count]],
                read,
            )
    if len(sources.user_documents) > 1:
        count = max(1, round(len(sources.user_documents) / 5))
        subsets[USER_SUBSET] = sources.user_documents[: min(count, _MAX_VALIDATION_DOCUMENTS)], "auto"
        sources.user_documents = sources.user_documents[count:]
    return _build_validation(subsets, settings.data[0])


def _build_validation(subsets: dict[str, tuple[list[LabeledDocument], str]], directory: Path) -> Validation:
    if not subsets or not all(documents for documents, _ in subsets.values()):
        raise InputError(f"{directory}: too few labelled documents to validate on")
    return Validation(subsets)
