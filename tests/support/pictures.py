"""Generated pictures, and invented cards in the layout of a real card file."""

import io
import zipfile

from PIL import Image

RED, GREEN, BLUE = (220, 30, 30), (30, 160, 60), (30, 60, 220)


def picture(colour=RED, kind="PNG", size=(63, 88), **options):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **options)
    return file.getvalue()


def colour_of(content):
    """Whichever of the three colours a stored picture is nearest to."""
    pixel = Image.open(io.BytesIO(content)).convert("RGB").getpixel((5, 5))
    return min(
        RED, GREEN, BLUE, key=lambda to: sum(abs(a - b) for a, b in zip(pixel, to, strict=True))
    )


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def record(full_name, set_code, number, *paragraphs, link=None, **fields):
    """One printing, as LorcanaJSON lays it out."""
    name, _, version = full_name.partition(" - ")
    return {
        "id": (set_code - 1) * 300 + number,
        "setCode": str(set_code),
        "number": number,
        "name": name,
        "version": version,
        "fullName": full_name,
        "type": "Character",
        "color": "Amber",
        "cost": 1,
        "inkwell": True,
        "strength": 2,
        "willpower": 3,
        "lore": 1,
        "fullText": "\n".join(paragraphs),
        "fullTextSections": list(paragraphs),
        **({"images": {"full": link}} if link else {}),
        **fields,
    }


def import_records(api, records):
    report = api.post("/games/lorcana/cards", api.admin, {"cards": records})
    assert report["unsupported"] == []
