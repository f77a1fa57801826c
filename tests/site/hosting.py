"""A plain file server on loopback, as a school might have. The tests and the benchmark share it."""

import gzip
import threading
import time
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

COMPRESSED = (".html", ".js", ".mjs", ".css", ".json", ".wasm", ".ipynb", ".svg")


class Host(ThreadingHTTPServer):
    """`requests` has each one's path, status and size. Without `is_up`, it drops connections."""

    request_queue_size = 200

    def __init__(self, folder, compresses, bytes_a_second):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.compresses = compresses
        self.bytes_a_second = bytes_a_second
        self.line = threading.Lock()
        self.requests = []
        self.is_up = True

    def handle_error(self, request, client_address):
        """A browser may close a connection at any time."""


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        if not self.server.is_up:
            self.close_connection = True
            return
        path = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            path /= "index.html"
        is_fresh_request = "If-Modified-Since" not in self.headers
        if self.server.compresses and path.is_file() and is_fresh_request:
            self._send_as_a_web_host_would(path)
        else:
            super().do_GET()

    def _send_as_a_web_host_would(self, path):
        content = gzipped(path) if path.suffix in COMPRESSED else path.read_bytes()
        self.server.requests.append((self.path, 200, len(content)))
        self.send_response_only(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", len(content))
        self.send_header("Cache-Control", "max-age=600")
        if path.suffix in COMPRESSED:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(content), 50_000):
            block = content[start : start + 50_000]
            if self.server.bytes_a_second:
                with self.server.line:  # all connections share one line
                    time.sleep(len(block) / self.server.bytes_a_second)
            self.wfile.write(block)

    def log_request(self, code="-", size="-"):
        self.server.requests.append((self.path, int(code), 0))

    def log_message(self, *_arguments):
        pass


@contextmanager
def hosting(folder, compresses=False, bytes_a_second=None):
    with Host(folder, compresses, bytes_a_second) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
