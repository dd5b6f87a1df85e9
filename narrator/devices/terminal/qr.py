"""A QR code in half blocks."""

_BORDER = 2
_BLACK_ON_WHITE = "\x1b[30;107m{}\x1b[0m"


def qr_rows(text: str, colour: bool) -> list[str]:
    """With no colours it is drawn for a dark terminal. Phones read it the other way round too."""
    import segno

    dark = [[*row] for row in segno.make_qr(text, error="l").matrix_iter(border=_BORDER)]
    dark.append([0] * len(dark[0]))
    blocks = " ▄▀█" if colour else "█▀▄ "
    rows = [
        "".join(blocks[2 * a + b] for a, b in zip(top, bottom, strict=True))
        for top, bottom in zip(dark[::2], dark[1::2], strict=False)
    ]
    return [*map(_BLACK_ON_WHITE.format, rows)] if colour else rows
