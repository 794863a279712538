"""The arguments that all block builders share, and the record of what has been rendered."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from invoicegen.display import Color, Phrase
from invoicegen.layouts.phrases import CaptionedValue
from invoicegen.layouts.style.theme import Theme
from invoicegen.layouts.templates.design import ResolvedTemplate
from invoicegen.layouts.text.preferences import SupplierPreferences
from invoicegen.layouts.voice import Voice
from invoicegen.model.core.invoice import Invoice
from invoicegen.toolkit import Box, Column, Frame, Rule, Style, Text

# Blocks whose content the `facts` block can also print, as a pair with the block's name as its key.
_BLOCKS_WITH_PAIR_FORM = ("buyer", "subject")


@dataclass(slots=True)
class RenderedContent:
    """What a layout pass has rendered so far, so that later blocks avoid repetition and omissions can be filled in."""

    fields: set[str] = field(default_factory=set)  # field names of marks, and keys of pairs
    listed_keys: set[str] = field(default_factory=set)  # keys of the pairs in `facts` and `references` blocks
    blocks: set[str] = field(default_factory=set)  # block kinds, including those whose content another block printed
    has_totals_in_table: bool = False
    has_stretched_table: bool = False
    needs_page_count: bool = False  # the letterhead, side bar or body prints a page number

    def has_block(self, kind: str) -> bool:
        """Return whether the block `kind` has been built, or its content has been rendered as a pair."""
        return kind in self.blocks or (kind in _BLOCKS_WITH_PAIR_FORM and kind in self.fields)


class BlockContext(NamedTuple):
    """The text provider, template, theme and available width with which a block is built."""

    text_provider: Voice
    template: ResolvedTemplate
    theme: Theme
    width: float  # approximate available width, in points
    rendered: RenderedContent  # shared by all contexts derived from this one
    page_number: int = 1
    page_count: int = 1

    @property
    def invoice(self) -> Invoice:
        return self.text_provider.invoice

    @property
    def preferences(self) -> SupplierPreferences:
        return self.text_provider.preferences

    def replace(self, **changes: Any) -> "BlockContext":
        return self._replace(**changes)

    def with_theme(self, **changes: Any) -> "BlockContext":
        """Return a copy in which `changes` are applied to the fields of `theme`."""
        return self._replace(theme=self.theme.replace(**changes))

    def with_alignment(self, align: str) -> "BlockContext":
        return self if align == self.theme.align else self.with_theme(align=align)

    def with_background(self, background: Color | None) -> "BlockContext":
        """Return a copy whose text colors contrast with `background`, or this context if `background` is None."""
        return self.with_theme(background=background) if background else self

    def create_rng(self, purpose: str) -> Random:
        """Return a new generator seeded by the supplier and `purpose`."""
        return Random(self.preferences.sample_uniform(purpose))

    def record_fields(self, phrase: Phrase) -> Phrase:
        """Record the labeled fields of `phrase` as rendered, and return `phrase`."""
        for span in phrase:
            if span.mark:
                self.rendered.fields.add(span.mark.name)
        return phrase

    def build_text(self, phrase: Phrase, style: Style | None = None, wrap: bool = True) -> Box:
        """Return a text box for `phrase` and record its fields. An empty phrase gives an empty box."""
        return Text(self.record_fields(phrase), style or self.theme.text_style, 0, wrap) if phrase else Box()

    def build_lines(self, phrases: Iterable[Phrase], style: Style | None = None, gap: float = 0) -> Box:
        """Return a column with one text box per phrase, `gap` points apart."""
        return Column([self.build_text(phrase, style) for phrase in phrases], gap)

    def render_inline(self, pair: CaptionedValue) -> Phrase:
        """Return `pair` as running text, and record its key as rendered."""
        self.rendered.fields.add(pair.key)
        return self.text_provider.inline(pair)

    def add_heading(self, key: str, body: Box, punctuated: bool = False) -> Box:
        """Return `body` below the caption for `key`, which is styled by the `headings` option."""
        theme, emphasis = self.theme, self.theme.style_options["headings"]
        fill = None if theme.style_options["typed"] else {"bar": theme.accent, "shade": theme.shade_color}.get(emphasis)
        caption = self.text_provider.render_caption(key)
        caption = self.text_provider.punctuate_caption(caption) if punctuated else caption
        heading = self.build_text(caption, self.with_background(fill).theme.get_emphasis_style(emphasis))
        if fill:
            heading = Frame(heading, (1.5, 4), fill)
        elif emphasis == "rule":
            heading = Column([heading, Rule(theme.line)], 1)
        return Column([heading, body], theme.style_options["heading_gap"] * theme.size, keep_together=True)
