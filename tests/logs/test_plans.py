"""Which objects of a plan are taken for renamed. tests/real/test_renames.py has real engines judge the blocks."""

import json

import pytest

import tfdoctor
from tfdoctor import logs
from tfdoctor.logs.runs.plans import matching
from tfdoctor.logs.runs.plans.problems import Rename


def change(address, action, **values):
    """As Terraform prints it. None is a value that is known after apply."""
    sign, ending = ("-", " -> null") if action == "destroyed" else ("+", "")
    lines = (
        f"      {sign} {name} = {'(known after apply)' if value is None else json.dumps(value) + ending}\n"
        for name, value in values.items()
    )
    return f'  # {address} will be {action}\n  {sign} resource "kind" "name" {{\n{"".join(lines)}    }}\n\n'


def plan(*changes):
    ending = "Plan: 1 to add, 0 to change, 1 to destroy.\n"
    return f"Terraform will perform the following actions:\n\n{''.join(changes)}{ending}"


def renames(text):
    return [each.fact(Rename) for each in logs.read([text]).problems]


def moves(text):
    return [move for each in renames(text) for move in each.moves]


OLD = change("aws_sqs_queue.a", "destroyed", id="q-1", name="jobs", delay_seconds=5)
NEW = change("aws_sqs_queue.b", "created", id=None, name="jobs", delay_seconds=5, fifo_queue=False)
MOVE = [("aws_sqs_queue.a", "aws_sqs_queue.b")]


@pytest.mark.parametrize(
    "pasted",
    [
        lambda line: line,
        lambda line: line.strip(),
        lambda line: f"{line}\r",
        lambda line: f"2026-03-01T10:00:00.1234567Z {line}",
        lambda line: f"10:00:00.123 STDOUT [live/queue] terraform: {line}",
        lambda line: line.lstrip()[:1] + line.replace(line.lstrip()[:1], " ", 1) if line.strip()[:1] in "+-" else line,
    ],
    ids=["plain", "no margin", "crlf", "stamped", "terragrunt", "as a diff"],
)
def test_a_plan_is_read_however_it_was_pasted(pasted):
    assert moves("\n".join(map(pasted, plan(OLD, NEW).split("\n")))) == MOVE


def test_a_plan_in_the_middle_of_a_long_log():
    filler = "compiling the next package of the application\n" * 30_000
    assert moves(filler + plan(OLD, NEW) + filler) == MOVE


def test_a_unique_name_pairs_objects_that_differ_otherwise():
    (rename,) = renames(plan(OLD, NEW.replace("= 5", "= 9")))
    assert (list(rename.moves), rename.differing) == (MOVE, ("delay_seconds",))


@pytest.mark.parametrize(
    "text",
    [
        plan(OLD, NEW.replace("jobs", "mail")),
        plan(OLD, NEW.replace("aws_sqs_queue", "aws_sns_topic")),
        plan(OLD.replace("aws_sqs_queue.a", "aws_sqs_queue.a (deposed object 1a2b3c4d)"), NEW),
        plan(OLD) + NEW.partition("      + delay")[0],
        plan(OLD, NEW) + "aws_sqs_queue.a: Destruction complete after 1s\n",
        plan(OLD, NEW.replace("aws_sqs_queue.b", 'aws_sqs_queue.b["${file(\\"x\\")}"]')),
    ],
    ids=["other name", "other type", "deposed", "cut short", "already destroyed", "a key that is no text"],
)
def test_no_rename(text):
    assert not any(renames(text))


def test_two_that_match_one_are_only_candidates():
    (rename,) = renames(plan(OLD, OLD.replace("queue.a", "queue.c"), NEW))
    assert rename == Rename((), ("aws_sqs_queue.a", "aws_sqs_queue.c"), ("aws_sqs_queue.b",))


def test_a_module_moves_whole_only_if_nothing_is_seen_to_stay():
    changes = plan(OLD.replace("# ", "# module.x."), NEW.replace("aws_sqs_queue.b", "module.y.aws_sqs_queue.a"))
    refreshed = "module.x.aws_sqs_queue.a: Refreshing state... [id=q-1]\n"
    single = [("module.x.aws_sqs_queue.a", "module.y.aws_sqs_queue.a")]
    assert moves(refreshed + changes) == [("module.x", "module.y")]
    assert moves(refreshed + refreshed.replace("queue.a", "queue.kept") + changes) == single
    assert moves(changes) == single


@pytest.mark.parametrize(
    ("source", "moved"),
    [
        ("", "aws_sqs_queue.a\n  to   = aws_sqs_queue.b\n"),
        ('resource "aws_sqs_queue" "a" { count = 0 }\n', "aws_sqs_queue.a[0]\n  to   = aws_sqs_queue.b[0]\n"),
    ],
    ids=["gone", "switched off"],
)
def test_a_block_moves_whole_only_if_it_is_gone(tmp_path, source, moved):
    (tmp_path / "main.tf").write_text(source + 'resource "aws_sqs_queue" "b" { count = 1 }\n')
    changes = plan(OLD.replace("queue.a", "queue.a[0]"), NEW.replace("queue.b", "queue.b[0]"))
    text = f"aws_sqs_queue.a[0]: Refreshing state... [id=q-1]\n{changes}"
    (finding,) = tfdoctor.explain_text(text, directory=tmp_path).findings
    assert f"from = {moved}" in finding.fixes[0].edits[0].new_text


def document(**options):
    def one(name, action, side):
        details = {"actions": [action], side: {"name": "jobs", "password": "tulip-harbour-9"}}
        return {"address": f"aws_sqs_queue.{name}", "mode": "managed", "change": details}

    changes = [one("a", "delete", "before"), one("b", "create", "after")]
    whole = {"format_version": "1.2", "terraform_version": "1.9.8", "resource_changes": changes, "applyable": True}
    return json.dumps(whole, **options)


@pytest.mark.parametrize(
    "text", [document(), document(indent=2, sort_keys=True), f"$ terraform show -json saved\n{document()}\n$ ls\n"]
)
def test_a_plan_as_json(tmp_path, text):
    assert moves(text) == MOVE
    report = tfdoctor.explain_text(text, directory=tmp_path)
    assert not report.failed
    assert "tulip" not in json.dumps(tfdoctor.to_json(report))


@pytest.mark.parametrize(
    "opening", [{}, {"configuration": {"provider_config": {}}}, {"checks": [{"address": {}}]}], ids=str
)
def test_a_plan_that_jq_has_sorted_or_cut_down(opening):
    assert moves(json.dumps(opening | {"resource_changes": json.loads(document())["resource_changes"]})) == MOVE


def test_json_that_is_cut_short_is_named():
    assert "cut short" in logs.read([document()[:-40]]).notices[0]


@pytest.mark.parametrize(("before", "after"), [(5, 0), (True, False), ("a", "")])
def test_a_value_that_becomes_zero_differs(before, after):
    def both(kind):
        old = change(f"{kind}.a", "destroyed", name="jobs", setting=before)
        return plan(old, change(f"{kind}.b", "created", name="jobs", setting=after))

    assert [each.differing for each in renames(both("aws_sqs_queue"))] == [("setting",)]
    assert renames(both("terraform_data")) == []


def test_a_value_that_only_the_state_has_is_named_but_keeps_no_pair_apart():
    (rename,) = renames(plan(OLD.replace('id = "q-1"', 'tier = "STANDARD"'), NEW))
    assert (list(rename.moves), rename.differing) == (MOVE, ("tier",))


def test_a_part_that_goes_does_not_take_its_owner_along():
    owner = change("aws_vpc.a", "destroyed", id="vpc-1", cidr="10.0.0.0/16", table_id="rtb-1")
    part = change("aws_default_route_table.a", "destroyed", id="rtb-1", vpc_id="vpc-1")
    new_owner = change("aws_vpc.b", "created", id=None, cidr="10.0.0.0/16", table_id=None)
    assert moves(plan(owner, part, new_owner)) == [("aws_vpc.a", "aws_vpc.b")]


@pytest.mark.parametrize(("changed", "whole"), [(1, True), (2, False)])
def test_a_module_moves_whole_although_a_few_of_its_objects_change(changed, whole):
    refreshed = "".join(f"module.x.random_pet.p{n}: Refreshing state... [id=p]\n" for n in range(5))
    old = [change(f"module.x.random_pet.p{n}", "destroyed", length=n + 1) for n in range(5)]
    new = [change(f"module.y.random_pet.p{n}", "created", length=n + 1 + 10 * (n < changed)) for n in range(5)]
    assert (moves(refreshed + plan(*old, *new)) == [("module.x", "module.y")]) == whole


def crowd(old, new, size):
    refreshed = "".join(f"{old % n}: Refreshing state... [id={n}]\n" for n in range(size))
    gone = [change(old % n, "destroyed", id=f"p-{n}", length=2) for n in range(size)]
    return refreshed + plan(*gone, *(change(new % n, "created", id=None, length=2) for n in range(size)))


def test_many_that_look_the_same_move_with_their_block():
    assert moves(crowd("random_pet.a[%d]", "random_pet.b[%d]", 300)) == [("random_pet.a", "random_pet.b")]


def test_many_that_look_the_same_are_compared_once_and_named_together(monkeypatch):
    compared, is_alike = [], matching.is_alike
    monkeypatch.setattr(matching, "is_alike", lambda *pair: compared.append(pair) or is_alike(*pair))
    (rename,) = renames(crowd("module.m[%d].random_pet.a", 'module.m["k%d"].random_pet.a', 150))
    assert (rename.moves, len(rename.created), len(compared)) == ((), 150, 150)
