import pytest

from tfdoctor.versions import Constraint, Version


@pytest.mark.parametrize(
    ("constraint", "releases", "is_open"),
    [
        ("1.8.0", ["1.8.0"], False),
        ("1.3.0", ["1.0.0", "1.8.0"], False),
        ("1.9.0", ["1.8.0", "2.4.0"], True),
        ("2.1.0", ["1.8.0", "2.4.0"], False),
        (">= 2.4.0", ["2.4.0", "3.0.0"], True),
        ("3.2.0", ["3.0.0"], True),
        ("< 1.5", ["1.0.0", "1.8.0"], True),
    ],
)
def test_windows(history, constraint, releases, is_open):
    window = history().window(Constraint.parse(constraint))
    assert ([str(release) for release in window.releases], window.open, window.foreign) == (releases, is_open, False)


def test_the_last_release_of_a_major_closes_its_window(history):
    window = history(last_of_major=["1.8.0"]).window(Constraint.parse("~> 1.0"))
    assert (window.releases, window.open) == ((Version(1, 0), Version(1, 8)), False)


@pytest.mark.parametrize("version", ["0.9.0", "4.0.0"])
def test_what_is_older_than_the_index_or_in_a_newer_major_is_foreign(history, version):
    assert history().window(Constraint.parse(version)).foreign


@pytest.mark.parametrize(
    ("notes", "key", "version", "present"),
    [
        ({}, "delay", "1.3.0", {True, False}),
        ({"added": {"1.5.0": ["acme_queue.delay"]}}, "delay", "1.3.0", {False}),
        ({"added": {"1.5.0": ["acme_queue.delay"]}}, "delay", "1.5.0", {True}),
        ({}, "region", "2.1.0", {True, False}),
        ({"removed": {"2.0.0": ["acme_queue.region"]}}, "region", "2.1.0", {False}),
        ({"removed": {"2.0.0": ["acme_queue.region"]}}, "region", "1.9.0", {True}),
    ],
)
def test_between_releases_that_disagree_only_an_exact_release_decides(history, notes, key, version, present):
    provider = history(**notes)
    shapes = provider.record(f"acme_queue.{key}").possible(provider.window(Constraint.parse(version)))
    assert {shape is not None for shape in shapes} == present
