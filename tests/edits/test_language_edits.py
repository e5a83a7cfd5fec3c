"""The exact text that the language edits write, and where they decline."""

import pytest

from tfdoctor import edits
from tfdoctor.schemas import Schemas
from tfdoctor.workspace import Site, Workspace


def edited(folder, source, name, line=2, **arguments):
    path = folder / "main.tf"
    path.write_text(source, encoding="utf-8")
    workspace = Workspace(folder)
    file = workspace.file(path)
    planned = edits.plan(name, Site.at(workspace, file.line_location(line)), arguments, (), Schemas())
    for edit in sorted(planned, key=lambda edit: file.span(edit.location), reverse=True):
        start, end = file.span(edit.location)
        source = source[:start] + edit.new_text + source[end:]
    return source


def local(value):
    return f"locals {{\n  a = {value}\n}}\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("list()", "tolist([])"),
        ('map("é", list(1), var.k, 2)', 'tomap({"é" = tolist([1]), (var.k) = 2})'),
        (
            'map(\n    "a", 1, # one\n    "long", 2,\n  )',
            'tomap({\n    "a"    = 1, # one\n    "long" = 2,\n  })',
        ),
        ("list(var.a...)", None),
        ('map("a")', None),
        ('map("a", var.b\n .c)', None),
        ('map("a", # why\n 1)', None),
        ('map("a", true\n ? 1 : 2)', None),
    ],
)
def test_replace_collection_call(tmp_path, before, after):
    assert edited(tmp_path, local(before), "replace-collection-call") == local(after or before)


@pytest.mark.parametrize(
    ("before", "written", "meant", "after"),
    [
        ('"é${var.a}${var.ab}${var.a.b}"', "var.a", "local.a", '"é${local.a}${var.ab}${local.a.b}"'),
        ("[x_y.a.id, x_y.a[1].id]", "x_y.a", "x_y.a[0]", "[x_y.a[0].id, x_y.a[1].id]"),
        ("[for each in [] : each.value]", "each.value", "rule.value", "[for each in [] : each.value]"),
    ],
)
def test_replace_reference(tmp_path, before, written, meant, after):
    assert edited(tmp_path, local(before), "replace-reference", written=written, meant=meant) == local(after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("  value = 1 # why\n", "  value     = 1 # why\n  sensitive = true\n"),
        ('  description = ""\n  value       = 1\n', '  description = ""\n  value       = 1\n  sensitive   = true\n'),
        ("  value = <<EOT\nx\nEOT\n", "  value = <<EOT\nx\nEOT\n  sensitive = true\n"),
        ("  value = 1\n  sensitive = false\n", "  value = 1\n  sensitive = true\n"),
        ("  value = 1\n  sensitive = true\n", "  value = 1\n  sensitive = true\n"),
    ],
)
def test_mark_sensitive(tmp_path, before, after):
    assert edited(tmp_path, f'output "a" {{\n{before}}}\n', "mark-sensitive", line=1) == f'output "a" {{\n{after}}}\n'


@pytest.mark.parametrize(
    ("quoted", "default", "bare"),
    [("list", "[1]", "list(string)"), ("map", "{ a = [] }", "map(any)"), ("bool", "true", "bool"), ("x", "1", '"x"')],
)
def test_unquote_type(tmp_path, quoted, default, bare):
    source = f'variable "a" {{\n  type = "{quoted}"\n  default = {default}\n}}\n'

    assert edited(tmp_path, source, "unquote-type") == source.replace(f'"{quoted}"', bare)


def test_prefix_module_path_drops_a_leading_dot(tmp_path):
    result = edited(tmp_path, local('file("./a.sh")'), "prefix-module-path", path="./a.sh")

    assert result == local('file("${path.module}/a.sh")')


@pytest.mark.parametrize(
    "written",
    [
        '{ "a.sh" = file("HEREa.sh") }',
        'fileexists("HEREa.sh") ? templatefile("HEREa.sh", { name = "a.sh" }) : "a.sh"',
        'file(var.b ? "HEREa.sh" : lookup(var.paths, "a.sh"))',
    ],
)
def test_only_the_path_of_a_file_gets_the_module_s_folder(tmp_path, written):
    result = edited(tmp_path, local(written.replace("HERE", "")), "prefix-module-path", path="a.sh")
    assert result == local(written.replace("HERE", "${path.module}/"))


@pytest.mark.parametrize(
    ("written", "index"),
    [
        ('"${x_y.a[0].metadataHERE.name}-${var.x.metadata.name}"', "[0]"),
        ("x_y.a[*].metadataHERE.name", "[0]"),
        ("x_y.a.*.metadataHERE.name", ".0"),
        ("[for each in x_y.a : each.metadataHERE.name]", "[0]"),
    ],
)
def test_only_a_resource_s_block_gets_an_index(tmp_path, written, index):
    source = local(written) + 'variable "x" {}\nresource "x_y" "a" { count = 1 }\n'
    assert edited(tmp_path, source.replace("HERE", ""), "index-first", of="metadata") == source.replace("HERE", index)


def test_marking_an_output_drops_no_comment(tmp_path):
    source = 'output "o" { value = var.s /* why */ }\n'
    assert edited(tmp_path, source, "mark-sensitive", line=1) == source
