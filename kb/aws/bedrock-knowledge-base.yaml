format: 1
title: Bedrock cannot use the vector store of a knowledge base
match:
  message:
    - knowledge base storage configuration provided is invalid
    - no such index|index could not be found
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: index
    when:
      message:
        - knowledge base storage configuration provided is invalid
        - no such index|index could not be found
    confidence: likely
    title: The vector index does not exist yet
    explanation: Unlike the console, the API does not create it, and a new one takes about a minute to appear.
    fixes:
      - description: Create the index first under the same name, and put a time_sleep between it and the knowledge base.
    examples:
      - log: |
          Error: creating Bedrock Agent Knowledge Base (docs): ValidationException: The knowledge base storage configuration provided is invalid... Dependency error document status code: 404, error message: no such index [docs]
  - id: index-form
    when:
      message:
        - knowledge base storage configuration provided is invalid
        - must be indexed|engine type associated with your vector index
    confidence: confirmed
    title: The vector store is not laid out as Bedrock needs
    explanation: >-
      OpenSearch indexes must use the faiss engine. An Aurora table needs indexes on its text column as well as its
      vectors.
    fixes:
      - description: >-
          Create the index with that engine, or run the SQL that the message gives, before the knowledge base. An existing
          index cannot change its engine, so use a new name.
    references:
      - https://github.com/aws-samples/ai-chat-accelerator/issues/19
    examples:
      - log: |
          Error: creating Bedrock Agent Knowledge Base (docs): ValidationException: The knowledge base storage configuration provided is invalid... chunks column must be indexed.
  - id: access
    match:
      message: knowledge base storage configuration provided is invalid
    confidence: possible
    title: The knowledge base's role cannot reach the vector store, or not yet
    explanation: >-
      OpenSearch Serverless needs aoss:APIAccessAll on the role, a data access policy that names it, and a network
      policy that admits Bedrock. Each takes a while to spread.
    fixes:
      - description: Add what is missing, make the knowledge base depend on those policies, and run again.
    examples:
      - log: |
          Error: creating Bedrock Agent Knowledge Base (docs): ValidationException: The knowledge base storage configuration provided is invalid... Request failed: [security_exception] 403 Forbidden
references:
  - https://github.com/aws-samples/amazon-bedrock-knowledgebase-slackbot/issues/7
  - https://github.com/maxtybar/bedrock-agents-cdk/issues/9
