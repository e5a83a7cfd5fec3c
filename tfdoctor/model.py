"""The plain data that flows from logs and checks, through diagnosis, to reports.

Lines and columns start at 1, columns count code points, and ends are exclusive. These are named tuples because
importing and building dataclasses would take a fifth of a short run.
"""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

T = TypeVar("T")
Severity = Literal["error", "warning"]
Confidence = Literal["confirmed", "likely", "possible"]
Safety = Literal["safe", "review", "destructive"]
ProblemKind = Literal["diagnostic", "panic", "stall", "silent", "unmarked", "check", "plan"]
Shell = Literal["posix", "powershell", "windows-powershell"]
"""`windows-powershell` is release 5.1, which passes quotes to a program differently."""

SUBCOMMANDS = (
    "apply", "console", "destroy", "fmt", "force-unlock", "get", "graph", "import", "init", "login", "logout", "output",
    "plan", "providers", "query", "refresh", "show", "state", "taint", "test", "untaint", "validate", "version",
    "workspace",
)  # fmt: skip
"""Those of Terraform and OpenTofu."""
KEPT_VARIABLES = ("TF_WORKSPACE", "TF_DATA_DIR", "AWS_PROFILE", "AWS_REGION", "AWS_DEFAULT_REGION", "GOOGLE_PROJECT")
"""Environment variables that choose the state or the account. None holds a secret or names a program to run."""
NO_SIGN = "nothing in it looks like the output of Terraform, OpenTofu or Terragrunt. Is it the right log?"
"""The notice for a text that is no log of these tools."""


class Location(NamedTuple):
    """A place in a source file."""

    reported_path: str
    """The path as the log gave it; for a place that tfdoctor found, relative to where Terraform runs."""
    line: int
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None
    path: Path | None = None
    """The user's file, absolute. None when it was not found."""

    @property
    def last_line(self) -> int:
        return self.end_line or self.line


class Related(NamedTuple):
    """Another place that takes part in a fault."""

    message: str
    location: Location
    role: Literal["origin", "hop", "other"] = "other"
    """A traced value was written at its `origin`, and passed on at each `hop`."""


class Snippet(NamedTuple):
    """What the tool quoted under an error's location."""

    context: str = ""
    """The enclosing top-level block, such as `resource "aws_vpc" "main"`."""
    lines: tuple[tuple[int, str], ...] = ()
    """Line numbers with their text. A paste may have lost the indentation."""
    highlight: str = ""
    """The text that was underlined, up to the end of its first line."""
    values: tuple[str, ...] = ()
    """Statements such as `var.name is null`."""


class Reply(NamedTuple):
    """Failed HTTP exchanges that a debug log shows, with like ones counted together."""

    status: int | None
    """None when no reply came at all."""
    text: str
    """The start of the body, or the transport error, on one line."""
    log_line: int
    times: int = 1
    request: str = ""
    """The method and URL, or the service and operation."""
    resource_type: str | None = None


class Crash(NamedTuple):
    """A Go panic or fatal runtime error."""

    message: str
    """The first line, with its `panic:` or `fatal error:`."""
    log_line: int
    plugin: str | None = None
    """The provider's type, such as `aws`. None when the tool itself crashed."""
    plugin_version: str | None = None
    frame: str | None = None
    """The topmost function outside the Go runtime."""


class ObjectWork(NamedTuple):
    """Work on one object, from a line such as `aws_vpc.main: Modifying... [id=vpc-1]`."""

    address: str
    verb: str
    """In lower case, such as `modifying`."""
    object_id: str | None
    deposed: bool
    """The object is the old one of a replacement with `create_before_destroy`."""
    log_line: int


class InstalledModule(NamedTuple):
    """What `init` said of a module call."""

    source: str | None = None
    """The package that it downloaded, without the folder after `//`. None for a local module."""
    version: str | None = None
    directory: str | None = None
    log_line: int | None = None


class Run(NamedTuple):
    """One invocation of a tool, as far as the log shows it."""

    tool: Literal["terraform", "opentofu", "terragrunt"] | None = None
    """The engine. It is `terragrunt` only when the log does not show which engine Terragrunt ran."""
    version: str | None = None
    command: str | None = None
    arguments: tuple[str, ...] = ()
    providers: Mapping[str, str] = {}
    """Releases by `namespace/type`."""
    provider_lines: Mapping[str, int] = {}
    """The log line that showed each of `providers`."""
    under_terragrunt: bool = False
    unit: str | None = None
    """The Terragrunt unit's folder, as the log gave it."""
    directory: str | None = None
    """Where the engine ran, when the log says: a `-chdir` value or a Terragrunt cache folder."""
    platform: str | None = None
    """Such as `darwin_arm64`, or only `windows`."""
    replies: tuple[Reply, ...] = ()
    retries: int = 0
    crash: Crash | None = None
    interrupted: bool = False
    succeeded: bool = False
    watched_lines: tuple[tuple[int, str], ...] = ()
    """Log lines, by number, that hold a literal which the reader was asked to watch for."""
    log: str | None = None
    """The name of the file that the run was read from."""
    cancelled: bool = False
    """The user declined or interrupted one of Terraform's questions, which is no failure."""
    planned: bool = False
    """The log shows that planning was completed, so any error of an `apply` or `destroy` came after that."""
    shell: Shell | None = None
    """Where the command was typed."""
    unfinished: tuple[ObjectWork, ...] = ()
    """What the run started and did not complete."""
    created: tuple[ObjectWork, ...] = ()
    """The last objects that the run made, each from the line that gave its ID."""
    environment: tuple[str, ...] = ()
    """The `NAME=value` words before the program, for the names in `KEPT_VARIABLES`."""
    old_terragrunt: bool = False
    """Whether the log shows a Terragrunt from before its `run` command."""
    modules: Mapping[str, InstalledModule] = {}
    """Those of this run or of the `init` before it, by the names of the calls that lead there, such as `app.vpc`."""

    @property
    def engine(self) -> str | None:
        """`terraform` or `opentofu`, if the log shows which."""
        return None if self.tool == "terragrunt" else self.tool


class Unproved(NamedTuple):
    """A check's fact: the release in use may not raise this problem, so no cause of it is more than `likely`."""

    release: str
    """One that does."""


class Problem(NamedTuple):
    """One distinct error or warning, before diagnosis."""

    summary: str
    detail: str = ""
    severity: Severity = "error"
    kind: ProblemKind = "diagnostic"
    """`stall` printed no error. `unmarked` is loose text that counts only if an entry recognises it. `silent`
    is a sign that the run failed, which counts only if its log gives no other error. `plan` is our own warning about
    what a plan would do."""
    address: str | None = None
    location: Location | None = None
    snippet: Snippet | None = None
    fields: Mapping[str, str] = {}
    """Text that the log reader already knows, for entries to test and quote."""
    related: tuple[Related, ...] = ()
    occurrences: int = 1
    run: int | None = None
    log_line: int | None = None
    facts: tuple[object, ...] = ()
    """What a check or a plan showed, for probes and edits: one of each class, such as a `Cycle`. No report has them."""

    def fact(self, kind: type[T]) -> T | None:
        """The fact of that class. Of the problems in a log, only those about a plan have any."""
        return find_fact(self.facts, kind)


def find_fact(facts: Iterable[object], kind: type[T]) -> T | None:
    """The first that is of that class."""
    return next((fact for fact in facts if isinstance(fact, kind)), None)


class Edit(NamedTuple):
    """Replace the text at `location`, which has a path and a whole range."""

    location: Location
    new_text: str


class Fix(NamedTuple):
    """Something to do about a cause."""

    description: str
    safety: Safety = "review"
    commands: tuple[str, ...] = ()
    hcl: str | None = None
    """Configuration for the user to add."""
    edits: tuple[Edit, ...] = ()
    preview: tuple[str, ...] = ()
    """The lines that `edits` change, each starting with `-` or `+`."""
    edits_withheld: bool = False
    """The new text holds a secret, so `edits` may be applied but not handed to another program."""
    placeholders: tuple[str, ...] = ()
    """The words of `commands` and `hcl` that the user must replace first, such as `ZONE_ID`."""

    @property
    def unwritten_hcl(self) -> str:
        """`hcl`, unless the edits write it and their preview shows it."""
        is_written = any("".join((self.hcl or "").split()) in "".join(each.new_text.split()) for each in self.edits)
        return "" if is_written else self.hcl or ""

    @property
    def shared_edits(self) -> tuple[Edit, ...]:
        """The edits for a document that leaves tfdoctor: all of them, or none."""
        return () if self.edits_withheld else self.edits


class Cause(NamedTuple):
    """One answer to why a problem happened."""

    id: str
    confidence: Confidence
    title: str
    explanation: str
    evidence: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    fixes: tuple[Fix, ...] = ()


class Finding(NamedTuple):
    """A problem with its place and its causes, best first."""

    severity: Severity
    summary: str
    detail: str = ""
    address: str | None = None
    occurrences: int = 1
    run: int | None = None
    """An index into `Report.runs`; None for a finding of `check`."""
    log_line: int | None = None
    follows: int | None = None
    """The index in `Report.findings` of the error that this one only follows from."""
    location: Location | None = None
    excerpt: tuple[tuple[int, str], ...] = ()
    """Numbered source lines: from the user's file where it was found, otherwise from the log."""
    notes: tuple[str, ...] = ()
    """Remarks on the location, such as that the file has changed since the run."""
    related: tuple[Related, ...] = ()
    entry: str | None = None
    causes: tuple[Cause, ...] = ()
    traced_secrets: frozenset[str] = frozenset()
    """The secrets that evaluation found behind the error. Masking empties it, so no report holds them."""

    @property
    def title(self) -> str:
        """That of its first cause, or else Terraform's summary."""
        return self.causes[0].title if self.causes else self.summary

    @property
    def trace(self) -> list[Related]:
        """Where the failing value was written, and then each hop towards the error."""
        return [each for each in self.related if each.role != "other"]

    @property
    def other_places(self) -> list[Related]:
        return [each for each in self.related if each.role == "other"]

    @property
    def automatic_fix(self) -> Fix | None:
        """What `--fix` would apply: the first cause's first fix with edits, unless that cause is only possible."""
        if self.follows is not None or not self.causes or self.causes[0].confidence == "possible":
            return None
        return next((fix for fix in self.causes[0].fixes if fix.edits), None)

    @property
    def fixes(self) -> list[Fix]:
        """Those of all its causes."""
        return [fix for cause in self.causes for fix in cause.fixes]

    def keeping_edits(self, kept: Container[tuple[Edit, ...]]) -> "Finding":
        """Each fix whose edits are not among those keeps only its words."""

        def reduced(fix: Fix) -> Fix:
            return fix if fix.edits in kept else fix._replace(edits=(), preview=())

        return self._replace(causes=tuple(each._replace(fixes=tuple(map(reduced, each.fixes))) for each in self.causes))


def selected(findings: Sequence[Finding], keep: Callable[[Finding], bool]) -> tuple[Finding, ...]:
    """The findings to keep, renumbered. A consequence goes with its root."""
    wanted = {index for index, finding in enumerate(findings) if keep(finding)}
    kept = [index for index in sorted(wanted) if findings[index].follows is None or findings[index].follows in wanted]
    numbers = {old: new for new, old in enumerate(kept)}
    chosen = (findings[index] for index in kept)
    return tuple(each if each.follows is None else each._replace(follows=numbers[each.follows]) for each in chosen)


class UpgradeSummary(NamedTuple):
    """What a check with `--assume` adds to its findings."""

    releases: Mapping[str, str]
    """By the provider's type."""
    not_looked_at: tuple[str, ...] = ()


class Report(NamedTuple):
    """The result of `explain` or `check`. As `Doctor` returns it, its secrets are masked."""

    runs: tuple[Run, ...] = ()
    findings: tuple[Finding, ...] = ()
    notices: tuple[str, ...] = ()
    """What tfdoctor has to say about its own work: a skipped entry, a limit reached, a provider not indexed."""
    not_judged: tuple[str, ...] = ()
    """Those of `notices` that name input which was not looked at, such as a file that could not be read."""
    no_sign_of_terraform: bool = False
    """Nothing in the text that was explained came from Terraform, OpenTofu or Terragrunt."""
    upgrade: UpgradeSummary | None = None
    accepted: int = 0
    """How many findings the baseline hides."""
    fixed: tuple[Finding, ...] = ()
    """Those whose automatic fix `--fix` has just applied, with the places that they had."""

    @property
    def fixable(self) -> list[int]:
        """The indices of the findings that `--fix --unsafe-fixes` would mend."""
        return [index for index, each in enumerate(self.findings) if each.automatic_fix]

    @property
    def needing_a_person(self) -> list[int]:
        """The indices of the others, less those that only follow from another."""
        return [index for index, each in enumerate(self.findings) if each.follows is None and not each.automatic_fix]

    @property
    def failed(self) -> bool:
        """Whether any finding is an error."""
        return any(finding.severity == "error" for finding in self.findings)

    @property
    def inconclusive(self) -> bool:
        """Whether no error was found while some input was not looked at, which is no success."""
        return bool(self.not_judged) and not self.failed

    def with_not_judged(self, *reasons: str) -> "Report":
        """With more sentences in both `notices` and `not_judged`, each once."""
        return self._replace(
            notices=tuple(dict.fromkeys((*self.notices, *reasons))),
            not_judged=tuple(dict.fromkeys((*self.not_judged, *reasons))),
        )
