"""Firefox and WebKit, through WebDriver. Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.support import INSTANT_PACE, NEXT_PAINT, WAIT_MS
from tests.support.scripts import need

#: Beside geckodriver's own. The test server has no name, so nothing needs a lookup.
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.shield.optoutstudies.enabled": False,
    "nimbus.rollouts.enabled": False,
    "dom.push.connection.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
_FIND = """const [selector, name] = arguments;
    const nameOf = (one) => one.ariaLabel ?? (one.labels?.[0] ?? one).textContent;
    const found = [...document.querySelectorAll(selector)].filter(
        (one) => one.checkVisibility() && !one.disabled && nameOf(one).includes(name));
    return found.find((one) => nameOf(one).trim() === name) ?? found[0];"""
_REDRAWN = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)


def _program(*names):
    """Given to Selenium by path, so that it never runs its Manager, which downloads and reports."""
    path = next(filter(None, map(shutil.which, names)), None)
    need(path, f"{names[0]} on PATH")
    return path


def _environment(folder):
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    # Without this, a release build ignores the setting of its settings server.
    variables = _environment(folder) | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(_program("geckodriver"), env=variables)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    """WebKitGTK's MiniBrowser, which needs a display."""
    program = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    need(browser, "WebKitGTK's MiniBrowser")
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with _display() as display:
        variables = {
            "DISPLAY": display,
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "NO_AT_BRIDGE": "1",
        }
        service = webdriver.WebKitGTKService(program, env=_environment(folder) | variables)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def _display():
    command = [
        _program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1600x1200x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Window:
    """Each method waits for what it looks for."""

    def __init__(self, driver, base_url):
        self.driver, self._base_url = driver, base_url

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, WAIT_MS / 1000, 0.05, _REDRAWN)
        return wait.until(lambda _: condition(), f"Gave up waiting for {what}.")

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def go(self, path):
        self.driver.get(self._base_url + path)

    def start_afresh(self):
        """With no token left, and a bot's turn shown at once."""
        self.go("/static/icon.svg")
        self.driver.execute_script("localStorage.clear(); sessionStorage.clear()")
        self.driver.execute_script(INSTANT_PACE)

    def resize(self, width, height):
        """Of the page, which has been drawn again when this returns."""
        frame = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])
        self.until(lambda: self.evaluate("innerWidth") == width, f"a width of {width}")
        self.evaluate(NEXT_PAINT)

    def find(self, selector, name=""):
        """By its label or its text."""
        return self.until(
            lambda: self.driver.execute_script(_FIND, selector, name), f"{selector} {name!r}"
        )

    def click(self, name, selector="button, a, summary, label"):
        self.until(lambda: self.find(selector, name).click() or True, f"a click on {name!r}")

    def fill(self, label, text):
        self.find("input, textarea", label).send_keys(text)

    def shows(self, text, within="body"):
        self.until(lambda: text in self.find(within).get_property("innerText"), repr(text))
