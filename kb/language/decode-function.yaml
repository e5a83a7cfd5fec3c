format: 1
title: jsondecode(), yamldecode() or another decoder rejects its input
match:
  - message: Call to function "(?P<function>(json|yaml|csv|base64)decode)" failed
  - message: contents of .{1,200} are not valid UTF-8
unmarked: true
causes:
  - id: binary
    when: {message: not valid UTF-8}
    confidence: confirmed
    title: The data is not UTF-8 text, and strings cannot hold anything else
    explanation: It is binary, such as a zip or a certificate bundle, or text saved as UTF-16.
    fixes:
      - description: >-
          Replace `base64sha256(file(PATH))` with `filebase64sha256(PATH)`, and `base64encode(file(PATH))` with
          `filebase64(PATH)`. Only Terraform 0.11 let `file()` read binary data.
        when: {source: '(base64\w+|md5|sha\d+)\(file\('}
      - description: >-
          Keep binary data encoded: use `filebase64()` or `filebase64sha256()` and an argument that takes base64. Save
          text as UTF-8.
      - description: The line is in a downloaded module that was written for Terraform 0.11. Upgrade the module.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Error in function call

            on main.tf line 1, in locals:
             1: locals { s = base64decode("/w==") }
              ├────────────────
              │ while calling base64decode(str)

          Call to function "base64decode" failed: the result of decoding the provided
          string is not valid UTF-8.
      - log: |
          Error: Error in function call

          Call to function "file" failed: contents of "app.zip" are not valid UTF-8; use the filebase64 function to obtain the Base64 encoded contents
  - id: empty
    when: {message: 'failed: (EOF|missing start of document|missing header line)'}
    confidence: confirmed
    title: '{function}() was given an empty string'
    explanation: The file, secret or variable that feeds it is empty or not set.
    fixes:
      - description: Fill it, or allow for that with `try({function}(...), {})`.
    examples:
      - log: |
          Error: Error in function call

            on main.tf line 1, in locals:
             1: locals { s = jsondecode("") }
              ├────────────────
              │ while calling jsondecode(str)

          Call to function "jsondecode" failed: EOF.
  - id: byte-order-mark
    when: {message: invalid character '(ï|\\ufeff)'}
    confidence: confirmed
    title: The text starts with a byte order mark
    explanation: Windows editors and PowerShell put one at the start of UTF-8 files.
    fixes:
      - description: Save the file as UTF-8 without a BOM, or strip it with `trimprefix(..., "\ufeff")`.
    examples:
      - log: |
          Error: Error in function call

            on main.tf line 7, in locals:
             7:   settings = jsondecode(file("app.json"))

          Call to function "jsondecode" failed: invalid character 'ï' looking for
          beginning of value.
  - id: several-documents
    when: {message: unexpected extra content after value}
    confidence: confirmed
    title: yamldecode() reads one document, and this text holds several
    explanation: Kubernetes manifests are often joined with `---` lines.
    fixes:
      - description: 'Split them first: `[for text in split("\n---\n", file(...)) : yamldecode(text)]`.'
    examples:
      - log: |
          Error: Error in function call

            on main.tf line 7, in locals:
             7:   crds = yamldecode(file("crds.yaml"))

          Call to function "yamldecode" failed: on line 12, column 1: unexpected extra
          content after value.
  - id: not-base64
    when:
      message: failed to decode base64 data
    confidence: confirmed
    title: The text is not standard base64
    explanation: >-
      It is often plain text already, because the provider decoded it. The URL-safe alphabet and missing `=` padding
      are refused too.
    fixes:
      - description: Drop the call if the value is already decoded; otherwise correct its encoding.
    examples:
      - log: |
          Error: Error in function call

            on main.tf line 2, in output "a":
             2:  value = base64decode("a b")
              ├────────────────
              │ while calling base64decode(str)

          Call to function "base64decode" failed: failed to decode base64 data "a b".
  - id: not-json
    when:
      message: '"jsondecode" failed: invalid character ''[A-Za-z]'' looking for beginning of value'
    confidence: likely
    title: jsondecode() was given a bare word where JSON needs a value
    explanation: >-
      Plain text, a file path and Python's `None` or `True` are not valid JSON. Strings need double quotes, and the
      keywords are `null`, `true` and `false`.
    fixes:
      - description: >-
          Pass JSON text, such as `file(PATH)`, and use `null` or `"{}"` as a fallback. If the value is already plain
          text, drop the call.
    examples:
      - log: |
          Error: Error in function call

            on main.tf line 4, in locals:
             4:   limits = jsondecode("True")

          Call to function "jsondecode" failed: invalid character 'T' looking for
          beginning of value.
  - id: malformed
    confidence: likely
    title: The text given to {function}() is not valid in that format
    explanation: >-
      Any line number in the message counts within that text, not in the .tf file. Usual faults are a path passed
      instead of `file(path)`, a trailing comma or comment in JSON, and a value that a template inserted without quoting
      or indenting.
    fixes:
      - description: >-
          Print the text in the console and correct it. In a template, insert values with `jsonencode()`.
        commands:
          - '{tool} console'
    examples:
      - log: |
          Error: Error in function call

            on main.tf line 1, in locals:
             1: locals { s = jsondecode("{a:1}") }
              ├────────────────
              │ while calling jsondecode(str)

          Call to function "jsondecode" failed: invalid character 'a'.
      - log: |
          Error: Error in function call

            on main.tf line 1, in locals:
             1: locals { s = yamldecode("a: b: c") }
              ├────────────────
              │ while calling yamldecode(src)

          Call to function "yamldecode" failed: mapping values are not allowed in this
          context.
      - log: |
          Error: Error in function call

            on main.tf line 1, in locals:
             1: locals { s = csvdecode("a,b\n1") }
              ├────────────────
              │ while calling csvdecode(str)

          Call to function "csvdecode" failed: CSV parse error on line 2: wrong number
          of fields.
references:
  - https://opentofu.org/docs/language/functions/jsondecode/
  - https://opentofu.org/docs/language/functions/yamldecode/
  - https://opentofu.org/docs/language/functions/csvdecode/
  - https://opentofu.org/docs/language/functions/base64decode/
