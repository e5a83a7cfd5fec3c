format: 1
title: GitHub refused to write the file
match:
  - message: refusing to overwrite existing file\W+configure
  - message:
      - /contents/\S+ 4(09|22)
      - through a pull request|Repository rule violations|protected branch|Required status check
unless:
  provider: (?!github).+
causes:
  - id: exists
    when:
      message: refusing to overwrite
    confidence: likely
    title: The file is already on that branch
    explanation: >-
      auto_init and template repositories create files such as README.md. Do not import it if another block here manages
      it.
    fixes:
      - description: Import it.
      - description: Or set overwrite_on_create = true, which replaces its present content on that branch.
        safety: destructive
    examples:
      - log: |
          Error: refusing to overwrite existing file: configure `overwrite_on_create` to `true` to override

            with github_repository_file.readme,
            on main.tf line 1, in resource "github_repository_file" "readme":
  - id: protected
    when:
      message: /contents/
    confidence: likely
    title: A branch protection or ruleset forbids direct commits to that branch
    explanation: >-
      github_repository_file commits straight to the branch.
    fixes:
      - description: Write to another branch and merge it. In a new repository, make the protection depend on the files.
      - description: Or let this identity bypass the rule, so that it can change the branch without review.
        safety: destructive
    examples:
      - log: |
          Error: PUT https://api.github.com/repos/acme/shop/contents/CODEOWNERS: 409 Could not create file: Changes must be made through a pull request. []

            with github_repository_file.owners,
            on main.tf line 1, in resource "github_repository_file" "owners":
references:
  - https://registry.terraform.io/providers/integrations/github/latest/docs/resources/repository_file
