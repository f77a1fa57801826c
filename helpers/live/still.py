"""Still pictures with alt text, which a notebook stores and shows without a kernel."""

import base64
import io

from markupsafe import Markup

from helpers.live.painter import DRAWING, Painter

STILL_SCALE = 2  # sharp on a high-density screen


def still_source(painter: Painter) -> str:
    """Return the `painter`'s picture as a data URL. WebP keeps the stored notebooks small."""
    file = io.BytesIO()
    with DRAWING:
        painter.paint(STILL_SCALE).save(file, "WEBP", quality=72, method=3)
    return "data:image/webp;base64," + base64.b64encode(file.getvalue()).decode()


def image_tag(painter: Painter, source: str) -> Markup:
    """Return the HTML that shows the image at `source`, with the `painter`'s alt text and width."""
    width, _height = painter.size
    tag = Markup('<img alt="{}" width="{}" style="max-width:100%" src="{}">')
    return tag.format(painter.description, width, source)
