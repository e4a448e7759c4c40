"""Hears of a page's script errors in any browser. WebKit's driver reports none."""

import threading
from contextlib import closing, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

#: Every page runs this script before its own.
_FIRST_SCRIPT = "/static/early-theme.js"
_WATCH = b"""{
    const tell = (fault) => navigator.sendBeacon("/fault", `${fault} (${location.pathname})`);
    const failed = ({ message, target }) => message ?? `Not loaded: ${target.src ?? target.href}`;
    addEventListener("error", (event) => tell(failed(event)), true);
    addEventListener("unhandledrejection", ({ reason }) => tell(reason));
    addEventListener("securitypolicyviolation", (event) => tell(`CSP: ${event.violatedDirective}`));
    console.error = tell;
}
"""
#: It says only that an observer is told of a change in the next frame.
_HARMLESS = b"ResizeObserver loop"


class WatchingProxy(ThreadingHTTPServer):
    """Passes on whatever is sent to `url`, and adds a script that reports to `faults`."""

    request_queue_size = 64

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), _Request)
        self.target = urlsplit(url).netloc
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.faults = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Request(BaseHTTPRequestHandler):
    def pass_on(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == "/fault":
            if not body.startswith(_HARMLESS):
                self.server.faults.append(body.decode())
            self.send_response(204)
            self.end_headers()
            return
        del self.headers["Accept-Encoding"]
        with closing(HTTPConnection(self.server.target)) as server, suppress(OSError):
            server.request(self.command, self.path, body or None, dict(self.headers))
            self._answer(server.getresponse())

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = pass_on

    def _answer(self, response):
        """In HTTP/1.0, where the end of the connection ends the body."""
        self.send_response_only(response.status)
        for name, value in response.getheaders():
            if name.lower() not in ("content-length", "transfer-encoding"):
                self.send_header(name, value)
        self.end_headers()
        if (self.path, response.status) == (_FIRST_SCRIPT, 200):
            self.wfile.write(_WATCH)
        while sent := response.read1():
            self.wfile.write(sent)

    def log_message(self, *_):
        pass
