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
