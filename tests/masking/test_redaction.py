import json

import pytest

from tfdoctor.masking import anonymise, redaction

KEY_LINE = "q7Zt4Lm9Xw2Rb8Nc5Vd1Hs6Jf3Kg0PaYe7Uo4Ti9\n"
LOG = (
    "dial tcp 52.94.5.7:443\n"
    f"-----BEGIN PRIVATE KEY-----\n{KEY_LINE * 4}-----END PRIVATE KEY-----\n"
    'the reply was {"password":\n"hunter two"}\n'
    '{\n  "name": "DB_PASSWORD",\n  "value": "hunter three"\n}\n'
) * 6


@pytest.mark.parametrize("passage", range(20, 420, 13))
def test_a_secret_on_several_lines_is_masked_wherever_the_stream_is_cut(monkeypatch, passage):
    whole = anonymise(LOG)
    monkeypatch.setattr(redaction, "PASSAGE", passage)
    parts = list(redaction.Redaction().stream(LOG[start : start + 7] for start in range(0, len(LOG), 7)))
    assert len(parts) > 1
    assert "".join(parts) == whole
    assert "hunter" not in whole
    assert KEY_LINE not in whole


@pytest.mark.parametrize("passage", range(200, 300, 7))
def test_a_sensitive_output_is_masked_wherever_the_stream_is_cut(monkeypatch, passage):
    outputs = {f"out{n}": {"sensitive": True, "type": ["list", "string"], "value": ["hunter"]} for n in range(20)}
    monkeypatch.setattr(redaction, "PASSAGE", passage)
    assert anonymise(json.dumps(outputs, indent=2)) == json.dumps(outputs, indent=2).replace("hunter", "REDACTED")


def test_an_endless_line_is_passed_on_in_parts(monkeypatch):
    monkeypatch.setattr(redaction, "PASSAGE", 100)
    monkeypatch.setattr(redaction, "LONGEST_LINE", 400)
    work = redaction.Redaction()
    parts = list(work.stream(['"token":"abc",'] * 200))
    assert max(map(len, parts)) < 600
    assert "".join(parts) == '"token":"REDACTED",' * 200
    assert work.split_a_line


@pytest.mark.parametrize(
    "code",
    [
        "\x1b[2J",
        "\x1b]0;title\x07",
        "\x1b]52;c;YQ==\x1b\\",
        "\x1bPq\x1b\\",
        "\x1bc",
        "\x1b(0",
        "\x1b[8m",
        "\x9b",
        "\x08",
        "\u202e",
    ],
)
def test_colours_stay_and_other_terminal_codes_go(code):
    text = f"\x1b[1;31ma{code}b\x1b[0m\tpass{code}word=hunter22\r\n"
    assert anonymise(text) == "\x1b[1;31mab\x1b[0m\tpassword=REDACTED\r\n"


def test_a_code_cannot_be_put_together_from_the_parts_of_others():
    assert "\x1b" not in anonymise("\x1b\x1b[2J[2J \x1b\x00[2J \x1b[\x082J \x1b]0;a\nb")
