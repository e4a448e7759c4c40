"""Turning a picture file into the small WebP that is stored. Only its pixels are kept."""

import io

from PIL import Image, ImageOps, UnidentifiedImageError

MAX_FILE_BYTES = 20 << 20
MAX_PIXELS = 25_000_000
MAX_STORED_BYTES = 48 << 10
#: Told apart by content. Pillow's other readers are never asked.
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF")
#: The longest side and the quality, tried in turn. Even noise fits at the last.
_ATTEMPTS = ((560, 72), (560, 50), (560, 30), (400, 30), (140, 30))
_TOO_MANY_PIXELS = f"It has more than {MAX_PIXELS // 1_000_000} million pixels."


class PictureError(ValueError):
    """A file cannot be used. The message says why."""


def scale_down(content: bytes) -> bytes:
    image = _decode(content)
    for side, quality in _ATTEMPTS:
        image.thumbnail((side, side), Image.Resampling.LANCZOS)
        stored = io.BytesIO()
        image.save(stored, "WEBP", quality=quality, method=2)
        if stored.tell() <= MAX_STORED_BYTES:
            break
    return stored.getvalue()


def _decode(content: bytes) -> Image.Image:
    if not content:
        raise PictureError("It is empty.")
    try:
        opened = Image.open(io.BytesIO(content), formats=_FORMATS)
        if opened.width * opened.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        side = _ATTEMPTS[0][0]
        opened.draft("RGB", (side, side))
        image: Image.Image = ImageOps.exif_transpose(opened)
        if image.mode == "I;16":
            # `convert` would clip a 16-bit grey scan to white.
            image = image.point(lambda level: level / 257)
        return image.convert("RGBA" if image.has_transparency_data else "RGB")
    except UnidentifiedImageError as error:
        raise PictureError("It is not a PNG, JPEG, WebP, AVIF or GIF image.") from error
    except Image.DecompressionBombError as error:
        raise PictureError(_TOO_MANY_PIXELS) from error
    except Exception as error:  # Pillow's readers raise many kinds for a bad file.
        raise PictureError("The image is cut off or damaged.") from error
