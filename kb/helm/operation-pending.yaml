format: 1
title: The release is stuck in a pending or failed state
match:
  - message: another operation \(install/upgrade/rollback\) is in progress
  - message: has no deployed releases
causes:
  - id: never-deployed
    when:
      message: no deployed releases
    confidence: likely
    title: The release has no deployed revision to upgrade, usually because its first install failed
    explanation: An unfinished uninstall, or the loss of the secrets that hold its history, has the same effect.
    fixes:
      - description: Check that it holds no data, uninstall it, and run again.
        safety: destructive
        commands:
          - helm uninstall RELEASE -n NAMESPACE
    references:
      - https://github.com/rancher/tf-rancher-up/pull/218
    examples:
      - log: |
          Error: "shop" has no deployed releases

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
  - id: interrupted
    when:
      message: in progress
    confidence: likely
    title: An interrupted run left the release in pending-install or pending-upgrade
    explanation: Helm treats that status as a lock, and never clears it by itself.
    fixes:
      - description: >-
          Make sure that nothing else is deploying it, then roll back to the last deployed revision. That undoes the
          interrupted upgrade, deletes the objects that it added, and does not undo a migration that it ran.
        commands:
          - helm history RELEASE -n NAMESPACE
          - helm rollback RELEASE REVISION -n NAMESPACE
        safety: destructive
      - description: If no revision was ever deployed, check that it holds no data, and uninstall it.
        safety: destructive
        commands:
          - helm uninstall RELEASE -n NAMESPACE
    examples:
      - log: |
          Error: another operation (install/upgrade/rollback) is in progress

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
references:
  - https://helm.sh/docs/helm/helm_rollback/
