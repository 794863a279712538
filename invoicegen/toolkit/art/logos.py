"""Logos: a name set as a wordmark, alone or with an emblem or a monogram."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from invoicegen.display import WHITE, Color, Phrase, Shape, Span
from invoicegen.fonts import sample_family
from invoicegen.toolkit.art.colors import tint_color
from invoicegen.toolkit.art.emblems import build_square_drawing, emblem, sample_badge_outline
from invoicegen.toolkit.box import Box
from invoicegen.toolkit.containers import Column, Row
from invoicegen.toolkit.images import Drawing
from invoicegen.toolkit.paths import Path, build_ellipse
from invoicegen.toolkit.rules import Pen, Rule
from invoicegen.toolkit.text import Style, Text
from invoicegen.toolkit.wrappers import Fitted, Frame, Layers, Sized

_NAME_FONT_SIZE = 24  # before the whole logo is scaled to fit
_MAX_LINE_WIDTH = 230  # points at that font size; a longer name wraps onto two lines
_MIN_TAGLINE_FONT_SIZE = 5  # points
_FONT_KIND_WEIGHTS = {"sans": 6, "display": 5, "serif": 2.5, "condensed": 1.5, "script": 1.5}


def logo(
    name: str | Phrase,
    random: Random,
    colors: Sequence[Color],
    width: float = 180,
    height: float = 60,
    tagline: str | Phrase = "",
    background: Color = WHITE,
    outlined: bool | None = None,
) -> Box:
    """Return a random logo that fits in `width` and `height`. `colors` must contrast with `background`.

    `name` and `tagline` keep their labels and their letter case. A tagline that would be too small to read is omitted.
    If `outlined` is None, the text is outlined with probability 0.85.
    """
    kind = random.choices(list(_FONT_KIND_WEIGHTS), list(_FONT_KIND_WEIGHTS.values()))[0]
    outlined = random.random() < 0.85 if outlined is None else outlined
    tracking = random.choice((0, 0, 0, 0.8, 2.5)) if outlined and kind != "script" else 0
    style = Style(
        sample_family(random, kind), _NAME_FONT_SIZE, random.random() < 0.7, random.random() < 0.1, colors[0], 1.1
    )
    tagline_style = Style(
        sample_family(random, "sans"), _NAME_FONT_SIZE * random.uniform(0.36, 0.45), color=colors[-1], outlined=outlined
    )
    phrase = (Span(name),) if isinstance(name, str) else name
    builder = _LogoBuilder(
        random, colors, background, phrase, tagline, style.replace(outlined=outlined, tracking=tracking), tagline_style
    )
    build_logo = random.choices(list(_ARRANGEMENT_WEIGHTS), list(_ARRANGEMENT_WEIGHTS.values()))[0]
    box = build_logo(builder)
    natural = box.get_intrinsic_widths()[1]
    if (
        tagline_style.size * min(width / (natural or 1), height / (box.get_height(natural) or 1))
        < _MIN_TAGLINE_FONT_SIZE
    ):
        box = build_logo(replace(builder, tagline=""))
    return Fitted(box, width=width, height=height)


@dataclass(frozen=True)
class _LogoBuilder:
    """Builds the parts that the logo arrangements combine."""

    random: Random
    colors: Sequence[Color]
    background: Color
    name: Phrase
    tagline: str | Phrase
    style: Style
    tagline_style: Style

    def build_wordmark(self, align: str = "left", color: Color | None = None) -> Box:
        """Return the name as text. With probability 0.25, only its first word is bold."""
        style, phrase = self.style.replace(align=align, color=color or self.style.color), self.name
        if phrase and self.random.random() < 0.25:
            first, space, rest = phrase[0].text.partition(" ")
            phrase = (Span(first, phrase[0].mark, True), Span(space + rest, phrase[0].mark), *phrase[1:])
            style = style.replace(bold=False)
        text = Text(phrase, style)
        minimum, natural = text.get_intrinsic_widths()
        return Sized(text, max(minimum, natural * 0.62) if natural > _MAX_LINE_WIDTH else natural, align)

    def build_wordmark_with_tagline(self, align: str = "left") -> Box:
        return self.add_tagline(self.build_wordmark(align), align)

    def add_tagline(self, box: Box, align: str = "center") -> Box:
        caption = Text(self.tagline, self.tagline_style.replace(align=align))
        return Column(
            [Sized(box, align=align), Sized(caption, min(caption.get_intrinsic_widths()[1], _MAX_LINE_WIDTH), align)],
            gap=2,
        )

    def build_symbol(self, size: float) -> Box:
        """Return a monogram with probability 0.25, otherwise an emblem."""
        return (
            self.build_monogram(size)
            if self.random.random() < 0.25
            else emblem(self.random, self.colors, size, self.background)
        )

    def build_monogram(self, size: float) -> Box:
        """Return up to three initials of the name inside a badge outline."""
        words = re.findall(r"[^\W_]+", "".join(span.text for span in self.name))
        letters = "".join(word[0] for word in words[: self.random.choice((1, 2, 2, 3))]).upper()
        color, is_filled = self.random.choice(self.colors), self.random.random() < 0.7
        outline = Shape(
            sample_badge_outline(self.random), color if is_filled else None, None if is_filled else color, 0.08
        )
        style = self.style.replace(
            size=size * 0.56, color=self.background if is_filled else color, align="center", tracking=0
        )
        text = Fitted(Text(letters, style.replace(outlined=True)), width=size * 0.66)
        return Sized(
            Layers([build_square_drawing([outline], size), Sized(text, align="center", valign="middle")]), size
        )


def _build_horizontal_logo(builder: _LogoBuilder) -> Box:
    parts = [builder.build_symbol(builder.random.uniform(30, 54)), builder.build_wordmark_with_tagline()]
    if builder.random.random() < 0.15:
        parts = [builder.build_wordmark_with_tagline("right"), parts[0]]
    return Row(parts, [part.get_intrinsic_widths()[1] for part in parts], builder.random.uniform(6, 12), "middle")


def _build_stacked_logo(builder: _LogoBuilder) -> Box:
    return Column(
        [
            Sized(builder.build_symbol(builder.random.uniform(36, 56)), align="center"),
            builder.build_wordmark_with_tagline("center"),
        ],
        gap=3,
    )


def _build_text_logo(builder: _LogoBuilder) -> Box:
    return builder.build_wordmark_with_tagline(builder.random.choice(("left", "center")))


def _build_filled_logo(builder: _LogoBuilder) -> Box:
    radius = builder.random.choice((0, 0, 5, 30))
    return builder.add_tagline(
        Frame(builder.build_wordmark("center", builder.background), (6, 14), builder.colors[0], radius=radius)
    )


def _build_framed_logo(builder: _LogoBuilder) -> Box:
    pen = Pen(builder.random.uniform(0.8, 2), builder.colors[-1], double=builder.random.random() < 0.25)
    return Frame(
        Frame(
            builder.build_wordmark_with_tagline("center"),
            (6, 11),
            border=pen,
            sides=builder.random.choice(("trbl", "tb", "l")),
        ),
        2,
    )


def _build_underlined_logo(builder: _LogoBuilder) -> Box:
    return builder.add_tagline(
        Column([builder.build_wordmark(), Rule(Pen(builder.random.uniform(1, 4), builder.colors[-1]), 1)])
    )


def _build_swoosh_logo(builder: _LogoBuilder) -> Box:
    name = builder.build_wordmark("center")
    width, inner_edge_y = name.get_intrinsic_widths()[1] + 10, builder.random.uniform(4, 9)
    arc: Path = [
        ("M", 0, 1),
        ("C", width * 0.3, 14, width * 0.7, 14, width, 0),
        ("C", width * 0.7, inner_edge_y, width * 0.3, inner_edge_y, 0, 1),
        ("Z",),
    ]
    return builder.add_tagline(Column([name, Drawing(width, 12, [Shape(arc, builder.colors[-1])])]))


def _build_oval_logo(builder: _LogoBuilder) -> Box:
    name = builder.build_wordmark("center", builder.background)
    name_width = name.get_intrinsic_widths()[1]
    width, height = name_width * 1.25 + 24, name.get_height(name_width) * 1.6 + 12
    rim = Shape(
        build_ellipse(width / 2, height / 2, width / 2 - 3, height / 2 - 3),
        None,
        tint_color(builder.colors[0], 0.2, builder.background),
        1,
    )
    oval = Drawing(
        width, height, [Shape(build_ellipse(width / 2, height / 2, width / 2, height / 2), builder.colors[0]), rim]
    )
    return builder.add_tagline(Layers([oval, Sized(name, name_width, "center", valign="middle")]))


_ARRANGEMENT_WEIGHTS: dict[Callable[[_LogoBuilder], Box], float] = {
    _build_horizontal_logo: 10,
    _build_stacked_logo: 3,
    _build_text_logo: 3,
    _build_filled_logo: 1.5,
    _build_framed_logo: 1,
    _build_underlined_logo: 1,
    _build_swoosh_logo: 1,
    _build_oval_logo: 0.6,
}
