"""What `--fix` tells the user."""


def test_a_moved_block_that_the_edit_does_not_add_is_printed(tfdoctor, tmp_path):
    text = 'resource "terraform_data" "NAME" {}\noutput "id" { value = terraform_data.database.id }\n'
    (tmp_path / "main.tf").write_text(text.replace("NAME", "data_base"))
    assert "from = terraform_data.database" in tfdoctor("check", "--fix").err

    (tmp_path / "main.tf").write_text(text.replace("NAME", "this"))
    assert "moved" not in tfdoctor("check", "--fix", "--unsafe-fixes").err
    assert "from = terraform_data.database" in (tmp_path / "main.tf").read_text()
