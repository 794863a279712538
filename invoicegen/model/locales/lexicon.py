"""Names, legal statements and clauses from the word lists of a country and a language."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from invoicegen.model.core.context import SamplingContext
from invoicegen.model.locales import person_names
from invoicegen.model.locales.country import get_country, resolve_value
from invoicegen.model.locales.document_numbers import sample_pattern_match

_PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
_BUILTIN_SAMPLERS: dict[str, Callable[[SamplingContext], str]] = {
    "first": person_names.sample_first_name,
    "surname": person_names.sample_surname,
    "person": person_names.sample_full_name,
    "small": lambda context: str(context.sample_int(1, 24)),
    "coined": lambda context: sample_pattern_match(context, "coined_name"),
    "initials": lambda context: sample_pattern_match(context, "initials"),
}


@dataclass(frozen=True, slots=True)
class Lexicon:
    """Expands templates with {name} placeholders.

    The lookup order is `variables`, the built-in samplers, the country's `words`, and the language file.
    `aliases` maps the name of an entry to the name of the entry that replaces it, where that one exists.
    """

    context: SamplingContext
    variables: Mapping[str, str | None] = field(default_factory=dict)
    aliases: Mapping[str, str] = field(default_factory=dict)

    def sample_entry(self, name: str) -> str | None:
        """Return a fully expanded text for `name`, or None if there is none."""
        context = self.context
        if name in self.variables:
            return self.variables[name]
        if name in self.aliases and (text := self.sample_entry(self.aliases[name])):
            return text
        if name in _BUILTIN_SAMPLERS:
            return _BUILTIN_SAMPLERS[name](context)
        template = resolve_value(context, get_country(context).words.get(name))
        if template is None:
            template = context.sources.load_yaml(f"languages/{context.language}.yaml").get(name)
        return self.render_template(template)

    def render_template(self, template: Any) -> str | None:
        """Resolve `template` and expand its placeholders. Return None if it is empty or a placeholder has no value."""
        text = resolve_value(self.context, template)
        if not text:
            return None
        parts = _PLACEHOLDER.split(str(text))
        for index in range(1, len(parts), 2):
            value = self.sample_entry(parts[index])
            if value is None:
                return None
            parts[index] = value
        return "".join(parts)
