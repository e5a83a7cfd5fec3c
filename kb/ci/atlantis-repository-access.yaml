format: 1
title: Atlantis cannot read the pull request
unmarked: true
match:
  message: 'GET \S+/repos/(?P<repository>[^/\s]+/[^/\s]+)/pulls/\d+/files\?per_page=300: 40[34]'
causes:
  - id: token
    confidence: likely
    title: Atlantis's GitHub credentials cannot read the pull request in {repository}
    explanation: GitHub answers 404 for a private repository that the token or app may not see.
    fixes:
      - description: >-
          Add the Atlantis user to the repository or install the app on it, and give the token the `repo` scope or
          access to pull requests.
      - description: If other pull requests work, comment `atlantis plan` again.
    examples:
      - log: |
          **Plan Error**
          GET https://api.github.com/repos/acme/rota/pulls/7/files?per_page=300: 404 Not Found []
references:
  - https://github.com/chechiachang/terraform-30-days/pull/6
  - https://www.runatlantis.io/docs/access-credentials.html
