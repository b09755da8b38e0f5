"""What a running `limes play` refuses, over real HTTP. usage: check_guards.py PROGRAM"""

import contextlib
import http.client
import json
import resource
import sys
import tempfile
import unittest

import websocket
from running import LINK_LOST, Page, playing

MEGABYTE = 1 << 20


class Guards(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        home = cls.enterClassContext(tempfile.TemporaryDirectory())
        process, cls.address = cls.enterClassContext(playing(sys.argv[1], home))
        # Far above the need: they stop a program that runs away, and measure nothing.
        for kind, most in (resource.RLIMIT_DATA, 2048 * MEGABYTE), (resource.RLIMIT_CPU, 60):
            resource.prlimit(process.pid, kind, (most, most))

    def fetch(self, method, path, body=None, headers=None):
        with contextlib.closing(http.client.HTTPConnection(self.address)) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return response.status, response.read()

    def test_only_its_own_page_is_answered(self):
        self.assertEqual(self.fetch("GET", "/", None, {"Origin": f"http://{self.address}"})[0], 200)
        for foreign in {"Host": "limes.example"}, {"Origin": "http://limes.example"}:
            for method, path in ("GET", "/"), ("GET", "/export"), ("POST", "/open"):
                self.assertEqual(self.fetch(method, path, None, foreign)[0], 403)

    def test_only_its_own_page_gets_a_socket(self):
        for foreign in {"host": "limes.example"}, {"origin": "http://limes.example"}:
            with self.assertRaises(websocket.WebSocketBadStatusException) as refusal:
                Page(self.address, **foreign)
            self.assertEqual(refusal.exception.status_code, 403)

    def test_no_path_leads_out_of_the_clients_folder(self):
        self.assertEqual(self.fetch("GET", "/main.js")[0], 200)
        for path in "/../limes", "/%2e%2e/limes", "/assets/../../limes", "/pictures/../../limes":
            self.assertEqual(self.fetch("GET", path)[0], 404, path)

    def test_a_file_of_64_megabytes_is_read_and_a_longer_one_is_not(self):
        status, body = self.fetch("POST", "/open", bytes(64 * MEGABYTE))
        self.assertEqual((status, json.loads(body)["id"]), (422, "server-cannot-open"))
        status, body = self.fetch("POST", "/open", None, {"Content-Length": 64 * MEGABYTE + 1})
        self.assertEqual((status, json.loads(body)["id"]), (413, "server-file-too-large"))

    def test_a_message_of_a_megabyte_is_answered_and_a_longer_one_is_not(self):
        request = json.dumps({"id": 1, "body": {"type": "list_saves"}})
        page = Page(self.address)
        self.assertEqual(page.say(request.ljust(MEGABYTE))["saves"], [])
        with self.assertRaises(LINK_LOST):
            page.say(request.ljust(MEGABYTE + 1))
        self.assertEqual(Page(self.address).say(request)["saves"], [])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
