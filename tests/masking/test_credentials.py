import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tfdoctor.masking import mask_secrets

BLOB = "q7Zt4Lm9Xw2Rb8Nc5Vd1Hs6Jf3Kg0PaYe7Uo4Ti9"

# `@@` stands for the secret.
SECRETS = [
    ("key AKIA@@ is unknown", "Q7ZT4LM9XW2RB8NC"),
    ("aws_secret_access_key = @@", BLOB),
    ("export AWS_SESSION_TOKEN=@@ && x", BLOB),
    ("<SecretAccessKey>@@</SecretAccessKey>", BLOB),
    ("X-Amz-Security-Token: @@\r\n", BLOB),
    ("http.request.header.x_amz_security_token=@@ rpc.method=X", BLOB),
    ("Authorization: AWS4-HMAC-SHA256 SignedHeaders=host, Signature=@@", "ab12" * 16),
    ("Authorization: Bearer @@", BLOB),
    ("Authorization: Basic @@", "dXNlcjpwYXNz"),
    ('"Authorization":["token @@"]', BLOB),
    ("│ sent Bearer\n│ @@ to it", BLOB),
    ("Set-Cookie: @@\n", "sid=abc; Path=/"),
    ("got @@ back", "eyJhbGciOiJub25lIn0.eyJzdWIiOiJ4In0.c2ln"),
    ("got ya29.@@ back", BLOB),
    ("got ghp_@@ back", BLOB[:36]),
    ("got glpat-@@ back", BLOB[:20]),
    ("got @@ back", f"{BLOB[:14]}.atlasv1.{BLOB}"),
    ("got @@ back", f"abc8Q~{BLOB[:34]}"),
    ("postgres://app:@@@db:5432/x", "p@ss!w0rd"),
    ("postgres://app:@@@db:5432/x", "pa/ss"),
    ("git::https://@@@example.com/x.git", BLOB),
    ("not found: /live/app/https:/bob:@@@git.example/a", "horse"),
    ("root:@@@tcp(db:3306)/x", "hunter"),
    ("https://a.example/c?sv=2020&sig=@@&se=1", BLOB + "%3D"),
    ("AccountName=a;AccountKey=@@;EndpointSuffix=x", BLOB + "=="),
    ("github-pat: @@", "hunter"),
    ('githubPat = "@@"', "hunter"),
    ("Server=x;Uid=a;Pwd=@@;", "hunter"),
    ("grant_type=client_credentials&client_secret=@@&scope=x", "hunter"),
    ('{"MasterUserPassword": "@@", "Port": 1}', r"two \"words\""),
    (r'body="{\"password\":\"@@\",\"a\":1}"', "two words"),
    ('  12:   admin_password = "@@"', "correct horse"),
    ('  + \x1b[1mpassword\x1b[0m\x1b[0m = "@@"', "horse"),
    ('  ~ password = "@@" -> "@@"', "horse"),
    ('var.db_password is "@@"', "horse"),
    ('variable "db_password" {\n  type = string\n  default = "@@"\n}', "horse"),
    ('{"name":"DB_PASSWORD","value":"@@"}', "horse"),
    ('[]string{"terraform", "plan", "-var", "db_password=@@"}', "horse"),
    ("curl -sS -X POST -u admin:@@ https://a.example", "horse"),
    ("mysql -h db -u root -p@@ -e x", "horse"),
    ("sshpass -p '@@' ssh -p 22 a", "horse"),
    ("docker login -u a -p @@ a.example", "horse"),
    ("az login --password @@ --tenant x", "Horse9"),
    ("  password: @@\n", "horse"),
    ('{"password":"@@', "cut short"),
    ("Host=db;Username=a;Password=@@;Pooling=true", "two words"),
    ("Host=db;User=a;password=@@", "two words"),
    ("Host=db;User=a;password=@@\nnext line", "two words"),
    ("opening 'Host=db;password=@@': timed out", "two words"),
    ('dsn = "Host=db;Password=@@"', "two words"),
    ("auth:\n  password: @@\n  user: a\n", "correct horse battery"),
    ('"passwords":cty.ListVal([]cty.Value{cty.StringVal("@@")})', "horse"),
    ('"secrets":cty.MapVal(map[string]cty.Value{"db":cty.StringVal("@@")})', "horse"),
    ('.api_keys[0]: was cty.StringVal("@@"), but now null', "horse"),
    ('var.db_passwords["ann"] is "@@"', "horse"),
    ("CREATE LOGIN a WITH PASSWORD = N'@@';", "horse"),
    ('alert_webhook_url = "@@"', f"https://chat.example/{BLOB}"),
    ("Uid=a;Pwd=@@;", "{semi;colon}"),
    ("export ROOT_PASSWORD=@@ && make", "a&b;c,d"),
    ('[]string{"tofu", "plan", "-var", "admin_password=@@", "-lock=false"}', "two words&more"),
    ("terraform plan -var 'admin_password=@@' -lock=false", "two words"),
    ('user_passwords = ["@@", "@@"]', "horse"),
    ('tokens = {\n  ci = "@@"\n  cd = "@@"\n}\nregion = "north"', "horse"),
    ('"passwords":[{"name":"first","value":"@@"}]', "horse"),
    ('admin_password_staging = "@@"', "horse"),
    ('master_pasword = "@@"', "horse"),
    ('client_secert = "@@"', "horse"),
    ("password = <<EOT\n  @@\nEOT\nname = 1", "horse"),
    ('secret_id = "@@"', "7d1c42aa-0f3e-4c11-9d55-0a1b2c3d4e5f"),
    ('"MAILER_KEY":"@@"', BLOB),
    ('password = "@@"', " horse"),
    ("password = “@@”", "horse"),
    ("&quot;token&quot;: &quot;@@&quot;", "horse"),
    ('.secret: was cty.StringVal("@@"), but now cty.StringVal("@@")', "horse"),
    ("ALTER ROLE app WITH PASSWORD '@@' VALID UNTIL 'infinity'", "two words"),
    ("CREATE USER a IDENTIFIED WITH caching_sha2_password BY '@@';", "horse"),
    ("jdbc:oracle:thin:hr/@@@db:1521/x", "horse"),
    ("echo '@@' | helm registry login a --password-stdin", "horse"),
    ("echo root:@@ | chpasswd", "horse"),
    ("redis-cli -a @@ info", "horse"),
    ("sqlcmd -U sa -P '@@'", "horse"),
    ("https://a.example/run?code=@@&x=1", BLOB),
    ('{"pin": {"value": ["@@"], "type": ["list", "string"], "sensitive": true}, "a": {"value": "b"}}', "horse"),
    ('{\n  "sensitive": true,\n  "type": "number",\n  "value": @@\n}', "4711"),
    (r'body="{\"Value\":\"@@\",\"Name\":\"/a\",\"Type\":\"SecureString\"}"', "horse"),
    ('{"data":{"url":"@@"},"kind":"Secret","metadata":{"name":"a"}}', "aG9yc2U="),
    ("kind: Secret\nstringData:\n  url: @@\ntype: Opaque\n---\nkind: ConfigMap\ndata:\n  url: b\n", "horse"),
    ("- name: DB_PASSWORD\n  value: @@\n", "horse"),
    ('{"value":"@@","name":"API_TOKEN"}', "horse"),
    ('  on a.tf line 3, in variable "api_token":\n   3:   default = "@@"\n', "horse"),
    ("expected length of password to be in the range (8 - 41), got @@\n", "a b"),
    ('│ Error: expected value of admin_password to not contain any of "/", got\n│ @@\n', "a/b"),
    ('Attribute api_key value must match the pattern, got: "@@"', "horse"),
    ('"password" cannot be longer than 4 characters: "@@"', "horse"),
    ("Value '@@' at 'masterUserPassword' failed to satisfy constraint", "horse"),
    ('Error: the server refuses @@\n\n  7:   password = "@@"', "x7Kq2mVb"),
]

ORDINARY = [
    "password = var.x",
    "password=var.db_password",
    "password = random_password.db2.result",
    'token = "${var.token}"',
    'private_key = file("id_rsa2")',
    "password = <<EOT",
    'password = ""',
    "password = (sensitive value)",
    'secret = "projects/p/secrets/db"',
    '"password": conflicts with manage_master_user_password',
    "Error: reading token: unexpected EOF",
    "could not acquire access token: AADSTS7000215: Invalid client secret provided.",
    "oauth2: cannot fetch token: 400 Bad Request",
    "failed to get token: oauth2/google: invalid grant",
    "ExpiredToken: The security token included in the request is expired",
    "InvalidClientTokenId: The security token included in the request is invalid.",
    "getting secret: ResourceNotFoundException",
    "arn:aws:secretsmanager:us-east-1:123456789012:secret:db-Ab12Cd",
    "on resource: arn:aws:iam::123456789012:role/token-reader because no policy allows it",
    "status code: 403, request id: 0b9c3a52-7d1e-4f60-8a3b-5c2d9e7f1a04",
    "ID: 7d1c42aa-0f3e-4c11-9d55-0a1b2c3d4e5f\nWho: ci@runner-4",
    f"h1:{BLOB}abc= zh:{'ab12' * 16}",
    'resource "aws_secretsmanager_secret" "api_key" {',
    "aws_secretsmanager_secret.token: Creating...",
    "random_password.db_password: Refreshing state... [id=none]",
    'Bearer realm="https://auth.example", error="invalid_token"',
    "a Bearer authentication scheme is needed",
    "Authorization: AuthorizationFailed",
    "git::ssh://git@example.com:22/a/b.git?ref=v1",
    "https://example.com:443/mod@v1.2.0",
    '{"NextToken":"abc123def","ClientToken":"terraform-20240101000000000000000001"}',
    'msg="enter the password:" level=info',
    'key = "env/prod/terraform.tfstate"',
    "PWD=/srv/infra",
    "use the --token flag",
    'secret_id = "orders/db-3f2a9c"',
    'secret_name = "x7Kq2mVb"',
    'partition_key = "x7Kq2mVb"',
    'credentials = "service-account.json"',
    'secrets = [{ name = "DB", valueFrom = "orders" }]',
    "password_length = 12345678",
    "expected password_length to be at least (8), got four",
    "Attribute password string length must be at least 8, got: 5",
    "fetching token: expected status 200, got Forbidden",
    'Error: "password" is missing\n\nError: expected a zone, got north',
    "Retrieving credentials: tf_req_id=0b9c3a52-7d1e-4f60-8a3b-5c2d9e7f1a04",
    "Credential=ci/20240101/eu-west-1/sts/aws4_request, SignedHeaders=host",
    '{"a": {"sensitive": false, "value": "north"}}',
    "expected -----BEGIN RSA PRIVATE KEY----- at the start",
]


@pytest.mark.parametrize(("template", "secret"), SECRETS)
def test_only_the_secret_is_masked(template, secret):
    masked = template.replace("@@", "REDACTED")
    assert mask_secrets(template.replace("@@", secret)) == masked
    assert mask_secrets(masked) == masked


@pytest.mark.parametrize("text", ORDINARY)
def test_ordinary_text_is_unchanged(text):
    assert mask_secrets(text) == text


@pytest.mark.parametrize(
    "layout",
    [
        "\n".join,
        "\r\n".join,
        " ".join,
        lambda lines: json.dumps("\n".join(lines)),
        lambda lines: "".join(f"\x1b[31m│\x1b[0m \x1b[0m{line}\n" for line in lines),
        lambda lines: "".join(f"2024-05-01T10:00:00.000Z [DEBUG] provider.tls: {line}\n" for line in lines),
    ],
)
def test_a_private_key_is_masked_in_any_layout(layout):
    start, end = "-----BEGIN EC PRIVATE KEY-----", "-----END EC PRIVATE KEY-----"
    counts = Counter()
    masked = mask_secrets(layout([start, BLOB + "+/ab", BLOB + "cd/+", "Zm9v==", end]), counts)
    assert masked == layout([start, "REDACTED", "REDACTED", "REDACTED", end])
    assert counts == {"private key": 1}


def test_a_key_that_is_cut_short_does_not_swallow_the_error():
    text = "-----BEGIN PRIVATE KEY-----\n{0}\n{0}\n\nError: Invalid key\n"
    assert mask_secrets(text.format(BLOB)) == text.format("REDACTED")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(["password", "Bearer", "=", ":", '"', "\\", " ", "\n", "\r\n", "@", "://", BLOB])))
def test_lines_are_kept(pieces):
    text = "".join(pieces)
    assert mask_secrets(text).count("\n") == text.count("\n")
