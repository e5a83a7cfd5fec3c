format: 1
title: A CDKTF token is used as a real value
unmarked: true
match:
  - message: Found an encoded (list|map|number list) token( string)? in a scalar
  - message: cannot use a Token \(e\.g\. a reference to an attribute\) as the id|configured with an ID that contains
      a Token
  - message: Cannot add elements to (list|map) token|Cannot concatenate strings in a tokenized
causes:
  - id: as-id
    when:
      message: as the id of a construct|configured with an ID that contains a Token
    confidence: confirmed
    title: A construct's id is built from a value that is not known until Terraform runs
    explanation: Ids become resource names, so they must be plain text during synthesis.
    fixes:
      - description: Use a fixed string or the loop key as the id, and pass the reference as a property.
    examples:
      - log: |
          Error: You cannot use a Token (e.g. a reference to an attribute) as the id of a construct.
  - id: token
    confidence: confirmed
    title: The program takes apart a list or map that has no value until Terraform runs
    explanation: >-
      During synthesis, a resource's attribute is only a placeholder, so the language's own indexing and loops cannot
      work on it.
    fixes:
      - description: Use Fn.element, Fn.lookup or a TerraformIterator.
    examples:
      - log: |
          Error: Found an encoded list token string in a scalar string context.
      - log: |
          Error: Cannot add elements to list token, got: #{TfToken[TOKEN.4]},subnet-0a1b2c3d.
references:
  - https://github.com/hashicorp/terraform-cdk/blob/v0.20.0/website/docs/cdktf/concepts/iterators.mdx
  - https://github.com/hashicorp/terraform-cdk/blob/v0.20.0/website/docs/cdktf/concepts/tokens.mdx
