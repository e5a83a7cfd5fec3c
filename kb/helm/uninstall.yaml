format: 1
title: Helm could not finish uninstalling a release
overrides:
  - helm/release-not-found
  - helm/timeout
causes:
  - id: record-gone
    match:
      message: 'Failed to purge the release: release: not found'
    confidence: likely
    title: The release's record vanished during the uninstall
    explanation: The record is a secret in the release's namespace, which the chart or another resource deleted first.
    fixes:
      - description: >-
          Destroy again. Create the namespace outside the chart, and refer to it from the release so that it goes
          last.
    examples:
      - log: |
          Error: uninstallation completed with 1 error(s): uninstall: Failed to purge the release: release: not found
  - id: stuck
    match:
      message: 'uninstallation completed with \d+ error\(s\): (context deadline exceeded|timed out waiting)'
    confidence: likely
    title: Some of the release's objects are stuck deleting
    explanation: Usually a finalizer waits for a controller, webhook or node that was destroyed first.
    fixes:
      - description: Make the release depend on that controller and on the nodes.
      - description: >-
          Find the Terminating objects and delete them while their controller runs, then destroy again. Their volumes
          and cloud resources go with them.
        safety: destructive
    examples:
      - log: |
          Error: uninstallation completed with 1 error(s): context deadline exceeded
  - id: not-deleted
    match:
      message: 'failed to delete release: '
      provider: helm
    confidence: likely
    title: Helm could not delete one of the release's objects
    explanation: >-
      It does not say which. Usually the object's CRD or webhook was removed first, or the caller may not delete it.
    fixes:
      - description: Uninstall by hand to see the reason, mend that, and destroy again.
        commands:
          - helm uninstall RELEASE -n NAMESPACE --debug
        safety: destructive
    examples:
      - log: |
          Error: failed to delete release: shop

            with helm_release.shop,
references:
  - https://github.com/pulumi/pulumi-kubernetes/issues/2817
  - https://github.com/GlorifiedTypist/k3s-oracle-cloud-free-tier/issues/11
  - https://github.com/rancher/terraform-provider-rancher2/issues/1135
  - https://helm.sh/docs/helm/helm_uninstall/
