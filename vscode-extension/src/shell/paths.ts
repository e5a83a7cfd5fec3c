// What a shell makes of the paths on a command line.
import * as fs from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";

export function expandHome(file: string): string {
  return file.replace(/^~(?=$|[\\/])/, () => homedir());
}

/** The folder that `name` means in `cwd`. Undefined if there is none, or it depends on a `cwd` that is not known. */
export function folderNamed(name: string | undefined, cwd: string | undefined): string | undefined {
  const given = name && expandHome(name);
  if (!given || !(cwd || path.isAbsolute(given))) return undefined;
  const folder = path.resolve(cwd ?? "", given);
  try {
    return fs.statSync(folder).isDirectory() ? folder : undefined;
  } catch {
    return undefined;
  }
}

/** What a pattern such as `envs/*` matches in `cwd`. Undefined if nothing does, or the order depends on the locale. */
export function matching(pattern: string, cwd: string | undefined): string[] | undefined {
  const parts = /^([^*]*\/)?([\w.-]*)\*(\/?)$/.exec(pattern);
  const [, parent = "", start = "", slash = ""] = parts ?? [];
  const folder = parts && folderNamed(parent || ".", cwd);
  if (!folder) return undefined;
  let names: string[];
  try {
    names = fs.readdirSync(folder).filter((name) => name.startsWith(start) && !name.startsWith("."));
  } catch {
    return undefined;
  }
  const found = names.filter((name) => !slash || folderNamed(name, folder)).map((name) => parent + name + slash);
  const inBytes = found.toSorted();
  const asWords = found.toSorted(new Intl.Collator("en", { ignorePunctuation: true }).compare);
  return found.length && inBytes.every((name, at) => name === asWords[at]) ? inBytes : undefined;
}
