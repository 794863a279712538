"""Samples the products, subject and references of one invoice."""

from dataclasses import dataclass, field, replace
from decimal import Decimal

from invoicegen.model.core.context import SamplingContext
from invoicegen.model.trades.periods import build_period_variables, sample_date_text, sample_period
from invoicegen.model.trades.postings import post_by_day
from invoicegen.model.trades.product import Product, Sale
from invoicegen.model.trades.product_profile import sample_product_profile
from invoicegen.model.trades.product_sampler import ProductSampler
from invoicegen.model.trades.template_parser import get_translation
from invoicegen.model.trades.template_renderer import LocaleProviders, TemplateRenderer, capitalize_first
from invoicegen.model.trades.trade import PARENT_VAT_KINDS, ProductSpec, Section, Trade
from invoicegen.model.trades.units import interpolate_logarithmic
from invoicegen.model.trades.user_products import load_user_products


def sample_sale(context: SamplingContext, trade: Trade, supplier_id: str, providers: LocaleProviders) -> Sale:
    """Return a sale in `trade`, from the user's products.csv if it has rows for this trade and language.

    `supplier_id` seeds what all invoices of a supplier share: product range, article codes and writing conventions.
    """
    profile = sample_product_profile(context, trade, supplier_id)
    period = sample_period(context, context.sample_element(trade.periods or ("weeks",)))
    renderer = TemplateRenderer(context, trade, {**providers, "date": lambda: sample_date_text(renderer, period)})
    renderer.variables |= build_period_variables(renderer, period)
    sampler = ProductSampler(renderer, profile, period)
    row_count = round(interpolate_logarithmic(trade.rows, context.rng.random() ** 1.5))
    if user_products := load_user_products(context.sources, context.language, trade.name):
        selection = context.rng.sample(user_products, min(row_count, len(user_products)))
        products = [sampler.complete_user_product(product) for product in selection]
    else:
        specs = _select_product_specs(renderer, profile.sections, row_count)
        products = _specialize_vat_kinds(_sample_products(sampler, specs))
    if profile.has_daily_postings:
        products = post_by_day(context, products, period)
    if profile.columns:
        products = [replace(product, columns=_render_columns(renderer, profile.columns)) for product in products]
    subject = renderer.render_random(trade.subjects) if context.sample_bool(0.55) else None
    return Sale(
        products=tuple(products),
        subject=subject and capitalize_first(subject),
        references=_sample_references(renderer),
        period=period if trade.periods else None,
    )


def _render_columns(renderer: TemplateRenderer, columns: tuple[tuple[str, str], ...]) -> tuple[tuple[str, str], ...]:
    return tuple((caption, renderer.render_template(template)) for caption, template in columns)


def _select_product_specs(
    renderer: TemplateRenderer, sections: tuple[Section, ...], row_count: int
) -> list[tuple[Section, ProductSpec]]:
    """Return about `row_count` product specifications with their sections, in the order of the trade file."""
    context = renderer.context
    pools = [
        _SectionPool(section, [spec for spec in section.product_specs if _is_available(context, spec)])
        for section in sections
    ]
    for pool in pools:
        for spec in pool.remaining[: pool.section.first]:
            pool.select_spec(spec)
        while pool.remaining and len(pool.selected) < pool.section.always:
            pool.select_spec(context.sample_element(pool.remaining))
    optional_pools = [pool for pool in pools if pool.has_capacity and not pool.section.always]
    if renderer.trade.specialities and optional_pools and not any(pool.selected for pool in optional_pools):
        pool = context.sample_element(optional_pools)
        pool.select_spec(context.sample_element(pool.remaining))
    for _ in range(row_count - sum(len(pool.selected) for pool in pools)):
        if weights := {pool: pool.section.weight for pool in pools if pool.has_capacity}:
            pool = context.sample_weighted(weights)
            pool.select_spec(context.sample_element(pool.remaining))
    specs = [(pool.section, spec) for pool in pools for spec in pool.list_selected_specs()]
    if not specs:
        raise renderer.make_error(f"no line is available in {context.country} in the language {context.language}")
    return specs


@dataclass(eq=False)
class _SectionPool:
    """The specifications of one section that an invoice has selected, and those that it may still select."""

    section: Section
    remaining: list[ProductSpec]
    selected: list[ProductSpec] = field(default_factory=list)

    @property
    def has_capacity(self) -> bool:
        return bool(self.remaining) and self.section.weight > 0 and len(self.selected) < self.section.most

    def select_spec(self, spec: ProductSpec) -> None:
        self.selected.append(spec)
        if not (spec.catalogue or self.section.repeats):
            self.remaining.remove(spec)

    def list_selected_specs(self) -> list[ProductSpec]:
        """Return `selected` in file order, or in selection order if the section's lines may repeat."""
        return self.selected if self.section.repeats else sorted(self.selected, key=self.section.product_specs.index)


def _is_available(context: SamplingContext, spec: ProductSpec) -> bool:
    is_sold_in_country = not spec.countries or context.country in spec.countries
    return is_sold_in_country and bool(get_translation(spec.text, context.language))


def _sample_products(sampler: ProductSampler, specs: list[tuple[Section, ProductSpec]]) -> list[Product]:
    """Return a product per specification, plus deposits. Deductions that exceed half of the charges are removed."""
    products = [sampler.sample_product(section, spec) for section, spec in specs]
    charges = [product for product in products if product.quantity > 0]
    if _sum_products(products) < _sum_products(charges) / 2:
        return charges or [replace(product, quantity=-product.quantity) for product in products]
    sold_products = [(spec, product) for (_, spec), product in zip(specs, products, strict=True)]
    return products + sampler.sample_deposits(sold_products)


def _specialize_vat_kinds(products: list[Product]) -> list[Product]:
    """Give `energy` rows, such as a standing charge, the VAT kind of the sale's commodity if there is only one."""
    kinds = {product.vat for product in products} & PARENT_VAT_KINDS.keys()
    if len(kinds) != 1:
        return products
    (kind,) = kinds
    return [replace(product, vat=kind) if product.vat == PARENT_VAT_KINDS[kind] else product for product in products]


def _sum_products(products: list[Product]) -> Decimal:
    return sum((product.quantity * product.unit_price for product in products), Decimal(0))


def _sample_references(renderer: TemplateRenderer) -> tuple[tuple[str, str], ...]:
    """Return (caption, value) pairs from the trade's "caption: value" lines. The first line is the most probable."""
    context, templates = renderer.context, renderer.select_translations(renderer.trade.references)
    selection = [template for index, template in enumerate(templates) if context.sample_bool(0.4 if index else 0.75)]
    pairs = [renderer.render_template(template).partition(": ") for template in selection]
    return tuple((caption, value) for caption, _, value in pairs if value)
