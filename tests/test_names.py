"""One word, one meaning."""

import ast
from collections import Counter
from pathlib import Path

import tfdoctor


def test_no_two_public_classes_share_a_name():
    sources = [path.read_text(encoding="utf-8") for path in Path(tfdoctor.__file__).parent.rglob("*.py")]
    classes = [node.name for source in sources for node in ast.parse(source).body if isinstance(node, ast.ClassDef)]
    assert [name for name, count in Counter(classes).items() if count > 1 and not name.startswith("_")] == []
