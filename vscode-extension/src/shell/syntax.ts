// Splits a command line of bash, zsh, fish or PowerShell into simple commands. Nothing here is ever run.

export type Dialect = "posix" | "powershell";

/** A simple command, or a keyword or bracket on its own. */
export interface Statement {
  /** As typed, with their quotes, and without redirections. */
  words: string[];
  /** The operator after it, such as `&&` or `|`. Empty if there is none. */
  operator: string;
  /** Its standard output goes to a file. */
  redirected: boolean;
}

const OPERATOR = /&&|\|\||\|&?|[;\n&]/y;
const REDIRECTION = /([\d*&]?)(>>?|<+)(&[\d-])?[ \t]*/y;
/** Words that a command may follow with no operator between. */
const KEYWORD = /^(do|then|else|elif|if|while|until|and|or|not|begin|!|\{)$/;

/** `if a; then b 2>&1; fi` gives the statements `if`, `a`, `then`, `b` and `fi`. */
export function statements(line: string, dialect: Dialect): Statement[] {
  const text = line.replace(dialect === "posix" ? /\\\r?\n/g : /`\r?\n/g, " ");
  const brackets = dialect === "posix" ? "()" : "(){}";
  const found: Statement[] = [];
  let open: Statement | undefined;
  const start = (): Statement => {
    found.push({ words: [], operator: "", redirected: false });
    return found.at(-1) as Statement;
  };

  for (let at = 0; at < text.length;) {
    const character = text.charAt(at);
    const redirection = matchAt(REDIRECTION, text, at);
    const operator = matchAt(OPERATOR, text, at)?.[0];
    if (redirection) {
      const [whole, stream, arrow, duplicate] = redirection;
      const target = open ?? found.at(-1);
      if (target && arrow?.startsWith(">") && stream !== "2" && !duplicate) target.redirected = true;
      at = duplicate ? at + whole.length : wordEnd(text, at + whole.length, dialect);
    } else if (operator) {
      // Before a command, PowerShell's `&` only says to call it.
      const last = open ?? (operator === "&" && dialect === "powershell" ? undefined : found.at(-1));
      if (last) last.operator ||= operator;
      open = undefined;
      at += operator.length;
    } else if (/\s/.test(character)) {
      at++;
    } else if (character === "#") {
      at = (text + "\n").indexOf("\n", at);
    } else if (brackets.includes(character)) {
      start().words.push(character);
      open = undefined;
      at++;
    } else {
      const word = text.slice(at, wordEnd(text, at, dialect));
      open ??= start();
      open.words.push(word);
      if (open.words.length === 1 && KEYWORD.test(word)) open = undefined;
      at += word.length;
    }
  }
  return found;
}

/** A word without its quotes, and with its variables filled in. Undefined if it needs one that is not known. */
export function expand(word: string, dialect: Dialect, variable: (name: string) => string | undefined) {
  let known = true;
  const text = unquote(word, dialect, (reference) => {
    const name = /^\$\{?(?:env:)?(\w+)\}?$/i.exec(reference)?.[1];
    const value = name && variable(name);
    known &&= value !== undefined;
    return value ?? "";
  });
  return known ? text : undefined;
}

/** A word without its quotes. `fill` gives the text for each `$name`, `${name}` or start of a substitution. */
export function unquote(word: string, dialect: Dialect, fill = (reference: string) => reference): string {
  const escape = dialect === "posix" ? "\\" : "`";
  let quote = "";
  let text = "";
  for (let at = 0; at < word.length; at++) {
    const character = word.charAt(at);
    // Inside double quotes, a POSIX shell keeps a backslash that comes before an ordinary character.
    const escapes = !quote || dialect === "powershell" || /["$`\\]/.test(word.charAt(at + 1));
    const reference = matchAt(/\$(?:\{[^}]*\}|(?:env:)?\w+|[('@*?])|`/iy, word, at)?.[0];
    if (character === quote) quote = "";
    else if (quote === "'") text += character;
    else if (character === escape && escapes) text += word.charAt(++at);
    else if (!quote && `"'`.includes(character)) quote = character;
    else if (reference) {
      text += fill(reference);
      at += reference.length - 1;
    } else text += character;
  }
  return text;
}

/** Where the word that starts at `from` ends. Quotes and `$(…)` hold spaces and operators. */
function wordEnd(text: string, from: number, dialect: Dialect): number {
  const [escape, quotes, ends] = dialect === "posix" ? ["\\", "\"'`", /[\s;|&<>()]/] : ["`", "\"'", /[\s;|&<>(){}]/];
  const closers: string[] = [];
  for (let at = from; at < text.length; at++) {
    const character = text.charAt(at);
    const closer = closers.at(-1);
    if (character === closer) closers.pop();
    else if (closer === "'") continue;
    else if (character === escape) at++;
    else if (text.startsWith("$(", at) || text.startsWith("${", at)) closers.push(text[++at] === "(" ? ")" : "}");
    else if (closer === ")" && character === "(") closers.push(")");
    else if (closer !== '"' && quotes.includes(character)) closers.push(character);
    else if (!closer && ends.test(character)) return at;
  }
  return text.length;
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}
