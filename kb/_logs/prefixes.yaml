# What stands before a tool's own text on each line. To have a new prefix dropped, add to `dropped` its pattern, a clue
# and a sample that ends in `Error: No`. One that tells a level or a unit also needs a branch in `_peel_one`, in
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

# What starts a comment in a source file. It is dropped only when every line of a paste has it.
comment:
  before: '\s{0,16}'
  after: '(?= |$|[│╷╵])'
  patterns: ['#{1,2}', '--', '//', ';{1,2}']
  clues: ['#', '--', '//', ';']
  samples:
    - '# Error: No'
    - '-- Error: No'

# Any other words before `Error:` are tried as a prefix, unless they are like these: a provisioner's output, a plan,
# quoted code, a script.
not_a_prefix:
  patterns:
    - '.*(?:-exec\): | = |^\s*[-+~#] |^\s*\d+: |\becho |npm |Original $)'
  samples:
    - 'a_b.c (local-exec): '
    - '  + note = "'

# A time of day, perhaps with a date, or the job and step that `gh run view` puts first. It is dropped too.
time:
  patterns:
    - - ' {0,8}(?:(?:[^\t│]{1,100}\t){1,2}|Test\S+ )?\[?'
      - '(?:(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[-/]\w{2,3}[-/]\d{4}|[A-Z][a-z]{2} [ \d]?\d),?(?:UTC|[T _]))?'
      - '\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d| UTC| [AP]M)?\]?'
      - '(?: \d\d[OE]\+?|:| \w+\.go:\d+:)?(?:[ \t]|$)'
  samples:
    - '2024-03-04T09:12:01.1234567Z Error: No'
    - '[09:12:01] Error: No'

# A logger's level, in the one group that matches. In the first group, TRACE and DEBUG mark a debug line.
level:
  before: ' ?'
  after: '(?: |$)'
  patterns:
    - '\[(<<level_name>>)\]'
    - '(<<level_name>>)(?! CODE| \d)'
    - ' *(TRAC|DEBU|INFO|WARN|ERRO|FATA) ?\[[\d:TZ+-]+\]'
  clues: ['TRAC', 'DEBU', 'INFO', 'WARN', 'ERRO', 'FATA', 'STD']
  samples:
    - '[ERROR] No'
    - 'ERRO[0005] No'

# The stamp of a TF_LOG line. The group is its level.
tf_log:
  patterns:
    - '(?:[\d/-]{10}[T ])?\d\d:\d\d:\d\d[.\dZ+:-]{0,17} \[(TRACE|DEBUG|INFO|WARN|ERROR|ERR)\] *'
  clues: ['[TRACE]', '[DEBUG]', '[INFO]', '[WARN]', '[ERR']
  samples:
    - '2024-03-04T09:12:01.101Z [DEBUG] walking'

# A command for GitHub Actions or Azure Pipelines. The group that matches is its name.
ci_command:
  patterns:
    - '##\[(\w+)\]'
    - '::(error|warning|debug|group|endgroup|set-output)(?: [^:]{0,300})?::'
  clues: ['##[', '::']
  samples:
    - '##[error]No'
    - '::group::Run it'

# The start of a record of `key=value` pairs. The group is its level.
logfmt:
  patterns:
    - ' *(?:(?:time|ts|t|timestamp)=(?:"[^"]*"|\S+) +)?(?:level|lvl)=(\w+)'
  clues: ['level=', 'lvl=']
  samples:
    - 'time=09:12 level=error msg=No'

# Terragrunt from 0.67. The groups are the level, the unit and the engine.
terragrunt:
  patterns:
    - - '(?<![\dT:-])(?<!\d[-/]\d\d )\d\d:\d\d:\d\d\.\d{3} (?=[A-Z ]{6}(?: |$)|[A-Z]+$)'
      - '(TRACE|DEBUG|INFO|WARN|ERROR|STDOUT|STDERR) {0,3}(?:\[([^\]]+)\](?: (?!signal|exit)|$))?'
      - '(?:(?:\S*[/\\])?((?:terraform|tofu)[\w.-]*):(?: |$))?'
  clues: [' STD', ' INFO  ', ' ERROR ', ' WARN  ', ' DEBUG ', ' TRACE ']
  samples:
    - '09:12:01.101 STDOUT [db] tofu: No'

# Terragrunt up to 0.27, where the group is the unit. Up to 0.66 it logged as many programs do, and only its last words
# after a failure tell it from them.
old_terragrunt:
  patterns:
    - '\[terragrunt\] (?:\[([^\]]+)\] )?(?:[\d/]{10} [\d:]{8} ?)?'
    - '^ERRO\[\d{4}\] (?=exit status 1\s*$|1 error occurred:\s*$|Module \S+ has finished with an error: )'
  clues: ['[terragrunt]', 'ERRO[']
  samples:
    - '[terragrunt] [/srv/db] 2019/06/10 10:11:48 No'
    - 'ERRO[0005] exit status 1'

# After a TF_LOG stamp, the plugin that spoke. The groups are its name, and its own time and level.
plugin:
  patterns:
    - '((?:plugin|provider)[.:] ?terraform[\w.-]*):(?: |$)([\d/]{10} [\d:.]{8,15} )?(\[[A-Z]{3,5}\] )?'
  clues: ['plugin.terraform', 'provider.terraform', 'plugin: terraform']
  samples:
    - 'provider.terraform-provider-acme_v1.2.3: No'

# A level, written in full.
level_name:
  patterns: [TRACE, DEBUG, INFO, 'WARN(?:ING)?', ERROR, FATAL, STDOUT, STDERR]
  samples:
    - WARNING
