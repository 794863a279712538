import numpy as np
import pytest

from invoicegen import Corpus, InputError
from vies.config import GcnConfig
from vies.datasets.examples import CorpusExample
from vies.train.recipes.gcn_vocabulary import create_gcn_network


@pytest.fixture(scope="module")
def source_model(corpus):
    return create_gcn_network(GcnConfig(pieces=300), [CorpusExample(entry) for entry in Corpus(corpus)], None)


def encode_word2vec_row(subword, vector, suffix):
    values = " ".join(map(str, vector)).encode() if suffix == "txt" else np.array(vector, "<f4").tobytes()
    return f"{subword} ".encode() + values + b"\n"


@pytest.mark.parametrize("suffix", ["txt", "bin"])
def test_create_gcn_network_loads_subwords_and_vectors_from_bpemb_files(source_model, tmp_path, suffix):
    (tmp_path / "en.wiki.bpe.vs300.model").write_bytes(source_model.splitter_file.numpy().tobytes())
    with pytest.raises(InputError, match="unpacked"):
        create_gcn_network(GcnConfig(), [], tmp_path)
    rows = (encode_word2vec_row(source_model.tokenizer.id_to_piece(index), [index, -0.5], suffix) for index in (50, 7))
    (tmp_path / f"en.wiki.bpe.vs300.d2.w2v.{suffix}").write_bytes(b"2 2\n" + b"".join(rows))
    assert create_gcn_network(GcnConfig(), [], tmp_path).pieces.weight[[7, 50]].tolist() == [[7, -0.5], [50, -0.5]]
