format: 1
title: Atlantis cannot prepare the pull request's files
unmarked: true
causes:
  - id: conflict
    match:
      message: git merge .{0,80}atlantis-merge.{0,1500}(CONFLICT|Automatic merge failed)
    confidence: confirmed
    title: The pull request conflicts with its base branch
    explanation: With the merge checkout strategy, Atlantis merges the two before it plans.
    fixes:
      - description: Merge or rebase the base branch into the pull request, resolve the conflicts and push.
    examples:
      - log: |
          Error: running git merge -q --no-ff -m atlantis-merge FETCH_HEAD: CONFLICT (content): Merge conflict in main.tf
  - id: clone
    match:
      message: running "?git clone .{0,400}atlantis.{0,60}/repos/.{0,900}(Repository not found|Authentication failed|could not read Username|Access denied)
    confidence: likely
    title: Atlantis may not clone the repository
    explanation: Its token has expired or lacks access, or its app is not installed on this repository or fork.
    fixes:
      - description: Renew the token or grant the Atlantis user or app read access, and restart the server.
    examples:
      - log: |
          Error: running git clone --depth=1 https://git.example.com/acme/infra.git /atlantis-data/repos/acme/infra/7/default: remote: Repository not found.
references:
  - https://www.runatlantis.io/docs/checkout-strategy
