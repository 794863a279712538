"""Currencies other than those of the seller's and the buyer's countries."""

from invoicegen.model.core.context import SamplingContext

_IRREGULAR_CURRENCY_PROBABILITY = 0.025


def sample_irregular_currency(context: SamplingContext, currency: str) -> str:
    """Return `currency`, or for a few irregular invoices one of the `irregular_currencies` of `billing.yaml`."""
    if context.options.irregular and context.sample_bool(_IRREGULAR_CURRENCY_PROBABILITY):
        return context.sample_weighted(context.sources.load_yaml("billing.yaml")["irregular_currencies"])
    return currency
