"""The browser pages: empty shells whose scripts use the public API and nothing else."""

from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, redirect, render_template
from werkzeug.security import safe_join
from werkzeug.utils import get_content_type
from werkzeug.wrappers import Response as BaseResponse

from events.connection import STORAGE_ERRORS
from projections.pictures import link_policies
from service.api.headers import Prepared, PreparedResponse
from service.rulebooks import games_by_prefix
from service.web.checker import checker_html

blueprint = Blueprint("web", __name__, template_folder="templates")

_STATIC = Path(__file__).parent / "static"
#: Not `mimetypes`, which trusts the machine's own tables: browsers refuse a mistyped module.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}
_NO_FRAMES = "frame-ancestors 'none'"
_CONTENT_SECURITY_POLICY = "; ".join(
    (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "font-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        _NO_FRAMES,
        # Last, so that a page with a board can add hosts.
        "img-src 'self' data: blob:",
    )
)


@blueprint.after_request
def _protect(response: Response) -> Response:
    policy = response.headers.setdefault("Content-Security-Policy", _CONTENT_SECURITY_POLICY)
    if _NO_FRAMES in policy:
        response.headers["X-Frame-Options"] = "DENY"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response


@blueprint.get("/")
def home() -> str:
    return _page("home", "Home")


@blueprint.get("/matches/<id:match_id>")
def table(match_id: str) -> Response:
    return _page_with_board("table", "Table")


@blueprint.get("/matches/<id:match_id>/replay")
def replay(match_id: str) -> Response:
    return _page_with_board("replay", "Replay")


@blueprint.get("/embed/matches/<id:match_id>")
def embed(match_id: str) -> Response:
    return _page_with_board("embed", "Replay", framed=True)


@blueprint.get("/overlay/matches/<id:match_id>")
def overlay(match_id: str) -> str:
    return _page("overlay", "Overlay")


@blueprint.get("/tournaments/<path:rest>")
def tournaments(rest: str) -> str:
    return _page("tournaments", "Event")


@blueprint.get("/leagues/<path:rest>")
def leagues(rest: str) -> str:
    return _page("leagues", "League")


@blueprint.get("/judge")
def judge() -> Response:
    return _page_with_board("judge", "Judge's desk")


@blueprint.get("/decks")
def decks() -> Response:
    return _page_with_board("decks", "Deck builder")


@blueprint.get("/learn/<id:game>")
@blueprint.get("/learn/<id:game>/rules")
def learn(game: str) -> Response:
    return _page_with_board("learn", "How to play")


@blueprint.get("/rules/<id:rule>")
def cited_rule(rule: str) -> BaseResponse:
    """So that an id can be a link where its game is not known."""
    game = games_by_prefix().get(rule.partition("-")[0])
    if game is None:
        abort(404)
    return redirect(f"/learn/{game}/rules#{rule}")


@blueprint.get("/search")
def search() -> str:
    return _page("search", "Search")


@blueprint.get("/statistics")
def statistics() -> str:
    return _page("statistics", "Statistics")


@blueprint.get("/pictures")
def pictures() -> str:
    return _page("pictures", "Card pictures")


@blueprint.get("/docs")
def docs() -> str:
    return _page("docs", "API reference")


@blueprint.get("/checker.html")
def download_checker() -> Response:
    """A download, since its worth is that it runs with no server."""
    headers = {"Content-Disposition": 'attachment; filename="turnback-checker.html"'}
    return Response(checker_html(), content_type="text/html; charset=utf-8", headers=headers)


@blueprint.get("/favicon.ico")
def icon() -> Response:
    """Browsers ask for it beside any answer that is not one of our pages."""
    return static_file("icon.svg")


@blueprint.get("/static/<path:name>")
def static_file(name: str) -> Response:
    """Read whole, so that it is revalidated and compressed like any other answer."""
    path = safe_join(str(_STATIC), name)
    media_type = _MEDIA_TYPES.get(Path(name).suffix)
    if path is None or media_type is None:
        abort(404)
    try:
        prepared = _read(Path(path), Path(path).stat().st_mtime_ns)
    except (OSError, ValueError):
        abort(404)
    return PreparedResponse(prepared, get_content_type(media_type, "utf-8"))


@lru_cache(maxsize=512)
def _read(path: Path, changed_ns: int) -> Prepared:
    """Every phone in a hall asks for the same few dozen files."""
    return Prepared(path.read_bytes())


def _page_with_board(name: str, title: str, *, framed: bool = False) -> Response:
    """It may load images from the hosts of the picture links that the admin has allowed.

    Any site may frame a `framed` page, which is therefore cut off from the browser's tokens.
    """
    try:
        policies = link_policies(current_app.extensions["turnback"].runtime.client)
    except STORAGE_ERRORS:
        policies = {}  # The page still opens, and waits for the store by itself.
    hosts = sorted({f"https://{host}" for policy in policies.values() for host in policy.hosts})
    allowed = " ".join([_CONTENT_SECURITY_POLICY, *hosts])
    if framed:
        allowed = allowed.replace(f"{_NO_FRAMES}; ", "")
    return Response(_page(name, title, framed=framed), headers={"Content-Security-Policy": allowed})


def _page(name: str, title: str, *, framed: bool = False) -> str:
    boards = sorted(board.parent.name for board in _STATIC.glob("games/*/board.js"))
    return render_template(
        "page.html", name=name, title=title, boards=boards, rules=games_by_prefix(), framed=framed
    )
