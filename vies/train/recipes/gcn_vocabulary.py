"""The subword vocabulary of a new `gcn` model: loaded from BPEmb's files, or trained on the data."""

import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

from invoicegen.errors import InputError
from vies.config import GcnConfig
from vies.datasets.examples import Example
from vies.models.gcn.graph import normalize_subword_text
from vies.models.gcn.network import GcnNetwork
from vies.structures.geometry import Floats

_MAX_TOKENIZER_DOCUMENTS = 500


def create_gcn_network(config: GcnConfig, examples: Sequence[Example], bpemb_directory: Path | None) -> GcnNetwork:
    """Return an untrained network with the subwords and embeddings in `bpemb_directory`.

    If that is None, the subwords are trained on `examples` and their embeddings are random.
    """
    if bpemb_directory:
        serialized_tokenizer, vectors = _read_bpemb(bpemb_directory)
    else:
        serialized_tokenizer, vectors = _train_tokenizer(examples, config.pieces), {}
    try:
        tokenizer = SentencePieceProcessor(model_proto=serialized_tokenizer)
    except RuntimeError:
        raise InputError(f"--bpemb {bpemb_directory}: its .model file is not a SentencePiece model") from None
    width = next(map(len, vectors.values()), config.piece_width)
    config = replace(config, pieces=len(tokenizer), piece_width=width, splitter_size=len(serialized_tokenizer))
    model = GcnNetwork(config)
    model.splitter_file.copy_(torch.frombuffer(bytearray(serialized_tokenizer), dtype=torch.uint8))
    for index in range(len(tokenizer)):
        if (subword := tokenizer.id_to_piece(index)) in vectors:
            model.pieces.weight.data[index] = torch.tensor(vectors[subword])
    return model


def _train_tokenizer(examples: Sequence[Example], vocabulary_size: int) -> bytes:
    """Return a serialized SentencePiece BPE model of at most `vocabulary_size` subwords."""
    if not (page_texts := list(_iter_page_texts(examples))):
        raise InputError("gcn trains its subwords on pages with GEDI; add a corpus with --data, or give --bpemb")
    SentencePieceTrainer.train(
        sentence_iterator=iter(page_texts),
        model_writer=(file := io.BytesIO()),
        vocab_size=vocabulary_size,
        model_type="bpe",
        hard_vocab_limit=False,
        max_sentence_length=1 << 20,
        minloglevel=2,
    )
    return file.getvalue()


def _iter_page_texts(examples: Sequence[Example]) -> Iterator[str]:
    for example in examples[:: 1 + len(examples) // _MAX_TOKENIZER_DOCUMENTS]:
        with suppress(InputError):  # the data loader reports the unreadable file
            yield from (
                normalize_subword_text(" ".join(zone.text for zone in page.zones))
                for page in example.load_zones()
                if page.zones
            )


def _read_bpemb(directory: Path) -> tuple[bytes, dict[str, Floats]]:
    """Return the serialized SentencePiece model in `directory`, and the vector of each subword."""
    model_paths, vector_paths = (sorted(directory.rglob(pattern)) for pattern in ("*.model", "*.w2v.[bt][ix][nt]"))
    if len(model_paths) != 1 or not vector_paths:
        raise InputError(
            f"--bpemb {directory}: expected one BPEmb .model file, and its vectors unpacked as .w2v.bin or .w2v.txt"
        )
    try:
        return model_paths[0].read_bytes(), dict(_read_word2vec(vector_paths[0]))
    except ValueError as error:
        raise InputError(f"{vector_paths[0]}: not in the word2vec format ({error})") from None


def _read_word2vec(path: Path) -> Iterator[tuple[str, Floats]]:
    """Yield each subword with its vector, from the text format if `path` ends in .txt, else from the binary format."""
    is_text = path.suffix == ".txt"
    with path.open("rb") as file:
        count, width = map(int, file.readline().split())
        for _ in range(count):
            subword = b"".join(iter(lambda: file.read(1).strip(b" "), b"")).strip()
            vector = np.array(file.readline().split(), float) if is_text else np.frombuffer(file.read(4 * width), "<f4")
            yield subword.decode(), vector.reshape(width)
