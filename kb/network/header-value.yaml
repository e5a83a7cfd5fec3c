format: 1
title: A token holds a character that HTTP forbids
match:
  message: 'net/http: invalid header field value|net/url: invalid control character in URL'
causes:
  - id: line-break
    confidence: likely
    title: A token or URL ends in a line break
    explanation: It comes along from `file()`, from `echo` into a secret store, or from a file with Windows line ends.
    fixes:
      - description: Wrap the value in `trimspace()`, or save the secret again without the newline.
    examples:
      - log: 'Error: Get "https://rota.example.com/": net/http: invalid header field value for "Authorization"'
references:
  - https://github.com/ionos-cloud/terraform-provider-ionoscloud/issues/655
  - https://opentofu.org/docs/language/functions/trimspace/
