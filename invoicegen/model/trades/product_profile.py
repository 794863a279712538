"""The properties that the products on all invoices of one supplier share."""

from dataclasses import dataclass

from invoicegen.common.weighted_sampler import WeightedSampler
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.trades.template_renderer import TemplateRenderer
from invoicegen.model.trades.trade import Section, Trade

MAX_TRADE_COLUMNS = 5


@dataclass(frozen=True, slots=True)
class ProductProfile:
    """A supplier's product range, price level and writing conventions."""

    sections: tuple[Section, ...]
    code_template: str | None  # for its article codes
    is_uppercase: bool
    price_ending: str  # see `round_price`
    rate_level: float  # the position of its hourly and daily rates in their price range, from 0 to 1
    variant_index: int  # selects a unit's spelling and one of a section's `forms`, modulo their count
    details_probability: float  # that a row has sub-lines
    has_headings: bool
    has_daily_postings: bool  # whether a stay is billed as dated rows, one per night
    columns: tuple[tuple[str, str], ...]  # the caption and the value template of each of its own columns


def sample_product_profile(context: SamplingContext, trade: Trade, supplier_id: str) -> ProductProfile:
    """Return the profile of a supplier. It is seeded by `supplier_id` and does not use `context.rng`."""
    context = context.replace(rng=context.options.create_rng("habits", supplier_id))
    templates = TemplateRenderer(context, trade, {}).get_word_list("article_code")
    endings = {"round": 2, "cents": 5, "mills": 0.3, "99": 1, "95": 1} if trade.goods else {"round": 7, "cents": 3}
    return ProductProfile(
        sections=_sample_sections(context, trade),
        code_template=context.sample_element(templates) if templates and context.sample_bool(trade.codes) else None,
        is_uppercase=context.sample_bool(0.2 if trade.goods else 0.06),
        price_ending=context.sample_weighted(endings),
        rate_level=context.rng.random(),
        variant_index=context.sample_int(0, 999),
        details_probability=context.sample_element((0, 0, 0, 0.15, 0.4, 0.9)),
        has_headings=context.sample_bool(0.5),
        has_daily_postings=context.sample_bool(trade.billing.get("daily_postings", 0)),
        columns=_sample_columns(context, trade) if context.sample_bool(trade.billing.get("columns", 0)) else (),
    )


def _sample_columns(context: SamplingContext, trade: Trade) -> tuple[tuple[str, str], ...]:
    """Return the rendered caption and the value template of about half of the trade's "caption: value" columns."""
    renderer = TemplateRenderer(context, trade, {})
    parts = [template.partition(": ") for template in renderer.select_translations(trade.columns)]
    selection = [(caption, value) for caption, _, value in parts if value and context.sample_bool(0.55)]
    return tuple((renderer.render_template(caption), value) for caption, value in selection[:MAX_TRADE_COLUMNS])


def _sample_sections(context: SamplingContext, trade: Trade) -> tuple[Section, ...]:
    """Return the sections with `always` and up to `trade.specialities` others, or all sections if that is 0."""
    weights = [0 if section.always else section.weight for section in trade.sections]
    if not trade.specialities or not any(weights):
        return trade.sections
    sampler = WeightedSampler(range(len(weights)), weights)
    indices = {sampler.sample_value(context.rng) for _ in range(context.sample_int(1, trade.specialities))}
    return tuple(section for index, section in enumerate(trade.sections) if section.always or index in indices)
