"""Just enough of an editor to time the language server over stdio. Linux only."""

from __future__ import annotations

import json
import os
import queue
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

Json = dict[str, Any]


class Client:
    def __init__(self, root: Path) -> None:
        environment = os.environ | {"TFDOCTOR_HOME": str(root / ".home")}
        command = [sys.executable, "-m", "tfdoctor", "lsp"]
        self.server = subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.server.stdin and self.server.stdout
        self._input, self._output = self.server.stdin, self.server.stdout
        self.inbox: queue.Queue[Json] = queue.Queue()
        self.answers: dict[int, Json] = {}
        self.version = 0
        threading.Thread(target=self._listen, daemon=True).start()
        options = {"rootUri": root.as_uri(), "capabilities": {}, "initializationOptions": {"debounce": 0}}
        self.send("initialize", options, id=0)
        self.send("initialized", {})

    def _listen(self) -> None:
        while header := self._output.readline():
            while self._output.readline().strip():
                pass
            message = json.loads(self._output.read(int(header.split(b":")[1])))
            if "id" in message:
                self.answers[message["id"]] = message
            elif message["method"] == "textDocument/publishDiagnostics":
                self.inbox.put(message["params"])

    def send(self, method: str, params: Json, **more: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self._input.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._input.flush()

    def diagnostics_after(self, method: str, path: Path, document: Json, **params: object) -> list[Json]:
        self.version += 1
        self.send(method, {"textDocument": {"uri": path.as_uri(), "version": self.version, **document}, **params})
        while (published := self.inbox.get(timeout=120)).get("version") != self.version:
            pass
        return list(published["diagnostics"])

    def open(self, path: Path) -> list[Json]:
        return self.diagnostics_after("textDocument/didOpen", path, {"languageId": "tf", "text": path.read_text()})

    def _processes(self) -> list[Path]:
        """The server, and the workers that it has started."""
        own = Path(f"/proc/{self.server.pid}")
        children = (child for task in (own / "task").iterdir() for child in (task / "children").read_text().split())
        return [own, *(Path("/proc", child) for child in children)]

    def peak_megabytes(self) -> float:
        """The sum of each process's own peak."""
        statuses = [(process / "status").read_text() for process in self._processes()]
        return sum(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) / 1024

    def wait_for(self, path: Path) -> None:
        """Until the file has a diagnostic."""
        while (published := self.inbox.get(timeout=120))["uri"] != path.as_uri() or not published["diagnostics"]:
            pass

    def close(self) -> None:
        self.server.kill()
        self.server.wait()
