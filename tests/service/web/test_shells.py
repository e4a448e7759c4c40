import re
from pathlib import Path

import pytest

import service.web

STATIC = Path(service.web.__file__).parent / "static"
PAGES = ["/", "/matches/abc", "/matches/abc/replay", "/tournaments/abc", "/judge", "/docs"]
PAGES += ["/learn/dolven", "/learn/dolven/rules"]
PAGES += ["/pictures", "/decks", "/embed/matches/abc", "/overlay/matches/abc"]


@pytest.mark.parametrize("path", PAGES)
def test_a_page_allows_only_its_own_files_and_they_all_exist(api, path):
    page = api.http.get(path)
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'; script-src 'self'; style-src 'self';" in policy
    assert "unsafe" not in policy
    assert page.headers["Referrer-Policy"] == "no-referrer"
    linked = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert {api.http.get(link).status_code for link in linked} == {200}


def test_no_page_but_the_embedded_replay_may_be_framed(world, api):
    rules = [rule for rule in world.app.url_map.iter_rules() if rule.endpoint.startswith("web.")]
    pages = {rule.endpoint: api.http.get(re.sub("<.*?>", "abc", rule.rule)) for rule in rules}
    embed = pages.pop("web.embed").headers
    assert "frame-ancestors" not in embed["Content-Security-Policy"]
    assert "X-Frame-Options" not in embed
    assert len(pages) > 10
    for page in pages.values():
        assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
        assert page.headers["X-Frame-Options"] == "DENY"


def test_a_script_is_typed_compressed_and_revalidated(api):
    script = api.http.get("/static/vendor/preact.js")
    assert script.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert script.headers["Content-Encoding"] == "gzip"
    assert script.content == (STATIC / "vendor" / "preact.js").read_bytes()
    again = api.http.get(script.url, headers={"If-None-Match": script.headers["ETag"]})
    assert again.status_code == 304


@pytest.mark.parametrize(
    "name", ["missing.js", "lib", "..%2F__init__.py", "a%00.js", "x" * 300 + ".js"]
)
def test_only_static_files_are_served(api, name):
    assert api.http.get(f"/static/{name}").status_code == 404


def test_every_import_names_a_file_that_ships():
    imports = [
        (script, target)
        for script in STATIC.rglob("*.js")
        for target in re.findall(r'\bfrom\s*"([^"]+\.js)"', script.read_text())
    ]
    assert len(imports) > 100
    assert [(script, to) for script, to in imports if not (script.parent / to).is_file()] == []
