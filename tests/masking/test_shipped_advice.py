import yaml

from tfdoctor.knowledge.templates import PLACEHOLDER
from tfdoctor.masking import mask_secrets
from tfdoctor.storage import folders

NOT_ADVICE = ("match", "when", "unless", "examples", "references")


def texts(data):
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key not in NOT_ADVICE]
    if isinstance(data, list):
        return [text for each in data for text in texts(each)]
    return [PLACEHOLDER.sub(lambda found: found["default"] or "orders-db", data)] if isinstance(data, str) else []


def test_no_advice_is_taken_for_a_secret():
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    entries = [yaml.load(path.read_bytes(), loader) for path in folders.built_in_kb().glob("[a-z]*/*.yaml")]
    advice = [text for entry in entries for text in texts(entry["causes"])]
    assert advice
    assert [text for text in advice if mask_secrets(text) != text] == []
