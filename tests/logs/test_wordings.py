"""The data in kb/_logs: each wording matches its samples, and the reader uses each."""

import re
from pathlib import Path

import pytest

from tfdoctor import logs
from tfdoctor.logs import wordings
from tfdoctor.logs.cleanup.prefixes import peel
from tfdoctor.logs.lines import Line

FILES = ("terraform", "terragrunt", "providers", "runners", "other-tools", "prefixes")
KEYS = [(name, key) for name in FILES for key in wordings.load(name)]
SOURCE = "".join(path.read_text(encoding="utf-8") for path in Path(logs.__file__).parent.rglob("*.py"))


def table(name):
    return name.upper().replace("-", "_")


@pytest.mark.parametrize(("name", "key"), KEYS)
def test_a_wording_is_texts_or_patterns_that_match_their_samples(name, key):
    data, pattern = wordings.load(name)[key], getattr(wordings, table(name))[key]
    assert set(data) == {"texts"} or set(data) <= {"patterns", "before", "after", "ignore_case", "clues", "samples"}
    samples = data.get("texts") or data["samples"]
    assert samples
    assert [sample for sample in samples if not pattern.occurs_in(sample)] == []


def test_the_reader_uses_every_wording_and_no_other():
    named = set(re.findall(r"""\b([A-Z_]{7,})\[["'](\w+)["']\]""", SOURCE))
    assert named - {(table(name), key) for name, key in KEYS} == set()
    assert [key for name, key in KEYS if not is_used(name, key)] == []


@pytest.mark.parametrize("sample", wordings.load("prefixes")["dropped"]["samples"])
def test_a_prefix_is_dropped(sample):
    assert peel(Line(1, sample)).text == "Error: No"


@pytest.mark.parametrize("stem", wordings.load("providers")["changing"]["patterns"])
def test_the_clues_of_a_provider_error_cover_each_verb(stem):
    assert wordings.PROVIDERS["error_start"].match(f"{stem.rpartition('?')[2]}ing Queue (jobs): refused")


def is_used(name, key):
    return f'"{key}"' in SOURCE or f"'{key}'" in SOURCE or f"<<{key}>>" in str(wordings.load(name))
