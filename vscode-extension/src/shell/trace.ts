// Follows a command line as its shell would, to learn which commands it runs and in which folders.
import { homedir } from "node:os";
import { folderNamed, matching } from "./paths";
import { type Dialect, expand, type Statement, statements, unquote } from "./syntax";

/** A simple command that the line runs. One in a loop over a known list appears once for each turn. */
export interface Traced {
  /** Without quotes. A variable whose value is not on the line is left as typed. */
  words: string[];
  /** Undefined after a `cd` that cannot be followed, such as `cd $D`. */
  cwd: string | undefined;
  /** The operator that joins it to the command before. */
  joinedBy: string;
  redirected: boolean;
  /** It comes after a condition, in a loop of unknown length, or in the background, so it may not have run. */
  conditional: boolean;
  /** It only changes the folder or sets a variable. */
  isSetup: boolean;
}

/** An object, so that two commands can be seen to share a folder whose path is not known. */
interface Folder {
  path: string | undefined;
}

interface Scope {
  folder: Folder;
  previous: Folder;
  pushed: Folder[];
  variables: Map<string, string | undefined>;
}

const MOST_COMMANDS = 1000;
const CHANGE_FOLDER = /^(cd|chdir|sl|set-location|pushd|push-location)$/i;
const CONDITION = /^(if|elif|else|while|until|case|switch|and|or|not|break|continue|!|%|foreach-object)$/i;
const PUNCTUATION = /^(do|done|then|fi|esac|begin|end|[{}])$/;
const ASSIGNMENT = /^(?:export |set (?:-\w+ )*(?=\w+ )|\$(?:env:)?)?(\w+)(?: ?= ?| )(.*)$/is;

/** `finalFolder` is where the shell stood afterwards, if known. It tells where the last `cd` went. */
export function trace(line: string, dialect: Dialect, startingFolder: string, finalFolder?: string): Traced[] {
  const tracer = new Tracer(dialect, startingFolder);
  tracer.follow(statements(line, dialect));
  tracer.scope.folder.path ??= finalFolder;
  return tracer.commands.map(({ folder, ...command }) => ({ ...command, cwd: folder.path }));
}

class Tracer {
  readonly commands: (Omit<Traced, "cwd"> & { folder: Folder })[] = [];
  scope: Scope;
  /** The scopes that the subshells now open will return to. */
  private readonly outer: Scope[] = [];
  private operator = ";";
  private conditional = false;

  constructor(
    private readonly dialect: Dialect,
    start: string,
  ) {
    const variables = new Map([["HOME", homedir()]]);
    this.scope = { folder: { path: start }, previous: { path: undefined }, pushed: [], variables };
  }

  follow(list: Statement[]): void {
    for (let at = 0; at < list.length && this.commands.length < MOST_COMMANDS; at++) {
      const statement = list[at] as Statement;
      const [first = ""] = statement.words;
      if (/^(for|foreach)$/i.test(first)) at = this.loop(list, at);
      else if (first === "(") this.enterSubshell();
      else if (first === ")") this.scope = this.outer.pop() ?? this.scope;
      else if (CONDITION.test(first)) this.conditional = true;
      else if (!PUNCTUATION.test(first)) this.run(statement);
      this.operator = list[at]?.operator || this.operator;
      this.conditional ||= this.operator === "||" || this.operator === "&";
    }
  }

  private enterSubshell(): void {
    if (this.dialect !== "posix") return;
    this.outer.push(this.scope);
    this.scope = { ...this.scope, pushed: [...this.scope.pushed], variables: new Map(this.scope.variables) };
  }

  /** Follows the body of the loop that starts at `start` once for each value. Returns where the loop ends. */
  private loop(list: Statement[], start: number): number {
    const posix = this.dialect === "posix";
    // PowerShell has its header in brackets: foreach ($d in 'a', 'b') { … }
    const header = posix ? list[start]?.words.slice(1) : list[start + 2]?.words.flatMap((word) => word.split(","));
    const [name = "", keyword, ...items] = (header ?? []).filter(Boolean);
    const [opens, closes] = posix ? [/^(for|while|until|if|begin|switch)$/, /^(done|fi|end)$/] : [/^\{$/, /^\}$/];
    const body = posix ? start : list.findIndex(({ words }, at) => at > start && words[0] === "{");
    if (body < 0) return start;
    let end = body + 1;
    for (let depth = 1; end < list.length; end++) {
      const first = list[end]?.words[0] ?? "";
      depth += Number(opens.test(first)) - Number(closes.test(first));
      if (!depth) break;
    }

    const values = keyword === "in" ? this.loopValues(items) : undefined;
    this.conditional ||= !values;
    const firstTraced = this.commands.length;
    for (const value of values ?? [undefined]) {
      this.scope.variables.set(name.replace(/^\$/, ""), value);
      this.follow(list.slice(body + 1, end));
      this.operator = ";";
    }
    if (!values) this.scope.folder = { ...this.scope.folder };
    if (list[end]?.redirected) for (const command of this.commands.slice(firstTraced)) command.redirected = true;
    return end;
  }

  /** Undefined if only the shell knows them, as with `$(ls)` or PowerShell's `Get-ChildItem`. */
  private loopValues(items: string[]): string[] | undefined {
    const lists = items.map((item) => {
      if (this.dialect === "powershell") return /^["']/.test(item) ? this.expand(item) : undefined;
      if (/[?[{$`]/.test(item)) return undefined;
      return item.includes("*") ? matching(unquote(item, "posix"), this.scope.folder.path) : this.expand(item);
    });
    return lists.length && lists.every((list) => list !== undefined) ? lists.flat() : undefined;
  }

  private run({ words: typed, redirected, operator }: Statement): void {
    const words = typed.map((word) => this.expand(word) ?? unquote(word, this.dialect));
    const isSetup = this.changeFolder(typed) || this.assign(typed);
    const [joinedBy, conditional] = [this.operator, this.conditional || operator === "&"];
    this.commands.push({ words, folder: this.scope.folder, joinedBy, redirected, conditional, isSetup });
  }

  /** Says whether the command was one that changes the folder. */
  private changeFolder([program = "", ...rest]: string[]): boolean {
    const scope = this.scope;
    const from = scope.folder;
    if (/^(popd|pop-location)$/i.test(program)) scope.folder = scope.pushed.pop() ?? { path: undefined };
    else if (CHANGE_FOLDER.test(program)) {
      const name = this.expand(rest.find((word) => !/^-./.test(word)) ?? "~");
      if (/^push/i.test(program)) scope.pushed.push(from);
      scope.folder = name === "-" ? scope.previous : { path: folderNamed(name, from.path) };
    } else return false;
    scope.previous = from;
    return true;
  }

  /** For `D=x`, `export D=x`, fish's `set D x` and PowerShell's `$D = "x"`. Says whether it was one of those. */
  private assign(words: string[]): boolean {
    const [first = ""] = words;
    const assigns = /^(export|set)$|^\$/.test(first) || (words.length === 1 && first.includes("="));
    const found = assigns && ASSIGNMENT.exec(words.join(" "));
    if (!found) return false;
    const [, name = "", value = ""] = found;
    // Without quotes, PowerShell takes the value for a command to run.
    const isCommand = this.dialect === "powershell" && !/^["']/.test(value);
    this.scope.variables.set(name, isCommand ? undefined : this.expand(value));
    return !isCommand;
  }

  private expand(word: string): string | undefined {
    return expand(word, this.dialect, (name) =>
      name === "PWD" ? this.scope.folder.path : this.scope.variables.get(name),
    );
  }
}
