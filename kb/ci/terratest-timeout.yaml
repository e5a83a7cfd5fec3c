format: 1
title: go test stopped a Terratest run
match:
  message: 'panic: test timed out after \d+[hms]'
causes:
  - id: timeout
    confidence: confirmed
    title: go test reached its time limit and stopped the test
    explanation: >-
      The default is 10 minutes. Deferred clean-up does not run, so what the test created is still there.
    fixes:
      - description: Allow more time.
        commands:
          - go test -timeout 60m
      - description: Destroy what was left behind, after checking that the folder's state holds only the test's objects.
        safety: destructive
    examples:
      - log: |
          TestVpc 2024-05-02T10:00:00Z logger.go:66: Running command terraform with args [apply -input=false -auto-approve]
          TestVpc 2024-05-02T10:09:50Z logger.go:66: aws_nat_gateway.main: Still creating... [9m50s elapsed]
          panic: test timed out after 10m0s

          goroutine 34 [running]:
          testing.(*M).startAlarm.func1()
references:
  - https://terratest.gruntwork.io/docs/testing-best-practices/timeouts-and-logging/
