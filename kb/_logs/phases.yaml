# Sentences that show how far a run has come, by phase, each with the command that prints it. The first that a line
# holds counts. `working` means that changes are being made or approved; `planned` is a success only for `plan`.

start:
  'Initializing the backend': init
  'Initializing modules': init
  'Upgrading modules': init
  'Initializing provider plugins': init
  'Initializing HCP Terraform': init
  'Initializing Terraform Cloud': init
  'Acquiring state lock': null
  'state in-memory prior to plan': plan
  'Running plan in ': plan
  'Running apply in ': apply
  'used the selected providers to generate': null
  'An execution plan has been generated': null

working:
  'Do you want to perform these actions': apply
  'Do you really want to destroy': destroy

planned:
  ' to add, ': plan
  'No changes. Your infrastructure': plan
  'No changes. Infrastructure is up': plan
  'No changes. No objects need': plan
  'You can apply this plan to save': plan
  'Saved the plan to: ': plan

failed:
  'Planning failed. ': plan
  'planned the following actions, but then': plan
  'Error applying plan': apply
  'Apply cancelled': apply
  'Destroy cancelled': destroy

done:
  'has been successfully initialized!': init
  'initialized in an empty directory!': init
  'Success! The configuration is valid': validate
  '"valid": true': validate
  '"valid":true': validate
  'Apply complete! Resources: ': apply
  'Destroy complete! Resources: ': destroy
  'Import successful!': import
  ' passed, 0 failed.': test
