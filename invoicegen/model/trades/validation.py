"""Finds the errors in a user's trade that would otherwise be raised only when a rare line is sampled."""

from invoicegen.model.core.choices import validate_choice
from invoicegen.model.core.regex_sampling import parse_regex
from invoicegen.model.trades.product_sampler import load_catalog_categories
from invoicegen.model.trades.template_parser import (
    Choice,
    Placeholder,
    Regex,
    TemplateNodes,
    Translations,
    get_translation,
    parse_template,
)
from invoicegen.model.trades.template_renderer import NUMBER_RANGE, load_shared_word_lists
from invoicegen.model.trades.trade import Trade, make_trade_error
from invoicegen.model.trades.units import load_units
from invoicegen.sources import Sources

_LOCALE_PLACEHOLDERS = ("surname", "first_name", "town", "place", "site")
_SALE_PLACEHOLDERS = ("it", "item", "date", "from", "to", "month", "mm", "quarter", "week", "year", "last_year")


def check_trade(sources: Sources, trade: Trade, language: str) -> None:
    """Raise InputError if `trade` has an invalid template in `language`, or an unknown unit or catalog category."""
    word_lists = {**load_shared_word_lists(sources, language), **trade.words, **trade.facts}
    placeholder_names = {*_LOCALE_PLACEHOLDERS, *_SALE_PLACEHOLDERS, *(name.partition("@")[0] for name in word_lists)}
    try:
        for text in _collect_texts(trade):
            _check_nodes(parse_template(get_translation(text, language) or ""), placeholder_names)
        for spec in (spec for section in trade.sections for spec in section.product_specs):
            validate_choice("unit", spec.unit, load_units(sources))
            if spec.catalogue:
                categories = load_catalog_categories(sources)
                rows = categories[validate_choice("catalogue", spec.catalogue, categories)]
                validate_choice("column of the catalogue", language, rows[0])
    except ValueError as error:
        raise make_trade_error(sources, trade.name, error) from None


def _collect_texts(trade: Trade) -> list[Translations]:
    texts = [*trade.names, *trade.slogans, *trade.subjects, *trade.references, *trade.columns]
    texts += [text for word_list in (*trade.words.values(), *trade.facts.values()) for text in word_list]
    for section in trade.sections:
        texts += [*section.heading, *section.forms, *section.details, *(spec.text for spec in section.product_specs)]
    return texts


def _check_nodes(nodes: TemplateNodes, placeholder_names: set[str]) -> None:
    for node in nodes:
        if isinstance(node, Choice):
            _check_nodes(sum(node.options, ()), placeholder_names)
        elif isinstance(node, Regex):
            parse_regex(node.pattern)
        elif isinstance(node, Placeholder):
            is_defined = NUMBER_RANGE.fullmatch(node.name) or node.name.lower() in placeholder_names
            if not is_defined:
                raise ValueError(f"no word list for {{{node.name}}}")
