# How providers and their SDKs word errors, requests and replies.
# docs/architecture.md describes the keys.

# What a provider was doing when it failed.
changing:
  after: ing
  patterns: [creat, updat, delet, read, modify, wait, launch, retriev, putt, attach, detach, add, remov, sett, import,
    authoriz, revok, build, apply, '(?:dis)?associat', '(?:de)?register', enabl, disabl, describ, tagg, destroy,
    allocat, releas, request, defin]
  samples:
    - creating

# How providers and their SDKs start an error. It counts at the top of a paste, or in a run known to be Terraform's.
error_start:
  before: '\s*'
  patterns:
    - 'Error <<changing>> \w.{0,300}: '
    - 'error configuring Terraform'
    - '(?:error )?(?:<<changing>>|getting|listing)(?: for)? [A-Z][\w /]{1,80}(?: \(.{1,300}\).{0,60}: |: [A-Z]\w+: )'
    - 'operation error [\w ]{1,60}: \w+, '
    - 'googleapi: Error \d'
    - '[\w.]+#\w+: Failure '
    - '(?:local-exec|remote-exec|file) provisioner error'
    - 'Error running command ''.{0,3000}'': exit status \d'
    - '(?:error )?\w+ing [A-Z].{0,300}(?:operation error [\w ]{1,60}: \w+, |: googleapi: Error \d|Original Error: )'
  # Each verb is spelt out, since a bare `ing ` is in the heading of every plan and this pattern is slow to compile.
  clues: ['rror ', 'Original Error', 'Failure ', 'provisioner error', getting, listing, creating, updating, deleting,
    reading, modifying, waiting, launching, retrieving, putting, attaching, detaching, adding, removing, setting,
    importing, authorizing, revoking, building, applying, associating, registering, enabling, disabling, describing,
    tagging, destroying, allocating, releasing, requesting, defining]
  samples:
    - 'Error creating queue: refused'
    - 'googleapi: Error 403: no'
    - 'operation error SQS: CreateQueue, https response error'

# The last line of an error from the first AWS SDK.
error_end:
  patterns: ['\s*status code: \d+, request id']
  clues: ['status code: ']
  samples:
    - "\tstatus code: 403, request id: 1"

# The end of a paragraph after which an `Error:` line is part of the detail.
quotes_an_error:
  patterns:
    - '.*(?:providing credentials\.|role ARN is not valid|Output:)$'
  clues: ['credentials.', 'valid', 'Output:']
  samples:
    - 'for more information about providing credentials.'

# A debug line that announces another attempt.
retry:
  ignore_case: true
  patterns:
    - '\bretrying\b'
    - 'failed, (?:attempt \d+/|will retry)'
    - '(?<!un)(?<!non-)(?<!not )\bretryable error'
  clues: ['etrying', 'failed, ', 'etryable']
  samples:
    - 'Send Request q/Make failed, attempt 2/25'

# The group is an HTTP reply's status.
reply_status:
  patterns:
    - '(?:^HTTP/[\d.]+ |Response Code: |status_code="?)([1-5]\d\d)\b'
  clues: ['HTTP/', 'Response Code', 'status_code=']
  samples:
    - 'HTTP/1.1 503 Busy'
    - 'http.status_code=403'

# The one group that matches names the request.
request:
  patterns:
    - 'DEBUG: (?:Request|Response) (\S+) Details'
    - 'Request URL: (\w+ \S+)'
    - '^([A-Z]{3,7} \S+) HTTP/'
    - 'Response for (\S+?):?$'
  clues: [' Details', 'Request URL', ' HTTP/', 'Response for']
  samples:
    - 'DEBUG: Response q/Make Details:'
    - 'GET /v1/queues HTTP/1.1'

# A request that got no reply. The first or second group names it, and the third is the reason.
no_reply:
  patterns:
    - '(?:Send Request (\S+) failed, [^,]*, error|\b([A-Z]{3,7} \S+) request failed:) (.*)'
  clues: ['Send Request', 'request failed: ']
  samples:
    - 'GET https://api.example.com/a request failed: timeout'

# The groups are the request and its status.
retried_request:
  patterns:
    - '\b([A-Z]{3,7} \S+) \(status: ([45]\d\d)\)'
  clues: ['(status: ']
  samples:
    - 'GET https://api.example.com/a (status: 503): retrying in 1s'

# The group is a reply's body.
unquoted_body:
  patterns:
    - '(?:http\.response\.body|tf_http_res_body)=(?!\")(.*?)(?: [@a-z_.]+=|$)'
  samples:
    - 'http.response.body={} rpc.method=Make'

# The fields of a structured debug line that hold a reply's body.
body_field:
  texts: ['http.response.body', 'tf_http_res_body']

# Those that name the service.
service_field:
  texts: ['rpc.service', 'aws.service']

# Those that name the operation.
operation_field:
  texts: ['rpc.method', 'aws.operation']

# Older SDKs log a body as a message of its own, after this.
sdk_label:
  patterns: ['^\[aws-sdk-go\]']
  clues: ['[aws-sdk-go]']
  samples:
    - '[aws-sdk-go] {}'

# Or under one of these headings.
reply_part:
  texts: ['Response Body', 'Response Headers']

# The start of a message that is no part of the reply before it.
new_message:
  texts: ['HTTP Re', '[DEBUG]', 'retrying']

# The plugin SDK waits for an object. The group is the state that it waits for.
poll:
  patterns:
    - 'Waiting \S+ before next try'
    - 'Waiting for state to become: (\[[^\]]*\])'
  clues: ['Waiting ']
  samples:
    - 'Waiting for state to become: [up]'
    - 'Waiting 3s before next try'

# A request failed on its way, so that a log which stops here was still trying.
unanswered:
  patterns:
    - '(?:\[ERR\] )?[A-Z]{3,7} \S+ request failed: '
  clues: [' request failed: ']
  samples:
    - '[ERR] GET https://api.example.com/a request failed: timeout'

# A request succeeded, which ends a loop of retries.
answered:
  texts: [' 200 OK', 'status_code=20', 'Response Code: 20']

# How a message that was pasted alone starts when it is a service's reply, less the SDK's words: with a status,
bare_status:
  patterns: ['Error [45]\d\d: ']
  clues: ['Error ']
  samples:
    - 'Error 400: Invalid request'

# or with an error code. Those that end in `Error` are mostly exceptions of Python or JavaScript.
bare_code:
  patterns:
    - '[A-Z][A-Za-z\d]{0,40}[a-z\d]\.?[A-Z][\w.]{2,60}(?<!Error): '
    - '(?:Validation|Authorization|BucketRegion)Error: '
  clues: [': ']
  samples:
    - 'MalformedPolicyDocument: Syntax errors in policy.'
    - 'InvalidGroup.NotFound: No such group'

# What an SDK prints before each of those two. It is put back, since entries know a cloud's replies by it.
before_bare_status:
  texts: ['googleapi: ']

before_bare_code:
  texts: ['api error ', 'ERROR CODE: ']

# A reply that has kept a little more of them.
coded_reply:
  patterns:
    - '(?:Status=\d+ |StatusCode=\d+ .{0,80})?Code="\w+" Message='
    - 'api error [A-Z]'
    - 'unexpected status [45]\d\d '
  clues: ['Code="', 'api error ', 'unexpected status ']
  samples:
    - 'Code="SkuNotAvailable" Message="No"'

# Shows that a message which was pasted alone came through a provider: a resource type before it, or the words of a
# cloud's Go SDK.
lone_frame:
  patterns:
    - '^(?:\* )?[a-z][a-z\d]+_[a-z\d_]+(?:\.[\w-]+)?: (?:[Ee]rror|[A-Z]\w+:) '
    - 'https response error StatusCode: \d'
    - 'status code: \d+, request id'
    - '^Error [45]\d\d: .*(?:\bprojects/|, (?:[a-z]+[A-Z]\w+|forbidden|invalid|conflict|required)\s*$)'
  clues: ['_', 'StatusCode', 'status code', 'Error ']
  samples:
    - 'acme_press: Error Updating Press: jammed'
    - 'Error 409: The bucket is there, alreadyExists'
