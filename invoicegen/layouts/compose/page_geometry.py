"""The size and margins of a page, and the decorations behind its content."""

from dataclasses import dataclass

from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.content import metadata, prose
from invoicegen.layouts.phrases import join_phrases
from invoicegen.layouts.style.frames import Bleed
from invoicegen.layouts.templates.design import ResolvedTemplate, load_choices
from invoicegen.toolkit import A4, LETTER, MM, Box, Edges, Frame, Layers, Pen, Placed, Rule, Spacer, Turned, art

_PAPER_SIZES = {"a4": A4, "letter": LETTER, "landscape": A4[::-1], "receipt": (80 * MM, None)}
_SIDE_BAR_GAP = 20  # points between the side bar and the body
_FOLD_MARK_OFFSETS = (105 * MM, 148.5 * MM, 210 * MM)  # DIN 5008; the middle one is the hole-punch mark


@dataclass(frozen=True, slots=True)
class PageGeometry:
    """The size and margins of a page and the position of its side bar, in points."""

    width: float
    height: float | None  # None for a receipt roll, which has no fixed height
    margins: Edges
    side_bar: tuple[float, float] | None  # left edge and width of the side bar

    @classmethod
    def from_template(cls, template: ResolvedTemplate, country: str) -> "PageGeometry":
        """Return the geometry for `template`. `country` selects the paper size if the `paper` option is "usual"."""
        style_options = template.style_options
        width, height = _PAPER_SIZES[
            load_choices()["papers"].get(country, "a4") if style_options["paper"] == "usual" else style_options["paper"]
        ]
        if height is None:
            return cls(width, None, Edges(20, 12, 24, 12), None)
        left = style_options["margin"]
        right = max(left * style_options["right_margin"], 22)
        if not template.parts["side"]:
            return cls(width, height, Edges(style_options["top"], right, style_options["bottom"], left), None)
        bar_width, outer_margin = style_options["side_width"], min(left, 40)
        if style_options["side"] == "left":
            return cls(
                width,
                height,
                Edges(style_options["top"], outer_margin, style_options["bottom"], bar_width + _SIDE_BAR_GAP),
                (0, bar_width),
            )
        return cls(
            width,
            height,
            Edges(style_options["top"], bar_width + _SIDE_BAR_GAP, style_options["bottom"], outer_margin),
            (width - bar_width, bar_width),
        )

    @property
    def body_width(self) -> float:
        return self.width - self.margins.left - self.margins.right

    @property
    def bleed(self) -> Bleed:
        left, right = 0.0, self.width
        if self.side_bar:
            left, right = (0, self.side_bar[0]) if self.side_bar[0] else (self.side_bar[1], self.width)
        return Bleed(left, right, self.margins.top, self.margins.bottom, self.height or 0)


def build_background(context: BlockContext, geometry: PageGeometry) -> Box:
    """Return the background layers of a page. All stay within the margins, except a watermark under the text."""
    style_options, text_provider = context.theme.style_options, context.text_provider
    if geometry.height is None:
        return Box()
    layers = (
        [Box()] if geometry.side_bar or style_options["typed"] else _build_ornaments(context, geometry, geometry.height)
    )
    if style_options["fold_marks"] and not geometry.side_bar:
        layers += [
            Placed(Rule(Pen(0.4, context.theme.muted_color)), 4, y, 12)
            for y in _FOLD_MARK_OFFSETS
            if y < geometry.height - 9
        ]
    if style_options["margin_code"] and not geometry.side_bar and style_options["ornament"] == "none":
        code = join_phrases(
            [metadata.sample_distractor_code(text_provider, purpose) for purpose in ("form", "print run")], " / "
        )
        layers.append(
            Placed(
                Turned(context.build_text(code, context.theme.small_style.replace(size=6)), 90),
                12,
                geometry.height * 0.74,
            )
        )
    if style_options["watermark"]:
        layers.append(art.watermark(prose.render_stamp(text_provider), context.create_rng("watermark")))
    return Layers(layers)


def _build_ornaments(context: BlockContext, geometry: PageGeometry, height: float) -> list[Box]:
    theme, margins, width = context.theme, geometry.margins, geometry.width
    rng, colors = context.create_rng("ornament"), [theme.accent, art.tint_color(theme.accent, 0.5, (70, 70, 70))]
    top, bottom = (min(margin - 8, rng.uniform(8, 34)) for margin in (margins.top, margins.bottom))
    match theme.style_options["ornament"]:
        case "top_bar":
            return [Placed(Frame(Spacer(top / 2), fill=theme.accent), 0, 0, width)]
        case "stripe":
            return [Placed(Frame(Spacer(height), fill=theme.accent), 0, 0, min(top, margins.left / 2))]
        case "border":
            inset = min(margins) - 10
            return [Placed(Frame(Spacer(height - 2 * inset), border=theme.pen), inset, inset, width - 2 * inset)]
        case "bands" | "waves" as kind:
            make_shape = art.band if kind == "bands" else art.wave
            upper = Placed(make_shape(rng, colors, width, top), 0, 0, width)
            return [upper, Placed(make_shape(rng, colors, width, bottom, "bottom"), 0, height - bottom, width)]
        case "corners":
            size = min(margins) * 1.3
            lower = Placed(art.corner(rng, colors, size, "bottom-left"), 0, height - size)
            return [Placed(art.corner(rng, colors, size, "top-right"), width - size, 0), lower]
    return [Box()]
