"""A `limes play` of the test's own, on a free port of this computer, and a page's socket to it."""

import contextlib
import json
import subprocess
from urllib.parse import urlsplit

import websocket


@contextlib.contextmanager
def playing(program, home, *arguments):
    """Gives the process and its `host:port`, and kills it at the end."""
    command = [program, "play", "--no-browser", "--port", "0", "--home", home, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            url = process.stdout.readline().decode().strip()
            assert url, process.stderr.read().decode()
            yield process, urlsplit(url).netloc
        finally:
            process.kill()


class Page:
    def __init__(self, address, **headers):
        self.socket = websocket.create_connection(
            f"ws://{address}/socket", skip_utf8_validation=True, http_no_proxy=["*"], **headers
        )
        self.socket.recv()

    def say(self, text):
        self.socket.send(text)
        reply = self.socket.recv()
        if not reply:
            raise ConnectionError("the program closed the socket")
        return json.loads(reply)

    def ask(self, body):
        return self.say(json.dumps({"id": 1, "body": body}))


LINK_LOST = (OSError, websocket.WebSocketException)
