format: 1
title: A name has characters that the service forbids
unmarked: true
match:
  - message: only (?P<allowed>(lowercase )?alphanumeric characters(,| and) [\w, ]{4,60}?) allowed in "(?P<argument>\w+)"
  - message: (first character of "(\w+)" must be (a letter|a lowercase|alpha)|"(\w+)" cannot (end (with|in) a hyphen|begin with a (hyphen|digit)|contain two consecutive hyphens))
unless:
  provider: (?!aws$).+
causes:
  - id: characters
    when:
      allowed: .+
    confidence: confirmed
    title: '`{argument}` may hold only {allowed}'
    explanation: >-
      Each AWS service has its own naming rules, so a prefix that suits other resources can fail here. Underscores and
      capitals are the usual culprits.
    fixes:
      - description: Change the name, or derive it, as in lower(replace(var.name, "_", "-")).
    examples:
      - log: |
          Error: only alphanumeric characters and hyphens allowed in "name": "web_lb"
  - id: edges
    when:
      message: (first character of "(?P<name>\w+)" must be (a letter|a lowercase|alpha)|"(?P<other>\w+)" cannot (end (with|in) a hyphen|begin with a (hyphen|digit)|contain two consecutive hyphens))
    confidence: confirmed
    title: '`[[{name}]][[{other}]]` starts or ends with a forbidden character, or has two hyphens in a row'
    explanation: >-
      In a joined name, an empty variable leaves a hyphen at one end or two in a row, and substr() can cut just after
      one.
    fixes:
      - description: >-
          Set the empty part, or join with join("-", compact([...])) and trim(..., "-"). Start the name with a letter.
    examples:
      - log: |
          Error: "name" cannot end with a hyphen: "shop-"

            with aws_lb.this,
            on main.tf line 1, in resource "aws_lb" "this":
             1: resource "aws_lb" "this" {
      - log: |
          Error: first character of "identifier" must be a letter

            with aws_db_instance.this,
            on main.tf line 1, in resource "aws_db_instance" "this":
             1: resource "aws_db_instance" "this" {
  - id: internal
    match:
      message: cannot begin with "internal-"
    confidence: confirmed
    title: A load balancer's name may not start with `internal-`
    explanation: AWS puts that prefix on the DNS names of internal load balancers itself.
    fixes:
      - description: Rename it, and set internal = true if it should be private.
    examples:
      - log: |
          Error: "name" cannot begin with "internal-": "internal-web"

            with aws_lb.this,
            on main.tf line 1, in resource "aws_lb" "this":
             1: resource "aws_lb" "this" {
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lb
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/db_instance
