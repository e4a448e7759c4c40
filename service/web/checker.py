"""The one-file checker: the pages' own modules and styles, put into one HTML file."""

import posixpath
import re
from pathlib import Path

from jinja2 import Environment

_STATIC = Path(__file__).parent / "static"
_TEMPLATE = Path(__file__).parent / "templates" / "checker.html"
_ENTRY = "proof/checker.js"
_STYLES = ("css/theme", "css/base", "css/components", "proof/report", "proof/checker")
_IMPORT = re.compile(r'(\bfrom\s*")(\.[^"]+\.js)"')
#: They name files, and the system's fonts will do.
_FONTS = re.compile(r"@font-face\s*\{[^}]*\}\s*")
#: Either would end a script element early, or keep it from ending.
_MARKUP = re.compile(r"</script|<!--", re.IGNORECASE)


def checker_html() -> str:
    """Sources go in as they are, so that whoever doubts the file can read it."""
    modules: dict[str, str] = {}
    _add_module(_ENTRY, modules)
    styles = "".join(_read(f"{name}.css") for name in _STYLES)
    licences = (name.removesuffix(".js") + ".LICENSE.txt" for name in sorted(modules))
    template = Environment(autoescape=True).from_string(_TEMPLATE.read_text("utf-8"))
    return template.render(
        entry=_ENTRY,
        modules=modules,
        styles=_FONTS.sub("", styles),
        licences={name: _read(name) for name in licences if (_STATIC / name).is_file()},
    )


def _add_module(name: str, modules: dict[str, str]) -> None:
    """With all that it imports. A module in the page has no address, so imports use whole names."""

    def by_whole_name(found: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
        _add_module(imported, modules)
        return f'{found[1]}{imported}"'

    if name not in modules:
        source = modules[name] = _read(name)
        assert not _MARKUP.search(source), f"{name} cannot stand inside a script element"
        modules[name] = _IMPORT.sub(by_whole_name, source)


def _read(name: str) -> str:
    return (_STATIC / name).read_text("utf-8")
