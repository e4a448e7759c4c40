import io
import random

import pytest
from PIL import Image

from service.pictures.images import PictureError, scale_down
from tests.support.pictures import GREEN, colour_of, picture


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def stored(content):
    return Image.open(io.BytesIO(scale_down(content)))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "AVIF", "GIF"])
def test_each_kind_becomes_a_small_webp(kind):
    content = scale_down(picture(GREEN, kind, (800, 1120)))

    image = Image.open(io.BytesIO(content))
    assert (image.format, image.size, colour_of(content)) == ("WEBP", (400, 560), GREEN)


def test_even_noise_is_stored_within_the_limit():
    noise = Image.frombytes("RGBA", (560, 560), random.Random(1).randbytes(560 * 560 * 4))

    assert len(scale_down(saved(noise))) <= 48 * 1024


def test_a_photo_is_turned_upright_and_loses_all_but_its_pixels():
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "taken at home"
    content = scale_down(picture(kind="JPEG", size=(88, 63), exif=exif) + b"<script>")

    assert Image.open(io.BytesIO(content)).size == (63, 88)
    assert b"home" not in content
    assert b"script" not in content


def test_clear_corners_and_deep_greys_survive():
    assert stored(saved(Image.new("RGBA", (9, 9), (0, 0, 0, 0)))).getpixel((0, 0))[3] == 0
    assert 120 < stored(saved(Image.new("I;16", (9, 9), 32768))).getpixel((0, 0))[0] < 136


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a PNG"),
        (b"<!doctype html><title>404</title>", "not a PNG"),
        (picture(kind="EPS"), "not a PNG"),
        (picture(size=(400, 400))[:200], "cut off"),
        (saved(Image.new("1", (5001, 5000))), "25 million pixels"),
    ],
    ids=["empty", "svg", "html", "eps", "cut", "huge"],
)
def test_anything_else_is_refused_with_its_cause(content, reason):
    with pytest.raises(PictureError, match=reason):
        scale_down(content)
