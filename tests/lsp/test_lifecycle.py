"""Messages that come too early or too late. A client library would refuse to send them, so these go over a pipe."""

import json
import re
import subprocess
import sys

HOVER = {"textDocument": {"uri": "file:///main.tf"}, "position": {"line": 0, "character": 0}}
OPEN = {"textDocument": {"uri": "file:///main.tf", "languageId": "terraform", "version": 1, "text": "{"}}
NOT_INITIALIZED, INVALID_REQUEST = -32002, -32600


def test_requests_outside_the_session_get_the_protocols_errors():
    messages = [
        {"id": 1, "method": "textDocument/hover", "params": HOVER},
        {"method": "textDocument/didOpen", "params": OPEN},
        {"id": 2, "method": "shutdown"},
        {"id": 3, "method": "initialize", "params": {"capabilities": {}}},
        {"method": "initialized", "params": {}},
        {"id": 4, "method": "initialize", "params": {"capabilities": {}}},
        {"id": 5, "method": "shutdown"},
        {"id": 6, "method": "workspace/executeCommand", "params": {"command": "tfdoctor.lastReport"}},
        {"method": "textDocument/didOpen", "params": OPEN},
        {"method": "exit"},
    ]
    bodies = [json.dumps({"jsonrpc": "2.0", **message}) for message in messages]
    sent = "".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies).encode()
    server = subprocess.run([sys.executable, "-m", "tfdoctor", "lsp"], input=sent, capture_output=True, timeout=120)
    answers = map(json.loads, re.split(rb"Content-Length: .*?\r\n\r\n", server.stdout, flags=re.DOTALL)[1:])
    codes = {answer["id"]: answer.get("error", {}).get("code") for answer in answers}
    assert codes == {1: NOT_INITIALIZED, 2: NOT_INITIALIZED, 3: None, 4: INVALID_REQUEST, 5: None, 6: INVALID_REQUEST}
    assert (server.returncode, server.stderr) == (0, b"")
