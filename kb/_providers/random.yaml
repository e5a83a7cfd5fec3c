# What the schemas of random cannot say. docs/schemas.md describes the keys.
format: 1
added:
  3.3.0: [random_password.numeric, random_string.numeric]
