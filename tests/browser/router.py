"""A venue's router, between a phone and the test's own server."""

import select
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit


class Router(ThreadingTCPServer):
    """`with Router(server.url) as router:` passes on whatever is sent to `router.url`."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.target = ("127.0.0.1", urlsplit(url).port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.known = set()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def forget_connections(self):
        """They stay open and bring nothing more. The phone learns of it only if it sends."""
        self.known.clear()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Connection(BaseRequestHandler):
    def handle(self):
        phone, known = self.request, self.server.known
        known.add(self)
        with suppress(OSError), socket.create_connection(self.server.target) as server:
            while True:
                sender = select.select([phone, server], [], [])[0][0]
                sent = sender.recv(65536)
                if self not in known:
                    break
                if not sent:
                    return
                (server if sender is phone else phone).sendall(sent)
            if sender is server:
                phone.recv(1)
