"""The language server. It shows two kinds of finding: those of checks on open files, and those of past runs.

    the protocol    `server` hands each message to `session`, which decides when to check and what to publish
    open files      `documents`, `positions`, `file_watching`, `settings`
    checks          `checker` makes the quick ones, and `thorough_checks` has a `check_worker` process make the others;
                    both use `doctors`. `module_findings` joins their results, and `callers` finds who calls a module
    reading a log   `log_requests` starts a `worker` process, which uses `run_folder` and `attribution`
    past runs       `past_runs`, `expiry`, `moving_findings`, `text_movement`, `last_report`
    what is shown   `diagnostics`, `actions`, `notifications`, `wording`

Importing this package does not load pygls, so that the workers start quickly.
"""
