# Advice that a fix must mark as `destructive`. `tfdoctor kb check` searches each fix's description, commands and hcl,
# joined into one line, for the patterns under `signs`, after taking out what `harmless` matches. All ignore case.
signs:
  removes or overwrites state:
    - \bstate (rm|push)\b|-force-copy|force-unlock |lease break
    - (remove|drop|take)[\w ]{0,30} (from|out of) (the configuration and )?the state\b|\bforget (it|the)\b
    - removed \{|deletion_policy = "ABANDON"
  replaces an object:
    - -replace\b|(\{tool\}|terraform|tofu) taint\b|\brecreate (it|the)\b|must be replaced
    - \breplace the (resource|listener|certificate|instance|load balancer)\b|(?-i:\b(This|That|Changing it) replaces\b)|, which replaces (it|the)\b
    - \bchange (\w+ or )?(account_tier|is_hns_enabled)\b|without is_hns_enabled
  deletes an object:
    - (\{tool\}|terraform|tofu) (destroy|workspace delete)\b|helm (uninstall|rollback)\b
    - \b(aws|az|gcloud|kubectl|kind|openstack|docker|virsh)( [\w-]+){0,5} (delete|purge|terminate|rm|prune)(-[\w-]+)?( |$)
    - \b(or|otherwise|then),? (delete|destroy|purge|uninstall|wipe) (it|them|what|those)\b(?! or choose a new name)|\bpurge it\b
    - (import|detach|move) (it,? )?or delete\b|delete or (import|detach|move)\b|delete (what is )?unused
    - delete the (failed|leftover|half-\w+)\b
    - \b(force_(destroy|delete|detach\w*|conflicts|update_version)|skip_final_snapshot) = true
    - \b(allow_)?overwrite\w* = true
  weakens security:
    - 0\.0\.0\.0/0"\]|\ballUsers\b|authorization = "NONE"|(public_network_access_enabled|allow_nested_items_to_be_public) = true
    - set (the matching flags|block_public_\w+)[^.]* to false|public_access_prevention = "inherited"|enable public endpoint
    - \binsecure\w* = true|skip\w*_verif\w* = true|skips verification|StrictHostKeyChecking=no|sslmode = "disable"
    - (encrypt\w*|tls_enabled|(deletion|purge)_protection\w*|prevent_destroy|azuread_authentication_only|disable_password_authentication|local_account_disabled) = false
    - turn (its |the |termination )?protection off|turn off (deletion|purge)_protection|bypass the rule|remove the lock\b
    - --privsep[ =]0|security_driver = "none"|-lock=false|chmod (-R )?777|Set-ExecutionPolicy|cluster-admin
harmless:
  - \b(do not|never) [^.]*
  - \bwould otherwise [^.]*
