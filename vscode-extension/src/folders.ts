// Decides which folder a command is about.
import * as path from "node:path";
import * as vscode from "vscode";
import type { Choice, Log, Server } from "./server";

const DOWNLOADS = "**/{.terraform,.terragrunt-cache,node_modules}/**";

/** The answer to `tfdoctor.findFolder`. */
interface FolderSearch {
  folder: string | null;
  choices: Choice[];
}

const DESCRIPTIONS = { fits: "fits the log", root: "", module: "a module that another folder calls" };

/** Where Terraform ran: as the log shows, or else as the user says. `origin` is the file that the log came from. */
export async function runFolder(server: Server, log: Log, origin?: vscode.Uri): Promise<string | undefined> {
  const near = origin?.scheme === "file" ? path.dirname(origin.fsPath) : undefined;
  const { folder, choices } = await server.execute<FolderSearch>("tfdoctor.findFolder", { ...log, near });
  if (folder) return folder;
  if (choices.length) return askWhere(choices);
  return vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? activeFolder() ?? process.cwd();
}

/** Undefined if the user cancels. */
export function askWhere(choices: Choice[]): Promise<string | undefined> {
  const items = Object.entries(DESCRIPTIONS).flatMap(([kind, description]) =>
    quickPickItems(
      choices.filter((each) => each.kind === kind).map((each) => each.folder),
      description,
    ),
  );
  return pick(items, "In which folder did Terraform run?");
}

export async function initialisedFolders(): Promise<string[]> {
  const files = await vscode.workspace.findFiles("**/.terraform.lock.hcl", DOWNLOADS, 10_000);
  return files.map((file) => path.dirname(file.fsPath)).sort();
}

/** Asks only if there is a choice. Undefined if the user cancels. */
export async function choose(folders: string[], question: string): Promise<string | undefined> {
  return folders.length === 1 ? folders[0] : pick(quickPickItems(folders), question);
}

async function pick(items: ReturnType<typeof quickPickItems>, placeHolder: string): Promise<string | undefined> {
  // The question can come a moment after the command, and must not vanish because something else takes the focus.
  return (await vscode.window.showQuickPick(items, { placeHolder, ignoreFocusOut: true }))?.folder;
}

/** The folder of the file being edited comes first. */
function quickPickItems(folders: string[], description = "") {
  const active = activeFolder();
  return folders
    .toSorted((a, b) => Number(b === active) - Number(a === active))
    .map((folder) => ({ folder, description, label: vscode.workspace.asRelativePath(folder) }));
}

function activeFolder(): string | undefined {
  const uri = vscode.window.activeTextEditor?.document.uri;
  return uri?.scheme === "file" ? path.dirname(uri.fsPath) : undefined;
}
