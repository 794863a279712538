import pytest

from vies.evaluation.field_metrics import FieldMetrics


def build_field_predictions(**values):
    return {
        name: {"value": value, "text": value, "confidence": 0.95, "review": name == "due_date"}
        for name, value in values.items()
    }


def test_summarize_metrics_equals_scores_computed_by_hand():
    labels = {
        "complete": True,
        "fields": {"total_gross": "12.50", "seller_name": "Acme B.V.", "invoice_number": "7", "iban": "BE1"},
        "line_items": [{"description": "Pen", "total": "1"}, {"description": "Ink", "total": "2"}],
    }
    fields = build_field_predictions(
        total_gross="12.5", seller_name="ACME BV", invoice_number="8", due_date="2026-01-01"
    )
    line_items = [build_field_predictions(description="Ink", total="2")]
    metrics = FieldMetrics()
    metrics.add_document(labels, {"fields": fields, "line_items": line_items})
    summary = metrics.summarize_metrics()
    assert summary["fields_f1"] == 2 * 2 / (4 + 4)
    assert summary["calibration_error"] == 0.45
    assert summary["unreviewed_right"] == pytest.approx(2 / 3, abs=1e-4)
    assert summary["line_items_f1"] == pytest.approx(2 * 2 / (4 + 2), abs=1e-4)
