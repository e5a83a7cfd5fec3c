"""The examples of the shipped entries, cut down to what people paste."""

import random
import re
import textwrap

import yaml

from tfdoctor import logs
from tfdoctor.storage import folders


def _typographic(problem):
    text = re.sub(r'"([^"]*)"', r"“\1”", _whole(problem)).replace("'", "’").replace("--", "—").replace(" -", " –")
    return text if text != _whole(problem) else None


def _whole(problem):
    return f"{problem.summary}\n\n{problem.detail}".strip()


def _reply(problem):
    """From the service's code or status on."""
    found = re.search(
        r"(?<=googleapi: )Error \d+: .*|(?<=[:,r] )[A-Z][a-z]+[A-Z][\w.]+(?<!Code)(?<!ID): .*", problem.summary
    )
    return found and found[0]


def _sentence(problem):
    return _telling((_reply(problem) or "").partition(": ")[2])


def _telling(text):
    """Nobody pastes only a few words, or only a request's id."""
    return text if len(text) > 40 and not text.startswith("status code: ") else None


WAYS = {
    "without Error:": _whole,
    "wrapped": lambda problem: textwrap.fill(_whole(problem), 70, break_long_words=False, break_on_hyphens=False),
    "typographic": _typographic,
    "code and sentence": _reply,
    "only the sentence": _sentence,
    "only the detail": lambda problem: _telling(problem.detail),
}


def drawn(count, seed):
    """The entry and the one error of an example, for up to `count` entries."""
    root, chance = folders.built_in_kb(), random.Random(seed)
    paths = sorted(path for path in root.glob("[a-z]*/*.yaml") if path.parent.name != "trace")
    for path in chance.sample(paths, min(count, len(paths))):
        entry = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        examples = [each for cause in entry["causes"] for each in cause.get("examples", ())]
        texts = [each["log"] for each in examples if "log" in each and "files" not in each]
        problems = logs.read([chance.choice(texts)]).problems if texts else ()
        if [(each.kind, each.severity) for each in problems] == [("diagnostic", "error")]:
            yield f"{path.parent.name}/{path.stem}", problems[0]
