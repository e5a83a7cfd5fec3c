format: 1
title: A merge conflict was left in the file
match:
  hcl.error: .+
causes:
  - id: unresolved
    when:
      syntax.fault: conflict-marker
    confidence: confirmed
    title: '{file|The file} still holds git conflict markers, at line {syntax.line}'
    explanation: >-
      A merge or rebase stopped here, and both versions are still in the file between `<<<<<<<` and `>>>>>>>`.
      Other syntax errors in it are only echoes.
    fixes:
      - description: Keep the lines that you want and delete the three marker lines. Then look for more conflicts.
        commands:
          - git grep -nE '^(<<<<<<<|>>>>>>>) '
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
            <<<<<<< HEAD
              input = 1
            =======
              input = 2
            >>>>>>> retry-limit
            }
        line: 2
      - log: |
          Error: Argument or block definition required

            on main.tf line 2, in resource "terraform_data" "job":
             2: <<<<<<< HEAD

          An argument or block definition is required here.
references:
  - https://man7.org/linux/man-pages/man7/gitmergeconflicts.7.html
