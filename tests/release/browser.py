"""A student's phone: Chromium, through ChromeDriver."""
import base64
import json
import os
import socket
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from desk import Desk, wait_for

FLAGS = ["--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-dev-shm-usage", "--no-proxy-server",
         "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
         "--window-size=500,900", "--accept-lang=pt-BR"]
if os.geteuid() == 0:
    FLAGS.append("--no-sandbox")  # Chromium will not run as root with its sandbox.


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def listens(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


class Browser:
    """Shows one page, until close()."""

    def __init__(self, desk: Desk, page: str) -> None:
        port = free_port()
        desk.start("chromedriver", f"--port={port}")
        wait_for("ChromeDriver", lambda: listens(port))
        self.address = f"http://127.0.0.1:{port}/session"
        session = self.ask("POST", "", {"capabilities": {"alwaysMatch": {"goog:chromeOptions": {"args": FLAGS}}}})
        self.address += "/" + session["sessionId"]
        self.ask("POST", "/url", {"url": page})

    def ask(self, method: str, path: str, body: object = None) -> Any:
        request = Request(self.address + path, json.dumps(body).encode() if body else None, method=method)
        try:
            with build_opener(ProxyHandler({})).open(request) as reply:
                return json.load(reply)["value"]
        except HTTPError as refusal:
            raise AssertionError(json.load(refusal)["value"]["message"]) from refusal

    def script(self, code: str) -> Any:
        return self.ask("POST", "/execute/sync", {"script": code, "args": []})

    def use(self, selector: str, action: str) -> None:
        """Waits for an element, and runs "ELEMENT.action"."""
        element = f"document.querySelector({json.dumps(selector)})"
        wait_for(selector, lambda: self.script(f"return {element} !== null"))
        self.script(f"{element}.{action}")

    def photograph(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.ask("GET", "/screenshot")))

    def close(self) -> None:
        self.ask("DELETE", "")
