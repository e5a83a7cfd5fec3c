# When each function and language feature arrived or left, from the engines' source at each release.
# `terraform` and `opentofu` give the first release that has it, or `never`; `until` is the first Terraform without it.
# Blocks and their arguments are in _providers/core.yaml. tests/real/test_language_releases.py tests this file.
format: 1
newest: {terraform: 1.16.0, opentofu: 1.12.0}

functions:
  - terraform: 0.11.0
    names: [abs, base64decode, base64encode, base64gzip, base64sha256, base64sha512, basename, bcrypt, ceil, chomp,
      chunklist, cidrhost, cidrnetmask, cidrsubnet, coalesce, coalescelist, compact, concat, contains, dirname,
      distinct, element, file, filebase64sha256, filebase64sha512, filemd5, filesha1, filesha256, filesha512, flatten,
      floor, format, formatlist, indent, index, join, jsonencode, keys, length, log, lookup, lower, matchkeys, max, md5,
      merge, min, pathexpand, pow, replace, rsadecrypt, sha1, sha256, sha512, signum, slice, sort, split, substr,
      timeadd, timestamp, title, transpose, trimspace, upper, urlencode, uuid, values, zipmap]
  - {terraform: 0.11.0, until: 0.15.0, opentofu: never, names: [list, map]}
  - terraform: 0.12.0
    names: [csvdecode, filebase64, fileexists, formatdate, jsondecode, reverse, setintersection, setproduct, setunion,
      strrev, templatefile, tobool, tolist, tomap, tonumber, toset, tostring]
  - {terraform: 0.12.2, names: [range, uuidv5, yamldecode, yamlencode]}
  - {terraform: 0.12.4, names: [abspath]}
  - {terraform: 0.12.7, names: [regex, regexall]}
  - {terraform: 0.12.8, names: [fileset]}
  - {terraform: 0.12.10, names: [cidrsubnets, parseint]}
  - {terraform: 0.12.17, names: [trim, trimprefix, trimsuffix]}
  - {terraform: 0.12.20, names: [can, try]}
  - {terraform: 0.12.21, names: [setsubtract]}
  - {terraform: 0.13.0, names: [sum]}
  - {terraform: 0.14.0, names: [alltrue, anytrue, textdecodebase64, textencodebase64]}
  - {terraform: 0.14.0, until: 1.3.0, opentofu: never, names: [defaults]}
  - {terraform: 0.15.0, names: [nonsensitive, one, sensitive]}
  - {terraform: 1.3.0, names: [endswith, startswith, timecmp]}
  - {terraform: 1.5.0, names: [plantimestamp, strcontains]}
  - {terraform: 1.8.0, opentofu: 1.7.0, names: [issensitive]}
  - {terraform: 1.9.0, opentofu: 1.7.0, names: [templatestring]}
  - {terraform: 1.10.0, opentofu: 1.11.0, names: [ephemeralasnull]}
  - {terraform: 1.15.0, opentofu: 1.13.0, names: [convert]}
  - {terraform: never, opentofu: 1.7.0, names: [base64gunzip, cidrcontains, urldecode]}
  - terraform: never
    opentofu: 1.13.0
    names: [assumeequal, assumelistlength, assumelistlengthmax, assumelistlengthmin, assumemaplength,
      assumemaplengthmax, assumemaplengthmin, assumenotnull, assumesetlength, assumesetlengthmax, assumesetlengthmin,
      assumestringprefix]

features:
  first-class-expressions: {terraform: 0.12.0}
  quoted-types: {terraform: 0.11.0, until: 0.15.0, opentofu: never}
  module-repetition: {terraform: 0.13.0}
  output-sensitivity: {terraform: 0.15.0}
  configuration-aliases: {terraform: 0.15.0}
  ignore-changes-wildcard: {terraform: 0.11.0, until: 0.15.0, opentofu: never}
  vendor-provisioners: {terraform: 0.11.0, until: 0.15.0, opentofu: never}
  import-blocks: {terraform: 1.5.0}
  import-expressions: {terraform: 1.6.0}
  import-for-each: {terraform: 1.7.0, opentofu: 1.7.0}
  removed-lifecycle: {terraform: 1.7.0, opentofu: 1.10.0}
  moved-across-types: {terraform: 1.8.0, opentofu: 1.10.0}
  imports-in-modules: {terraform: 1.15.0, opentofu: never}
  enabled: {terraform: never, opentofu: 1.11.0}
  optional-attributes: {terraform: 1.3.0}
  provider-functions: {terraform: 1.8.0, opentofu: 1.7.0}
  validation-references: {terraform: 1.9.0, opentofu: 1.9.0}
  short-circuit: {terraform: 1.12.0, opentofu: 1.10.0}
  source-variables: {terraform: 1.15.0, opentofu: 1.8.0}
  backend-variables: {terraform: never, opentofu: 1.8.0}
  provider-for-each: {terraform: never, opentofu: 1.9.0}
  prevent-destroy-variables: {terraform: never, opentofu: 1.12.0}

# What other languages call a function.
synonyms:
  append: concat
  bool: tobool
  count: length
  int: tonumber
  len: length
  lowercase: lower
  now: timestamp
  number: tonumber
  set: toset
  size: length
  sprintf: format
  str: tostring
  string: tostring
  strip: trimspace
  substring: substr
  tojson: jsonencode
  tolower: lower
  toupper: upper
  toyaml: yamlencode
  uniq: distinct
  unique: distinct
  uppercase: upper

# Functions of other tools that turn up in .tf files.
elsewhere:
  terragrunt: [find_in_parent_folders, get_aws_account_id, get_env, get_parent_terragrunt_dir, get_repo_root,
    get_terragrunt_dir, path_relative_from_include, path_relative_to_include, read_terragrunt_config, run_cmd,
    sops_decrypt_file]
  packer: [env]
  console: [type]

# Attributes that every release of their provider since Terraform 0.15 marks as sensitive.
sensitive_attributes:
  random_password: [result]
  tls_private_key: [private_key_pem, private_key_openssh, private_key_pem_pkcs8]
  aws_iam_access_key: [secret]
  azurerm_kubernetes_cluster: [kube_config_raw]
  azurerm_storage_account: [primary_access_key, primary_connection_string]
  google_service_account_key: [private_key]
