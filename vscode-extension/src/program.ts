// Finds the tfdoctor program, or installs the bundled wheel into a private environment.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { expandHome } from "./shell/paths";

const WINDOWS = process.platform === "win32";
const PYTHONS = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];

export class Program {
  private readonly environment: string;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.environment = path.join(context.globalStorageUri.fsPath, "server");
  }

  /** By setting, then on PATH, then the private copy if it came from this release's wheel. */
  find(): string | undefined {
    const chosen = setting("path");
    if (!chosen) return onPath("tfdoctor") ?? this.installed();
    const found = locate(chosen);
    if (!found) throw new Error(`The setting tfdoctor.path names ${chosen}, which is not a program.`);
    return found;
  }

  async install(): Promise<void> {
    const python = await this.findPython();
    const storage = path.dirname(this.environment);
    fs.mkdirSync(storage, { recursive: true });
    await this.run(python, ["-I", "-m", "venv", "--clear", this.environment], storage);
    await this.run(this.script("python"), ["-I", "-m", "pip", "install", "--no-input", this.wheel()], storage);
    fs.writeFileSync(this.stamp(), "");
  }

  /** Runs without a shell and logs the output. A failure throws with the program's last words. */
  async run(program: string, args: string[], cwd: string): Promise<string> {
    this.log.info([program, ...args].join(" "));
    try {
      const { stdout, stderr } = await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 26 });
      this.log.info(stdout + stderr);
      return (stdout || stderr).trim();
    } catch (error) {
      const { stdout = "", stderr = "", message } = error as Error & { stdout?: string; stderr?: string };
      this.log.error(stdout + message);
      throw new Error((stderr.trim() || stdout.trim() || message).replace(/\s+/g, " ").slice(-500), { cause: error });
    }
  }

  private async findPython(): Promise<string> {
    const chosen = setting("pythonPath");
    for (const python of chosen ? [locate(chosen)] : PYTHONS.map(onPath)) {
      if (!python) continue;
      const probe = promisify(execFile)(python, ["-I", "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]);
      if (await probe.catch(() => false)) return python;
    }
    throw new Error(
      `Python 3.11 or newer was not found${chosen ? ` at ${chosen}` : " on PATH"}. Install it from python.org or ` +
        "with your package manager, or set tfdoctor.pythonPath, then run “tfdoctor: Install the Bundled Server”.",
    );
  }

  private installed(): string | undefined {
    // The script outlives the Python that it was made with, so both are checked.
    const whole = isProgram(this.script("python")) && isProgram(this.script("tfdoctor"));
    return whole && fs.existsSync(this.stamp()) ? this.script("tfdoctor") : undefined;
  }

  private script(name: string): string {
    return path.join(this.environment, WINDOWS ? `Scripts/${name}.exe` : `bin/${name}`);
  }

  private stamp(): string {
    return path.join(this.environment, createHash("sha256").update(fs.readFileSync(this.wheel())).digest("hex"));
  }

  private wheel(): string {
    const folder = this.context.asAbsolutePath("dist");
    const name = fs.readdirSync(folder).find((file) => file.endsWith(".whl"));
    if (!name) throw new Error("This build of the extension holds no server. Build it with npm run package.");
    return path.join(folder, name);
  }
}

/** In Restricted Mode only the user's own value counts, and it may not point into the workspace. */
function setting(name: string): string {
  const configuration = vscode.workspace.getConfiguration("tfdoctor");
  const value = expandHome(String(configuration.get(name) ?? "").trim());
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  if (path.isAbsolute(value) || !/[\\/]/.test(value)) return value;
  return folder && vscode.workspace.isTrusted ? path.resolve(folder, value.replace(/^\$\{workspaceFolder\}/, ".")) : "";
}

function locate(program: string): string | undefined {
  return path.isAbsolute(program) ? [program, `${program}.exe`].find(isProgram) : onPath(program);
}

/** Relative entries of PATH are skipped, because they would let an opened folder supply the program. */
function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return folders.map((folder) => locate(path.join(folder, name))).find(Boolean);
}

function isProgram(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}
