- id: tfdoctor
  name: tfdoctor
  description: Find faults in Terraform and OpenTofu source, and say why, without running either.
  entry: tfdoctor check --allow-excluded
  language: python
  files: \.(tf|tofu|tfvars)(\.json)?$|\.(tftest|tofutest|tfmock)\.hcl$|(^|/)(\.terraform\.lock|terragrunt)\.hcl$
  exclude: (^|/)\.(terraform|terragrunt-cache)/
  # Files of one module must be judged in one process, or its faults are reported more than once.
  require_serial: true
