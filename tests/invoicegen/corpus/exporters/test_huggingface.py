import json

import pytest

from invoicegen import export
from invoicegen.annotation.gedi import read_gedi


def test_huggingface_export_loads_in_datasets_and_matches_the_corpus(corpus, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HOME", str(tmp_path / "home"))
    import datasets

    export(corpus.folder, "huggingface", tmp_path / "out")
    loaded = datasets.load_dataset(str(tmp_path / "out"), split="train", cache_dir=str(tmp_path / "cache"))
    names, rows = loaded.features["ner_tags"].feature.names, iter(loaded)
    assert len(loaded) == sum(entry.pages for entry in corpus)
    for entry in corpus:
        labels, fields, totals = json.loads(entry.labels.read_bytes()), {}, []
        for page_number, (page, row) in enumerate(zip(read_gedi(entry.gedi), rows, strict=False), 1):
            assert (row["id"], row["page"], row["image"].size) == (entry.id, page_number, (page.width, page.height))
            assert row["words"] == [zone.text for zone in page.zones]
            tags = [names[tag] for tag in row["ner_tags"]]
            for zone, box, tag, previous_tag in zip(page.zones, row["bboxes"], tags, ["O", *tags], strict=False):
                assert box[3] * page.height / 1000 == pytest.approx(max(y for _, y in zone.quad), abs=1)
                assert (tag[2:] or "undefined") == zone.name
                assert not tag.startswith("I-") or previous_tag[2:] == tag[2:]
            target = json.loads(row["ground_truth"])["gt_parse"]
            assert ("total_gross" in target) == ("B-total_gross" in tags)
            totals += [item["total"] for item in target.pop("line_items", []) if "total" in item]
            target.pop("vat_breakdown", None)
            fields |= target
        assert fields == labels["fields"]
        assert totals == [item["total"] for item in labels["line_items"] if "total" in item]
