"""Real Chromium against a real server. A console error or a CSP violation fails the test."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from events.connection import connect
from service.processes.private_redis import PrivateRedis
from tests.browser.support import AXE, DESKTOP, INSTANT_PACE, KEEP_TOASTS, WAIT_MS
from tests.support.scripts import need
from tests.support.server import Server

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
#: Chromium logs every refused API call as an error, though pages expect and explain those.
REFUSED = "Failed to load resource"
#: A venue serves plain http from a LAN address, where browsers withhold these.
AS_ON_PLAIN_HTTP = "delete Crypto.prototype.randomUUID; delete Navigator.prototype.clipboard;"
#: The Redis keys that a server holds before anyone has used it.
SERVERS_OWN = re.compile(rb"}:(heartbeat|clock|pulses|signing-keys|derived-version)$")


@pytest.fixture(scope="package")
def running_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("serve"), "--webhooks-allow-private") as running:
        yield running


@pytest.fixture(scope="module")
def server(running_server):
    """Pages list what is stored, so no file's tests see what another's left."""
    with connect(PrivateRedis(running_server.data).url) as client:
        keys = [key for key in client.keys("tb:{*") if not SERVERS_OWN.search(key)]
        if keys:
            client.delete(*keys)
    return running_server


@pytest.fixture(scope="package")
def browser():
    """Not for longer: Playwright holds the thread's event loop, which other tests need."""
    # The headless shell is the same engine without the windows, and takes far less CPU.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    need(path, "Chromium on PATH")
    need(AXE.exists(), "axe-core: run `npm install`")
    expect.set_options(timeout=WAIT_MS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield launched
        launched.close()


@pytest.fixture
def visit(browser, server):
    """`visit(path)` gives a page in a browser profile of its own; `beside=page` shares one."""
    contexts, faults = [], []

    def note(message):
        is_expected = REFUSED in message.text and "/api/v1/" in message.location["url"]
        if message.type == "error" and not is_expected:
            faults.append(f"{message.text} ({message.location['url']})")

    def new_context(viewport=DESKTOP, base_url=server.url, **options):
        context = browser.new_context(viewport=viewport, base_url=base_url, **options)
        context.set_default_timeout(WAIT_MS)
        context.add_init_script(AS_ON_PLAIN_HTTP)
        context.add_init_script(KEEP_TOASTS)
        context.add_init_script(INSTANT_PACE)
        context.on("console", note)
        context.on("weberror", lambda event: faults.append(event.error.stack))
        contexts.append(context)
        return context

    def open_page(path, beside=None, **options):
        page = (beside.context if beside else new_context(**options)).new_page()
        page.goto(path)
        # A page draws itself only once it has kept its link's token.
        expect(page.locator("#app:empty, .signing-in")).to_have_count(0)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
