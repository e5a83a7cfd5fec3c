import assert from "node:assert/strict";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { after, test } from "node:test";
import { type CommandLine, findInvocations } from "../src/shell/invocation";

const cwd = fs.mkdtempSync(path.join(tmpdir(), "tfdoctor-"));
for (const folder of ["a/deep", "b", "my env"]) fs.mkdirSync(path.join(cwd, folder), { recursive: true });
after(() => fs.rmSync(cwd, { recursive: true }));

const find = (text: string, more: Partial<CommandLine> = {}) => findInvocations({ text, shell: "bash", cwd, ...more });

/** Each command's folder relative to the start, with `?` for one that is not known. */
function folders(text: string, more?: Partial<CommandLine>): string[] {
  const relative = (folder: string) => path.relative(cwd, folder).replaceAll("\\", "/") || ".";
  return find(text, more).commands.map((each) => (each.cwd ? relative(each.cwd) : "?"));
}

const words: [line: string, command: string[], shell?: string][] = [
  ["AWS_PROFILE='a b' time ./bin/tofu plan", ["AWS_PROFILE=a b", "time", "./bin/tofu", "plan"]],
  ["aws-vault exec prod -- terragrunt plan", ["aws-vault", "exec", "prod", "--", "terragrunt", "plan"]],
  ["timeout 60 terraform plan", ["timeout", "60", "terraform", "plan"]],
  ["sudo -u ci timeout -s INT 5m tofu plan", ["sudo", "-u", "ci", "timeout", "-s", "INT", "5m", "tofu", "plan"]],
  ["terraform plan 2>&1 | tee plan.log", ["terraform", "plan"]],
  ["terraform apply 2> 'my errors' -auto-approve # for real", ["terraform", "apply", "-auto-approve"]],
  ['terraform plan \\\n  -var="a=b;c"', ["terraform", "plan", "-var=a=b;c"]],
  [
    'terraform plan -target=a.b[\\"c\\"] -var "d=\\"e\\n\\""',
    ["terraform", "plan", '-target=a.b["c"]', "-var", 'd="e\\n"'],
  ],
  [
    "E=dev; terraform plan -var-file=${E}.tfvars -var 'x=$E'",
    ["terraform", "plan", "-var-file=dev.tfvars", "-var", "x=$E"],
  ],
  ["terraform plan -var v=$(git log | head -1)", ["terraform", "plan", "-var", "v=$(git log | head -1)"]],
  ["& 'C:\\My Tools\\terraform.exe' plan", ["C:\\My Tools\\terraform.exe", "plan"], "powershell.exe"],
  ["terraform plan `\n -var-file=env\\dev.tfvars", ["terraform", "plan", "-var-file=env\\dev.tfvars"], "pwsh"],
];
for (const [line, command, shell = "/bin/zsh"] of words) {
  test(`reads the words of ${JSON.stringify(line)}`, () => {
    assert.deepEqual(
      find(line, { shell }).commands.map((each) => each.command),
      [command],
    );
  });
}

const places: [line: string, folders: string[], shell?: string][] = [
  ["cd 'my env'&&terraform init && terraform plan", ["my env", "my env"]],
  ["(cd my\\ env; terraform plan); terraform plan", ["my env", "."]],
  ["cd a && terraform plan && cd ../b && terraform plan", ["a", "b"]],
  ["cd -P a && terraform plan; cd -; tofu plan", ["a", "."]],
  ["pushd a >/dev/null; cd -- deep; tofu plan; popd; tofu plan", ["a/deep", "."]],
  ["export D=a; cd $D && terraform plan", ["a"]],
  ['cd "$PWD/b" || exit; terraform plan', ["b"]],
  ["cd $D && terraform plan", ["?"]],
  ['cd "$(git rev-parse --show-toplevel)/a"; cd deep; terraform plan', ["?"]],
  ["cd missing && terraform plan", ["?"]],
  ["terraform -chdir=a plan; terraform -chdir=$D plan", [".", "?"]],
  ["for d in a b; do (cd $d && terraform plan); done; tofu plan", ["a", "b", "."]],
  ['for d in a "my env"\ndo\n  cd "$d"\n  if true; then terraform plan; fi\n  cd ..\ndone', ["a", "my env"]],
  ["for d in a b; do for c in init plan; do terraform -chdir=$d $c; done; done", [".", ".", ".", "."]],
  ['for d in */; do (cd "$d"; terraform plan); done', ["a", "b", "my env"]],
  ["for d in a/de* b; do (cd $d; terraform plan); done", ["a/deep", "b"]],
  ["for d in $(ls); do terraform -chdir=$d plan; done", ["?"]],
  ["until terraform apply; do sleep 5; done", ["."]],
  ["ls | while read d; do (cd $d; terraform plan); done", ["?"]],
  ["for d in a b; cd $d; terraform plan; cd ..; end", ["a", "b"], "fish"],
  ["Set-Location a; terraform plan", ["a"], "pwsh"],
  ["Push-Location -Path 'my env'; terraform plan; Pop-Location; tofu plan", ["my env", "."], "pwsh"],
  ["$d = 'b'; sl $d; terraform plan", ["b"], "pwsh"],
  ["foreach ($d in 'a', 'b') { Push-Location $d; terraform plan; Pop-Location }", ["a", "b"], "pwsh"],
  ["ls | ForEach-Object { cd $_; terraform plan }", ["?"], "pwsh"],
];
for (const [line, expected, shell = "bash"] of places) {
  test(`follows the folders of ${JSON.stringify(line)}`, () => assert.deepEqual(folders(line, { shell }), expected));
}

test("takes the last cd from where the shell ended, unless the line went on elsewhere", () => {
  const finalCwd = path.join(cwd, "b");
  assert.deepEqual(folders("cd $D && terraform plan", { finalCwd }), ["b"]);
  assert.deepEqual(folders("cd $D && terraform plan; cd $E", { finalCwd }), ["?"]);
  assert.deepEqual(folders("(cd $D && terraform plan); cd b", { finalCwd }), ["?"]);
  assert.deepEqual(folders("for d in $(ls); do cd $PWD/$d; terraform plan; done", { finalCwd }), ["?"]);
});

const statuses: [line: string, status: number, owned: (number | undefined)[]][] = [
  ["cd a && terraform plan", 2, [2]],
  ["terraform init && terraform plan && echo done", 0, [0, 0]],
  ["terraform init && terraform plan", 1, [undefined, undefined]],
  ["make lint && terraform plan -detailed-exitcode", 2, [undefined]],
  ["terraform init; terraform plan;", 1, [undefined, 1]],
  ["terraform plan | tee log", 0, [undefined]],
  ["terraform plan || true", 0, [undefined]],
  ["true || terraform plan", 0, [undefined]],
  ["if terraform plan; then echo good; fi", 0, [undefined]],
  ["for d in a b; do terraform -chdir=$d plan; done", 0, [undefined, 0]],
  ["terraform apply &", 0, [undefined]],
];
for (const [line, status, owned] of statuses) {
  test(`knows whose the status ${status} of ${JSON.stringify(line)} is`, () => {
    assert.deepEqual(
      find(line, { status }).commands.map((each) => each.status),
      owned,
    );
  });
}

test("says which output may be missing, and whether a failure ends the line", () => {
  const { commands, stopsAtFailure } = find(
    "tofu init >/dev/null; tofu plan 2>&1 | tee x; tofu plan | tail || tofu get",
  );
  assert.deepEqual([commands.map((each) => each.uncertain), stopsAtFailure], [[true, undefined, true, true], false]);
  assert.ok(find("cd a; terraform plan && cd ../b && terraform plan | tee x").stopsAtFailure);
});

test("does not count on a command that a test may have passed over", () => {
  const uncertain = (text: string) => find(text).commands.map((each) => each.uncertain);
  assert.deepEqual(uncertain("test -f x && tofu plan; cd a && tofu plan"), [true, undefined]);
  assert.deepEqual(uncertain("for d in a gone; do (cd $d && tofu plan); done"), [undefined, true]);
  assert.deepEqual(uncertain("for d in a; do test -f x && continue; tofu plan; done"), [true]);
});

const others = [
  "",
  "cd terraform && ls",
  "git commit -m 'x; terraform apply'",
  "terraform-docs .",
  "command -v terraform",
  "sudo apt install terraform jq",
  "echo 'unclosed; terraform plan",
  "tfdoctor run -- terraform plan",
  "terraform plan 2>&1 | tfdoctor explain",
];
for (const line of others) {
  test(`leaves ${JSON.stringify(line)} alone`, () => assert.deepEqual(find(line).commands, []));
}
