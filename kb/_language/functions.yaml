# The signature of each function, as `terraform metadata functions -json` gives it. `takes` lists the parameters in
# order, and `then` the one that takes any further arguments. `or null` stands wherever some release takes null.
# tests/real/test_expressions.py compares this file with Terraform.
format: 1
functions:
  abs: {takes: {num: number}, gives: number}
  abspath: {takes: {path: string}, gives: string}
  alltrue: {takes: {list: list(bool)}, gives: bool}
  anytrue: {takes: {list: list(bool)}, gives: bool}
  base64decode: {takes: {str: string}, gives: string}
  base64encode: {takes: {str: string}, gives: string}
  base64gzip: {takes: {str: string}, gives: string}
  base64sha256: {takes: {str: string}, gives: string}
  base64sha512: {takes: {str: string}, gives: string}
  basename: {takes: {path: string}, gives: string}
  bcrypt: {takes: {str: string}, then: {cost: number}, gives: string}
  can: {takes: {expression: any}, gives: bool}
  ceil: {takes: {num: number}, gives: number}
  chomp: {takes: {str: string}, gives: string}
  chunklist: {takes: {list: list(any), size: number}, gives: list(list(any))}
  cidrhost: {takes: {prefix: string, hostnum: number}, gives: string}
  cidrnetmask: {takes: {prefix: string}, gives: string}
  cidrsubnet: {takes: {prefix: string, newbits: number, netnum: number}, gives: string}
  cidrsubnets: {takes: {prefix: string}, then: {newbits: number}, gives: list(string)}
  coalesce: {then: {vals: any or null}, gives: any}
  coalescelist: {then: {vals: any or null}, gives: any}
  compact: {takes: {list: list(string)}, gives: list(string)}
  concat: {then: {seqs: any}, gives: any}
  contains: {takes: {list: any, value: any or null}, gives: any}
  convert: {takes: {value: any or null, type: any}, gives: any}
  csvdecode: {takes: {str: string}, gives: any}
  dirname: {takes: {path: string}, gives: string}
  distinct: {takes: {list: list(any)}, gives: list(any)}
  element: {takes: {list: any, index: number}, gives: any}
  endswith: {takes: {str: string, suffix: string}, gives: bool}
  ephemeralasnull: {takes: {value: any or null}, gives: any}
  file: {takes: {path: string}, gives: string}
  filebase64: {takes: {path: string}, gives: string}
  filebase64sha256: {takes: {path: string}, gives: string}
  filebase64sha512: {takes: {path: string}, gives: string}
  fileexists: {takes: {path: string}, gives: bool}
  filemd5: {takes: {path: string}, gives: string}
  fileset: {takes: {path: string, pattern: string}, gives: set(string)}
  filesha1: {takes: {path: string}, gives: string}
  filesha256: {takes: {path: string}, gives: string}
  filesha512: {takes: {path: string}, gives: string}
  flatten: {takes: {list: any}, gives: any}
  floor: {takes: {num: number}, gives: number}
  format: {takes: {format: string}, then: {args: any or null}, gives: string}
  formatdate: {takes: {format: string, time: string}, gives: string}
  formatlist: {takes: {format: string}, then: {args: any or null}, gives: list(string)}
  indent: {takes: {spaces: number, str: string}, gives: string}
  index: {takes: {list: any, value: any}, gives: any}
  issensitive: {takes: {value: any or null}, gives: bool}
  join: {takes: {separator: string}, then: {lists: list(string)}, gives: string}
  jsondecode: {takes: {str: string}, gives: any}
  jsonencode: {takes: {val: any or null}, gives: string}
  keys: {takes: {inputMap: any}, gives: any}
  length: {takes: {value: any}, gives: number}
  log: {takes: {num: number, base: number}, gives: number}
  lookup: {takes: {inputMap: any, key: string}, then: {default: any or null}, gives: any}
  lower: {takes: {str: string}, gives: string}
  matchkeys: {takes: {values: list(any), keys: list(any), searchset: list(any)}, gives: list(any)}
  max: {then: {numbers: number}, gives: number}
  md5: {takes: {str: string}, gives: string}
  merge: {then: {maps: any or null}, gives: any}
  min: {then: {numbers: number}, gives: number}
  nonsensitive: {takes: {value: any or null}, gives: any}
  one: {takes: {list: any}, gives: any}
  parseint: {takes: {number: any, base: number}, gives: any}
  pathexpand: {takes: {path: string}, gives: string}
  plantimestamp: {gives: string}
  pow: {takes: {num: number, power: number}, gives: number}
  range: {then: {params: number}, gives: list(number)}
  regex: {takes: {pattern: string, string: string}, gives: any}
  regexall: {takes: {pattern: string, string: string}, gives: list(any)}
  replace: {takes: {str: string, substr: string, replace: string}, gives: string}
  reverse: {takes: {list: any}, gives: any}
  rsadecrypt: {takes: {ciphertext: string, privatekey: string}, gives: string}
  sensitive: {takes: {value: any or null}, gives: any}
  setintersection: {takes: {first_set: set(any)}, then: {other_sets: set(any)}, gives: set(any)}
  setproduct: {then: {sets: any}, gives: any}
  setsubtract: {takes: {a: set(any), b: set(any)}, gives: set(any)}
  setunion: {takes: {first_set: set(any)}, then: {other_sets: set(any)}, gives: set(any)}
  sha1: {takes: {str: string}, gives: string}
  sha256: {takes: {str: string}, gives: string}
  sha512: {takes: {str: string}, gives: string}
  signum: {takes: {num: number}, gives: number}
  slice: {takes: {list: any, start_index: number, end_index: number}, gives: any}
  sort: {takes: {list: list(string)}, gives: list(string)}
  split: {takes: {separator: string, str: string}, gives: list(string)}
  startswith: {takes: {str: string, prefix: string}, gives: bool}
  strcontains: {takes: {str: string, substr: string}, gives: bool}
  strrev: {takes: {str: string}, gives: string}
  substr: {takes: {str: string, offset: number, length: number}, gives: string}
  sum: {takes: {list: any}, gives: any}
  templatefile: {takes: {path: string, vars: any}, gives: any}
  templatestring: {takes: {template: string, vars: any}, gives: string}
  textdecodebase64: {takes: {source: string, encoding: string}, gives: string}
  textencodebase64: {takes: {string: string, encoding: string}, gives: string}
  timeadd: {takes: {timestamp: string, duration: string}, gives: string}
  timecmp: {takes: {timestamp_a: string, timestamp_b: string}, gives: number}
  timestamp: {gives: string}
  title: {takes: {str: string}, gives: string}
  tobool: {takes: {v: any or null}, gives: bool}
  tolist: {takes: {v: any or null}, gives: list(any)}
  tomap: {takes: {v: any or null}, gives: map(any)}
  tonumber: {takes: {v: any or null}, gives: number}
  toset: {takes: {v: any or null}, gives: set(any)}
  tostring: {takes: {v: any or null}, gives: string}
  transpose: {takes: {values: map(list(string))}, gives: map(list(string))}
  trim: {takes: {str: string, cutset: string}, gives: string}
  trimprefix: {takes: {str: string, prefix: string}, gives: string}
  trimspace: {takes: {str: string}, gives: string}
  trimsuffix: {takes: {str: string, suffix: string}, gives: string}
  try: {then: {expressions: any}, gives: any}
  upper: {takes: {str: string}, gives: string}
  urlencode: {takes: {str: string}, gives: string}
  uuid: {gives: string}
  uuidv5: {takes: {namespace: string, name: string}, gives: string}
  values: {takes: {mapping: any}, gives: any}
  yamldecode: {takes: {src: string}, gives: any}
  yamlencode: {takes: {value: any or null}, gives: string}
  zipmap: {takes: {keys: list(string), values: any}, gives: any}
