format: 1
title: The apply action finds no matching plan on the pull request
unmarked: true
match:
  message: Not applying the plan - it has changed from the plan on the PR
causes:
  - id: absent
    match:
      message: Plan not found on PR
    confidence: likely
    title: The pull request holds no current plan for this apply
    explanation: >-
      dflook/terraform-apply looks for the comment of a plan step with the same inputs. An earlier apply, even a
      failed one, uses that plan up.
    fixes:
      - description: Run the plan workflow again, even if the pull request is closed, and then this job.
      - description: Give both steps the same `path`, `workspace`, `label` and variables.
    examples:
      - log: |
          Plan not found on PR
          Generate the plan first using the dflook/terraform-plan action. Alternatively set the auto_approve input to 'true'
  - id: changed
    when:
      message: 'it has changed from the plan'
    confidence: likely
    title: The plan is no longer the one that was reviewed on the pull request
    explanation: >-
      The action plans again, and refuses any difference. Another merge, drift or a value that changes on each run
      causes one.
    fixes:
      - description: >-
          Run the plan workflow again, review it, and then apply. `auto_approve: true` would apply changes that nobody
          has seen.
    examples:
      - log: |
          Not applying the plan - it has changed from the plan on the PR
references:
  - https://github.com/dflook/terraform-github-actions/issues/408
  - https://github.com/dflook/terraform-github-actions/issues/399
  - https://github.com/dflook/terraform-github-actions/blob/main/terraform-apply/README.md
