from tfdoctor.logs.runs.successes import successes

TOTALS = "\x1b[1mPlan:\x1b[0m 1 to add, 0 to change, 0 to destroy.\r\n"


def test_each_success_counts_once_and_a_partial_plan_not_at_all():
    text = (
        f"Terraform has been successfully initialized!\n{TOTALS}Saved the plan to: p\n"
        f"Terraform planned the following actions, but then encountered a problem:\n{TOTALS}Error: Odd\n{TOTALS}"
    )
    assert list(successes(text)) == [(1, "init"), (2, "plan"), (7, "plan")]
