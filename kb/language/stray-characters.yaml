format: 1
title: A name or ID holds a line break, a space or quotes
overrides:
  - schema/value-not-converted
  - (aws|azure|google|kubernetes|helm|providers|network|backend)/.*
match:
  - message:
      - '\\[nr]'
      - '(?<![:\\])(?<!body: )(?<!server \()["''](?P<value>(?=[\w.:/@-]*[\d_-])[\w.:/@-]{4,200})(?P<ending>(\\{1,2}r)?\\{1,2}[nr])\\?["'']'
      - any:
          - invalid|not (a )?valid|malformed|expected|must |only |match|pars(e|ing)|illegal
          - not (allowed|supported)
          - not ?found|not exist|no such|NoSuch
          - (not|n.t|unable to) (be )?(find|found)
          - unknown
          - denied on resource project
  - message:
      - '(?P<ending>%0[AD])'
      - '/(?P<value>[\w.@-]{3,200})(%0D)?%0[AD][/?":]'
  - message:
      - '[''"] (does not exist|is invalid|is not|(was )?not found)'
      - '(^| )(?P<mark>[''"])(?P<value>(?=[\w.:/@-]*[\d_-])[\w.:/@-]{4,200})(?P<ending> )(?P=mark) (does not exist|is invalid|is not|(was )?not found)'
  - message:
      - '"\\"|/%22'
      - '(?<![:\\])("\\"|/%22)(?P<value>(?=[\w.:/@-]*[\d_-])[\w.:/@-]{4,200})(?P<quotes>\\""|%22[/?":])'
      - any:
          - invalid|not (a )?valid|malformed|expected|must |only |match|pars(e|ing)|illegal
          - not (allowed|supported)
          - not ?found|not exist|no such|NoSuch
          - (not|n.t|unable to) (be )?(find|found)
          - unknown
          - denied on resource project
unless:
  severity: warning
  kind: check|panic
  message:
    any:
      - ^(Invalid value for variable|Unsupported|Missing|Duplicate|Reference to|Cycle|Provider produced|Test assertion)
      - condition failed
      - 'for variable ''|dot index|\. in: \$\{|ATTR in: '
      - Error running command
      - provisioner error
      - Did you mean
      - External Program
      - ignore_changes|depends_on|cty\.|\bTXT\b
causes:
  - id: white-space
    when: {ending: .+}
    confidence: likely
    title: The value `{value}` has a line break or space at its end
    explanation: >-
      `file()`, heredocs, `echo` and command output all keep their last newline, and a file saved on Windows adds a
      carriage return. It is sent as part of the value.
    fixes:
      - description: Wrap the expression in `trimspace()`, or store the value without it, as `printf '%s'` does.
    examples:
      - log: |
          Error: "10.0.1.0/24\n" is not a valid CIDR block: invalid CIDR address: 10.0.1.0/24
        says: ['trimspace']
      - log: |
          Error: 400 Client Error: Bad Request for url: https://management.azure.com/subscriptions/0000/resourcegroups/shop/providers/Microsoft.ServiceFabric/clusters/shop-01%0D?api-version=2020-03-01
      - log: |
          Error: "10.0.1.0/24 " is not a valid CIDR block: invalid CIDR address: 10.0.1.0/24
  - id: quotes
    when: {quotes: .+}
    confidence: likely
    title: The value `{value}` has quotation marks inside it
    explanation: >-
      They were passed along as text: by `{tool} output` without -raw, `jq` without -r, `jsonencode()` of a string, or
      quotes typed into a CI variable or .env file.
    fixes:
      - description: Remove them where the value is produced, or strip them with `trim(VALUE, "\"")`.
    examples:
      - log: |
          Error: "\"10.0.1.0/24\"" is not a valid CIDR block: invalid CIDR address: "10.0.1.0/24"
references:
  - https://opentofu.org/docs/language/functions/trimspace/
  - https://opentofu.org/docs/language/functions/chomp/
examples:
  - log: |
      Error: reading user: unexpected status 404: {"message":"user-not-found\n"}
    cause: null
