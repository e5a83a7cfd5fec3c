# What stands before a tool's own text on each line. To have a new prefix dropped, add to `dropped` its pattern, a clue
# and a sample that ends in `Error: No`. Times, levels and Terragrunt's prefixes are in
# tfdoctor/logs/cleanup/prefixes.py.
# docs/architecture.md describes the keys.

# Quote marks of email and Markdown, code fences, and the name that PowerShell puts before standard error.
dropped:
  before: ' {0,8}'
  patterns:
    - '>(?: |$|(?=[>│╷╵E]))'
    - '`{3}\w*$'
    - '`+(?=\s*(?:[│╷╵|*]|Error|$))'
    - '</?(?:pre|code)>'
    - '(?:terraform|tofu)(?:\.exe)? : (?=[│╷E]|$)'
  clues: ['>', '`', ' : ']
  samples:
    - '> Error: No'
    - '`Error: No'
    - '<pre>Error: No'
    - 'terraform.exe : Error: No'

# Any other words before `Error:` are tried as a prefix, unless they are like these: a provisioner's output, a plan,
# quoted code, a script.
not_a_prefix:
  patterns:
    - '.*(?:-exec\): | = |^\s*[-+~#] |^\s*\d+: |\becho |npm |Original $)'
  samples:
    - 'a_b.c (local-exec): '
    - '  + note = "'
