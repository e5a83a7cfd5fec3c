"""The files under released/ are entries as release 0.1.0 saved them. Do not bring them up to date."""

from pathlib import Path

import pytest
import yaml

from tfdoctor.authoring.examples import run_example
from tfdoctor.knowledge.base import KnowledgeBase

RELEASED = Path(__file__).with_name("released")


@pytest.mark.parametrize("entry_id", ["helm/chart-not-found", "providers/talos-node", "state/locked"])
def test_it_loads_and_gives_the_answers_that_its_examples_state(entry_id):
    knowledge = KnowledgeBase([RELEASED])
    assert knowledge.listing(entry_id).private
    examples = yaml.safe_load((RELEASED / f"{entry_id}.yaml").read_bytes())["examples"]
    assert {run_example(entry_id, example, knowledge) for example in examples} == {None}
