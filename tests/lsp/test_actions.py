from lsprotocol import types

from tests.lsp import samples

TYPOS = 'variable "region" {}\n\noutput "where" {\n  value = ["😀é", var.regoin, var.regin]\n}\n'
SELF = 'resource "terraform_data" "a" {\n  input = <<-EOT\n    id\n    ${self.id}\n  EOT\n}\n'


async def test_a_quick_fix_replaces_its_exact_range(editor):
    editor.open("main.tf", TYPOS)
    await editor.expect("main.tf", "var.regoin", "var.regin")
    fix = (await editor.actions("main.tf", "regoin", ["quickfix"]))[0]
    assert (fix.kind, fix.diagnostics[0].range) == ("quickfix", editor.range_of("main.tf", "var.regoin"))
    editor.apply(fix)
    assert editor.text("main.tf") == TYPOS.replace("regoin", "region")
    await editor.expect("main.tf", "var.regin")
    assert await editor.actions("main.tf", "variable", ["quickfix"]) == []


async def test_a_quick_fix_edits_another_file_as_it_is_now(editor):
    editor.write("versions.tf", samples.VERSIONS)
    editor.open("pool.tf", samples.POOL)
    await editor.expect("pool.tf", "upgrade_settings")
    editor.write("versions.tf", "# changed a moment ago\n" + samples.VERSIONS)
    editor.apply((await editor.actions("pool.tf", "upgrade_settings"))[0])
    assert editor.text("versions.tf") == "# changed a moment ago\n" + samples.VERSIONS.replace("3.3.0", "3.14")
    await editor.expect("pool.tf")


async def test_the_fix_of_a_run_moves_with_edits_and_clears_its_finding(editor):
    editor.write("pool.tf", samples.POOL)
    editor.write("versions.tf", samples.VERSIONS)
    await editor.explain(
        'Error: Unsupported block type\n\n  on pool.tf line 3, in resource "google_container_node_pool" "batch":\n'
        '   3:   upgrade_settings {\n\nBlocks of type "upgrade_settings" are not expected here.\n'
    )
    editor.write("versions.tf", "# later\n" + samples.VERSIONS)
    editor.apply((await editor.actions("pool.tf", "upgrade_settings"))[0])
    assert editor.text("versions.tf") == "# later\n" + samples.VERSIONS.replace("3.3.0", "3.14")
    await editor.expect("pool.tf")


async def test_fix_all_applies_the_safe_fixes_only(editor):
    text = 'locals {\n  size = 1\n}\n\noutput "a" {\n  value = ["😀", locals.size, locals.size]\n}\n\n' + samples.POOL
    editor.write("versions.tf", samples.VERSIONS)
    editor.open("main.tf", text)
    [action] = await editor.actions("main.tf", "locals", ["source.fixAll"])
    assert action.kind == "source.fixAll.tfdoctor"
    editor.apply(action)
    assert editor.text("main.tf") == text.replace("locals.size", "local.size")
    assert editor.text("versions.tf") == samples.VERSIONS
    await editor.expect("main.tf", "upgrade_settings")
    assert await editor.actions("main.tf", "locals", ["source.fixAll.tfdoctor"]) == []


async def test_ignoring_a_finding_in_a_heredoc_leaves_the_heredoc_alone(editor):
    editor.open("main.tf", SELF.replace("\n", "\r\n"))
    await editor.until(lambda: editor.shown("main.tf"))
    [found] = editor.shown("main.tf")
    editor.apply((await editor.actions("main.tf", "self", ["quickfix"]))[-1])
    expected = SELF.replace("  input", f"  # tfdoctor:ignore {found.code}\n  input")
    assert editor.text("main.tf") == expected.replace("\n", "\r\n")
    await editor.expect("main.tf")


async def test_the_finding_of_a_run_can_be_ignored_by_a_minimal_client(launch):
    editor = await launch(capabilities=types.ClientCapabilities())
    samples.queue(editor)
    editor.open("main.tf")
    await editor.explain(samples.LOG)
    [action] = await editor.actions("main.tf", "orders")
    assert (action.title, list(action.edit.changes)) == ("Ignore team/queue here", [editor.uri("main.tf")])
    editor.apply(action)
    await editor.expect("main.tf")


async def test_a_fix_that_would_add_a_fault_is_not_offered(editor):
    editor.open(
        "main.tf", 'variable "subnets" { type = list(string) }\noutput "a" {\n  value = upper(var.subnest)\n}\n'
    )
    await editor.expect("main.tf", "var.subnest")
    assert [each.title for each in await editor.actions("main.tf", "subnest")] == [
        "Ignore language/undeclared-reference here"
    ]


async def test_a_fix_is_there_right_after_a_keystroke_whether_the_user_or_the_editor_asks(editor):
    editor.open("main.tf", 'variable "region" {}\noutput "a" {\n  value = var.region\n}\n')
    await editor.expect("main.tf")
    for trigger in types.CodeActionTriggerKind:
        editor.replace("main.tf", "var.region", "var.regoin")
        context = types.CodeActionContext([], trigger_kind=trigger)
        document = types.TextDocumentIdentifier(editor.uri("main.tf"))
        params = types.CodeActionParams(document, editor.range_of("main.tf", "regoin"), context)
        editor.apply((await editor.client.text_document_code_action_async(params))[0])
        assert "var.region" in editor.text("main.tf")
