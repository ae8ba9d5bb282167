"""Drives a real Chromium over its DevTools pipe, as a phone of 360 px. It opens only files."""

import base64
import json
import os
import select
import shutil
import subprocess
from pathlib import Path

WIDTH, HEIGHT = 360, 740
_PATIENCE_SECONDS = 60
_FLAGS = (
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-extensions",
    "--disable-dev-shm-usage",
    "--host-resolver-rules=MAP * ~NOTFOUND",
)


def find_chromium() -> str | None:
    """None on Windows too, where the pipe would need handles and not descriptors."""
    names = ("chromium", "chromium-browser", "google-chrome") if os.name == "posix" else ()
    return next(filter(None, map(shutil.which, names)), None)


class Phone:
    def __init__(self, folder: Path) -> None:
        # Chromium refuses to start in its sandbox as root.
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        command = [find_chromium(), *_FLAGS, *as_root, f"--user-data-dir={folder}", "about:blank"]
        # It reads descriptor 3 and writes descriptor 4.
        self._process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
        )
        self._unread, self._sent, self._session, self._events = b"", 0, {}, []
        tab = self.ask("Target.createTarget", url="about:blank")["targetId"]
        self._session = self.ask("Target.attachToTarget", targetId=tab, flatten=True)
        for domain in ("Page", "Network", "Log", "Runtime"):
            self.ask(f"{domain}.enable")
        self.ask("Page.setLifecycleEventsEnabled", enabled=True)
        metrics = {"width": WIDTH, "height": HEIGHT, "deviceScaleFactor": 1, "mobile": True}
        self.ask("Emulation.setDeviceMetricsOverride", **metrics)

    def close(self):
        self._session = {}
        self._send("Browser.close", {})
        try:
            self._process.communicate(timeout=10)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.communicate()

    def ask(self, method, **parameters):
        self._send(method, parameters)
        while (message := self._receive()).get("id") != self._sent:
            self._events.append(message)
        assert "error" not in message, message
        return message["result"]

    def open(self, path: Path, anchor: str = "", *, dark: bool = False, scripts: bool = True) -> None:
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        self.ask("Emulation.setEmulatedMedia", features=[scheme])
        self.ask("Emulation.setScriptExecutionDisabled", value=not scripts)
        self._events.clear()
        # Without a new query, going to another anchor of the open page would not load it again.
        address = f"{path.as_uri()}?{self._sent}" + (f"#{anchor}" if anchor else "")
        loaded = self.ask("Page.navigate", url=address)["loaderId"], "load"
        while loaded not in ((e["loaderId"], e["name"]) for e in self._params_of("Page.lifecycleEvent")):
            self._events.append(self._receive())

    def evaluate(self, expression):
        """It works even while the page's own scripts are off."""
        answer = self.ask("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def tap(self, selector, text=""):
        """Presses the middle of the first such element that shows and has this text."""
        x, y = self.evaluate(
            f"""(() => {{
                const target = [...document.querySelectorAll({json.dumps(selector)})]
                    .find((each) => each.checkVisibility() && each.textContent.includes({json.dumps(text)}));
                target.scrollIntoView({{block: "center"}});
                const box = target.getClientRects()[0];
                return [box.x + box.width / 2, box.y + box.height / 2];
            }})()"""
        )
        for kind in ("mousePressed", "mouseReleased"):
            self.ask("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def reads(self):
        return self.evaluate("document.querySelector('main').innerText")

    def screenshot(self) -> bytes:
        """What the screen shows, as a PNG."""
        return base64.b64decode(self.ask("Page.captureScreenshot")["data"])

    @property
    def requests(self):
        """All that the open page has asked for, apart from what is inside it."""
        asked = (event["request"]["url"] for event in self._params_of("Network.requestWillBeSent"))
        return {address.partition("?")[0] for address in asked if not address.startswith("data:")}

    @property
    def complaints(self):
        """Errors of its script, and whatever the browser refused or could not decode."""
        logged = [event["entry"]["text"] for event in self._params_of("Log.entryAdded")]
        return logged + self._params_of("Runtime.exceptionThrown")

    def _params_of(self, method):
        return [event["params"] for event in self._events if event.get("method") == method]

    def _send(self, method, parameters):
        self._sent += 1
        message = {"id": self._sent, "method": method, "params": parameters, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")

    def _receive(self):
        while b"\0" not in self._unread:
            ready, _, _ = select.select([self._process.stdout], [], [], _PATIENCE_SECONDS)
            more = self._process.stdout.read(1 << 20) if ready else b""
            assert more, "Chromium has stopped answering."
            self._unread += more
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)
