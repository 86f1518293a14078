"""Drives headless Chromium through its DevTools pipe, with the standard library alone."""

import json
import os
import select
import shutil
import subprocess
import time
from pathlib import Path

PATIENCE = 60  # seconds, for any one reply
FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
    "--remote-debugging-pipe",
]


class Chromium:
    """One tab, in a profile under `folder`, which is also where downloads go."""

    def __init__(self, folder):
        program = (os.environ.get("CHROMIUM") or shutil.which("chromium")
                   or shutil.which("chromium-browser"))
        assert program, "Chromium is missing: run 'make setup test', or name it in CHROMIUM"
        flags = [*FLAGS, f"--user-data-dir={folder}/.profile"]
        # Chromium does not start as root with its sandbox on.
        flags += ["--no-sandbox"] if os.geteuid() == 0 else []
        # It reads commands from descriptor 3, and replies on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >chromium.log 2>&1', "sh", program,
             *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, cwd=folder)
        self.unread = b""
        self.events = []
        self.count = 0
        self.session = {}
        self.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder),
                  eventsEnabled=True)
        tab = self.send("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.send("Target.attachToTarget", targetId=tab, flatten=True)
        self.send("Page.enable")
        self.send("Runtime.enable")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.stdin.close()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def post(self, method, **params):
        self.count += 1
        message = {"id": self.count, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        return self.count

    def wait(self, is_wanted):
        deadline = time.monotonic() + PATIENCE
        while True:
            for event in self.events:
                assert event.get("method") != "Runtime.exceptionThrown", event
                if is_wanted(event):
                    self.events.remove(event)
                    return event
            left = max(0, deadline - time.monotonic())
            assert select.select([self.process.stdout], [], [], left)[0], "Chromium is silent"
            chunk = self.process.stdout.read(1 << 16)
            assert chunk, "Chromium has ended"
            *whole, self.unread = (self.unread + chunk).split(b"\0")
            self.events += map(json.loads, whole)

    def send(self, method, **params):
        number = self.post(method, **params)
        reply = self.wait(lambda event: event.get("id") == number)
        assert "error" not in reply, reply
        return reply["result"]

    def wait_for(self, method):
        return self.wait(lambda event: event.get("method") == method)

    def open(self, path):
        self.send("Page.navigate", url=Path(path).resolve().as_uri())
        self.wait_for("Page.loadEventFired")

    def reload(self):
        self.send("Page.reload")
        self.wait_for("Page.loadEventFired")

    def resize(self, width, height):
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=False)

    def value(self, script):
        reply = self.send("Runtime.evaluate", expression=script, returnByValue=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def each(self, selector, script):
        """The script's value for each element, which it calls `it`."""
        elements = f"document.querySelectorAll({json.dumps(selector)})"
        return self.value(f"Array.from({elements}, it => {script})")

    def click(self, selector, index=0, confirms=None):
        """With the mouse, so that a button that is hidden or covered cannot be pressed."""
        x, y = self.value(f"""{{
            const it = document.querySelectorAll({json.dumps(selector)})[{index}];
            it.scrollIntoView({{block: 'center'}});
            const box = it.getBoundingClientRect();
            [box.x + box.width / 2, box.y + box.height / 2]
        }}""")
        mouse = {"x": x, "y": y, "button": "left", "clickCount": 1}
        self.send("Input.dispatchMouseEvent", type="mousePressed", **mouse)
        release = self.post("Input.dispatchMouseEvent", type="mouseReleased", **mouse)
        if confirms is not None:
            self.wait_for("Page.javascriptDialogOpening")
            self.send("Page.handleJavaScriptDialog", accept=confirms)
        self.wait(lambda event: event.get("id") == release)

    def type(self, *texts):
        """Each text in place of what the box holds, and then Enter."""
        for text in texts:
            self.value("document.activeElement.select()")
            self.send("Input.insertText", text=text)
            self.send("Input.dispatchKeyEvent", type="keyDown", key="Enter")

    def wait_for_download(self):
        guid = self.wait_for("Browser.downloadWillBegin")["params"]["guid"]
        done = {"guid": guid, "state": "completed"}
        self.wait(lambda event: done.items() <= event.get("params", {}).items())
