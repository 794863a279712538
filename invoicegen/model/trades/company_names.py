"""Samples a company's trade, name and slogan."""

from functools import cache

from invoicegen.common.weighted_sampler import WeightedSampler
from invoicegen.errors import InputError
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.trades.template_renderer import LocaleProviders, TemplateRenderer, capitalize_first
from invoicegen.model.trades.trade import Trade, load_trade
from invoicegen.model.trades.user_products import list_user_trades
from invoicegen.model.trades.validation import check_trade
from invoicegen.sources import Sources


def sample_trade(context: SamplingContext) -> Trade:
    """Return a trade, sampled by `weight` among those that support `context.language`."""
    return _build_trade_sampler(context.sources, context.language).sample_value(context.rng)


def sample_company_name(context: SamplingContext, trade: Trade, providers: LocaleProviders) -> str:
    """Return a name without a legal form: from `trade.names` with probability 0.65, otherwise a generic one."""
    renderer = TemplateRenderer(context, trade, providers)
    trade_specific_name = renderer.render_random(trade.names) if context.sample_bool(0.65) else None
    return capitalize_first(trade_specific_name or renderer.resolve_placeholder("firm"))


def sample_slogan(context: SamplingContext, trade: Trade, providers: LocaleProviders) -> str | None:
    """Return a slogan, or None if `trade` has none. The caller decides how many companies print one."""
    return TemplateRenderer(context, trade, providers).render_random(trade.slogans)


@cache
def _build_trade_sampler(sources: Sources, language: str) -> WeightedSampler[Trade]:
    """Return a sampler over the trades in `language`, after validating those that the user wrote."""
    trades = [load_trade(sources, name) for name in list_user_trades(sources, language) or sources.list_names("trades")]
    candidates = [trade for trade in trades if language in trade.languages and trade.weight > 0]
    if not candidates:
        raise InputError(f"no file in trades/ is written in the language {language}")
    for trade in candidates:
        if sources.find_user_file(f"trades/{trade.name}.yaml"):
            check_trade(sources, trade, language)
    return WeightedSampler(candidates, [trade.weight for trade in candidates])
