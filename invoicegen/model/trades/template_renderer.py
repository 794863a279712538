"""Expands the choices and placeholders of a trade's templates."""

import datetime
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from invoicegen.errors import InputError
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.trades.template_parser import (
    Choice,
    Placeholder,
    Regex,
    TemplateNodes,
    Translations,
    get_translation,
    parse_template,
)
from invoicegen.model.trades.trade import Trade, make_trade_error, parse_word_lists
from invoicegen.sources import Sources

LocaleProviders = Mapping[str, Callable[[], str]]  # by placeholder name
NUMBER_RANGE = re.compile(r"(\d+)-(\d+)")


@cache
def load_shared_word_lists(sources: Sources, language: str) -> dict[str, tuple[Translations, ...]]:
    """Return the word lists, by name, of all files in products/words that support `language`."""
    word_lists: dict[str, tuple[Translations, ...]] = {}
    for name in sources.list_names("products/words"):
        file_name = f"products/words/{name}.yaml"
        data = sources.load_yaml(file_name)
        try:
            if language in data["languages"]:
                word_lists |= parse_word_lists(data["words"], tuple(data["languages"]))
        except (ValueError, TypeError, KeyError) as error:
            raise InputError(
                f"{sources.get_path(file_name)}: expected valid `languages` and `words` ({error})"
            ) from None
    return word_lists


def capitalize_first(text: str) -> str:
    """Return `text` with its first character in upper case. Unlike `str.capitalize`, this leaves the rest unchanged."""
    return text[:1].upper() + text[1:]


class TemplateRenderer:
    """Renders the templates of one company or one invoice. `variables` holds the values that are fixed for it."""

    def __init__(self, context: SamplingContext, trade: Trade, providers: LocaleProviders) -> None:
        self.context, self.trade, self.providers = context, trade, providers
        self.variables: dict[str, str] = {}
        self.shared_word_lists = load_shared_word_lists(context.sources, context.language)

    def render_random(self, texts: Sequence[Translations]) -> str | None:
        """Render a random one of the `texts` that exist in the context's language. Return None if none does."""
        templates = self.select_translations(texts)
        return self.render_template(self.context.sample_element(templates)) if templates else None

    def select_translations(self, texts: Sequence[Translations]) -> list[str]:
        """Return the templates of `texts` in the context's language, skipping texts that have none."""
        return [template for text in texts if (template := get_translation(text, self.context.language))]

    def render_template(self, template: str) -> str:
        """Return `template` fully expanded, with whitespace collapsed."""
        try:
            return " ".join(self._render_nodes(parse_template(template)).split())
        except RecursionError:
            raise self.make_error(f"the placeholders of {template!r} refer to each other in a cycle") from None
        except InputError:
            raise
        except ValueError as error:
            raise self.make_error(str(error)) from None

    def make_error(self, message: str) -> InputError:
        """Return an error that prefixes `message` with the path of the trade file."""
        return make_trade_error(self.context.sources, self.trade.name, message)

    def resolve_placeholder(self, name: str) -> str:
        """Return the value of {name} from `variables`, `providers` or a word list. The trade's `facts` are cached."""
        if name in self.variables:
            return self.variables[name]
        if name in self.providers:
            return self.providers[name]()
        templates = self.get_word_list(name)
        if not templates:
            raise self.make_error(f"no word list for {{{name}}} in the language {self.context.language}")
        value = self.render_template(self.context.sample_element(templates))
        return self.variables.setdefault(name, value) if name in self.trade.facts else value

    def get_word_list(self, name: str) -> list[str]:
        """Return the templates of the trade's list `name`, else the shared one. `name@BE` overrides it in Belgium."""
        for word_lists in (self.trade.facts, self.trade.words, self.shared_word_lists):
            texts = word_lists.get(f"{name}@{self.context.country}") or word_lists.get(name, ())
            if templates := self.select_translations(texts):
                return templates
        return []

    def format_date(self, date: datetime.date) -> str:
        """Return `date` in a format that is sampled on the first call and then reused."""
        if "date_format" not in self.variables:
            self.variables["date_format"] = self.resolve_placeholder("date_format")
        return date.strftime(self.variables["date_format"])

    def _render_nodes(self, nodes: TemplateNodes) -> str:
        return "".join(node if isinstance(node, str) else self._render_node(node) for node in nodes)

    def _render_node(self, node: Placeholder | Regex | Choice) -> str:
        if isinstance(node, Choice):
            return self._render_nodes(self.context.sample_element(node.options))
        if isinstance(node, Regex):
            return self.context.sample_regex(node.pattern)
        if bounds := NUMBER_RANGE.fullmatch(node.name):
            return str(self.context.sample_int(int(bounds[1]), int(bounds[2]))).zfill(len(bounds[1]))
        value = self.resolve_placeholder(node.name.lower())
        return value.upper() if node.name.isupper() else capitalize_first(value) if node.name[:1].isupper() else value
