"""Samples a product from its specification: description, quantity and price."""

from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from invoicegen.model.core.choices import validate_choice
from invoicegen.model.trades.product import Period, Product
from invoicegen.model.trades.product_profile import ProductProfile
from invoicegen.model.trades.template_renderer import TemplateRenderer, capitalize_first
from invoicegen.model.trades.trade import ProductSpec, Range, Section, parse_range
from invoicegen.model.trades.units import Unit, interpolate_logarithmic, load_units, round_price, sample_quantity
from invoicegen.sources import CsvRow, Sources

_TIME_RATE_UNITS = ("hour", "day")  # a supplier charges these at its fixed `rate_level`
_MIN_ROUNDED_RATE = 60  # a rate is a round number if its range starts at or above this
_SUBCENT_UNITS = ("fuel", "kwh")  # priced to a fraction of a cent
_TYPICAL_MAX_ROW_EUROS = 150  # limits the default quantity of an article that is sold by the piece


@cache
def load_catalog_categories(sources: Sources) -> dict[str, list[CsvRow]]:
    """Return the rows of products/catalogue.csv, grouped by their `shelf` column."""
    categories: dict[str, list[CsvRow]] = {}
    for row in sources.read_table("products/catalogue.csv"):
        categories.setdefault(row["shelf"], []).append(row)
    return categories


@dataclass(frozen=True, slots=True)
class ProductSampler:
    """Samples the products of one invoice."""

    renderer: TemplateRenderer
    profile: ProductProfile
    period: Period

    def sample_product(self, section: Section, spec: ProductSpec) -> Product:
        """Return a product for `spec`, a line of `section`. A negative price range gives a negative quantity."""
        price_range = self._resolve_price_range(spec)
        is_time_rate = spec.unit in _TIME_RATE_UNITS
        position = self.profile.rate_level if is_time_rate else self.renderer.context.rng.random()
        ending = "mills" if spec.unit in _SUBCENT_UNITS else self.profile.price_ending
        if is_time_rate and price_range[0] >= _MIN_ROUNDED_RATE:
            ending = "round"
        price = round_price(abs(interpolate_logarithmic(price_range, position)), ending)
        quantity = self._sample_quantity(spec, price)
        return Product(
            description=self._apply_letter_case(self._sample_description(section, spec)),
            quantity=quantity if price_range[0] > 0 else -quantity,
            unit=self._format_unit(spec.unit),
            unit_code=self._get_unit(spec.unit).code,
            unit_price=price,
            vat=spec.vat,
            code=self.profile.code_template and self.renderer.render_template(self.profile.code_template),
            details=self._sample_details(section),
            period=self.period if spec.dated else None,
            group=self._resolve_heading(section),
            levy=spec.levy,
        )

    def complete_user_product(self, product: Product) -> Product:
        """Return a product from products.csv with a sampled quantity and the supplier's spelling of its unit."""
        quantity = self._sample_quantity(ProductSpec({}, unit=product.unit), product.unit_price)
        return replace(product, quantity=quantity, unit=self._format_unit(product.unit))

    def sample_deposits(self, sold_products: list[tuple[ProductSpec, Product]]) -> list[Product]:
        """Return a row per deposit amount and unit, followed with probability 0.5 by one for returned packaging."""
        renderer, context = self.renderer, self.renderer.context
        quantities: dict[tuple[float, str], Decimal] = {}
        for spec, product in sold_products:
            if spec.deposit:
                key = spec.deposit[0], spec.unit
                quantities[key] = quantities.get(key, 0) + product.quantity
        rows = []
        for (amount, unit), quantity in quantities.items():
            renderer.variables["packaging"] = renderer.resolve_placeholder(f"packaging_{unit}")
            description = self._apply_letter_case(renderer.resolve_placeholder("deposit"))
            price, unit_code = Decimal(f"{amount:.2f}"), self._get_unit(unit).code
            rows.append(Product(description, quantity, self._format_unit(unit), unit_code, price, "deposit"))
            if context.sample_bool(0.5):
                returned_quantity = Decimal(-context.sample_int(1, max(1, int(quantity))))
                description = self._apply_letter_case(renderer.resolve_placeholder("empties"))
                rows.append(replace(rows[-1], description=description, quantity=returned_quantity))
        return rows

    def _resolve_price_range(self, spec: ProductSpec) -> Range:
        """Return the price range of `spec`. For a catalog line, this also samples the article and sets {item}."""
        if not spec.catalogue:
            assert spec.price
            return spec.price
        context = self.renderer.context
        try:
            categories = load_catalog_categories(context.sources)
            row = context.sample_element(categories[validate_choice("catalogue", spec.catalogue, categories)])
            self.renderer.variables["item"] = row[context.language]
            return spec.price or parse_range(row["price"])
        except ValueError as error:
            raise self.renderer.make_error(str(error)) from None

    def _sample_description(self, section: Section, spec: ProductSpec) -> str:
        """Return the text of `spec`, embedded in one of the section's `forms`, usually the supplier's preferred one."""
        renderer = self.renderer
        text = renderer.render_random([spec.text]) or ""
        templates = renderer.select_translations(section.forms)
        if not templates:
            return text
        renderer.variables["it"] = text
        if renderer.context.sample_bool(0.75):
            return renderer.render_template(templates[self.profile.variant_index % len(templates)])
        return renderer.render_template(renderer.context.sample_element(templates))

    def _sample_details(self, section: Section) -> tuple[str, ...]:
        context, templates = self.renderer.context, self.renderer.select_translations(section.details)
        if not templates or not context.sample_bool(self.profile.details_probability):
            return ()
        count = min(len(templates), context.sample_element((1, 1, 1, 2, 3)))
        return tuple(self.renderer.render_template(template) for template in context.rng.sample(templates, count))

    def _resolve_heading(self, section: Section) -> str | None:
        """Return the heading of `section`, which is sampled once per invoice, or None if there is none."""
        renderer = self.renderer
        templates = renderer.select_translations(section.heading)
        if not templates or not self.profile.has_headings:
            return None
        key = f"heading {templates[0]}"
        if key not in renderer.variables:
            renderer.variables[key] = renderer.render_template(renderer.context.sample_element(templates))
        return renderer.variables[key]

    def _sample_quantity(self, spec: ProductSpec, price: Decimal) -> Decimal:
        unit, rng = self._get_unit(spec.unit), self.renderer.context.rng
        if spec.unit in ("night", "day") and spec.dated:
            return Decimal(max(1, (self.period[1] - self.period[0]).days + (spec.unit == "day")))
        if spec.unit == "month" and spec.dated:
            return Decimal(max(1, round((self.period[1] - self.period[0]).days / 30.4)))
        if spec.metered and not spec.quantity:
            meter_reading = sample_quantity(rng, spec.metered, unit.step)
            return Decimal(self.renderer.variables.setdefault(f"meter {spec.unit}", str(meter_reading)))
        bounds = spec.quantity or unit.quantity_range
        if not spec.quantity and spec.unit == "piece":
            bounds = 1, max(1.7, min(bounds[1], _TYPICAL_MAX_ROW_EUROS / max(float(price), 1)))
        return sample_quantity(rng, bounds, unit.step)

    def _get_unit(self, name: str) -> Unit:
        units = load_units(self.renderer.context.sources)
        try:
            return units[validate_choice("unit", name, units)]
        except ValueError as error:
            raise self.renderer.make_error(str(error)) from None

    def _format_unit(self, name: str) -> str:
        unit = self._get_unit(name)
        spellings = (unit.spellings.get(self.renderer.context.language) or unit.code).split(";")
        return spellings[self.profile.variant_index % len(spellings)]

    def _apply_letter_case(self, text: str) -> str:
        return text.replace("µ", "u").upper() if self.profile.is_uppercase else capitalize_first(text)
