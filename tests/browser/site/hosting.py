"""A plain file server, with the site under a sub-path."""

import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PATH = "/games/cribbage/"


class Hosting:
    """Serves these files, by name. They may be changed while it runs."""

    def __init__(self, files):
        self.files, self.asked, self.missed = dict(files), [], []
        hosting = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                name = self.path.split("?")[0].removeprefix(PATH) or "index.html"
                hosting.asked.append(name)
                if (data := hosting.files.get(name)) is None:
                    hosting.missed.append(name)
                    return self.send_error(404)
                self.send_response(200)
                kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
                self.send_header("Content-Type", kind)
                self.send_header("Content-Length", str(len(data)))
                self.end_headers()
                return self.wfile.write(data)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

            def handle_error(self, *_):
                pass  # a closed tab drops its connections

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def named(self, ending):
        (name,) = (name for name in self.files if name.endswith(ending))
        return name

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
