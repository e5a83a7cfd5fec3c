format: 1
title: The chart renders an object that the release does not own
match:
  - message: rendered manifests contain a (new )?resource that already exists|exists and cannot be imported into the current release
  - message: (?-i:\b[a-z]+s)(\.[\w.]+)? \\?"(?P<name>[\w.:-]+)\\?" already exists
    provider: helm
  - message: no \w+ with the name \\?\"(?P<name>[^\"\\]+)\\?\" found
    provider: helm
unless:
  message: could not get information about the resource
capture:
  - (?P<object_kind>\w+) \\?"(?P<name>[^"\\]+)\\?" in namespace \\?"[\w-]*\\?" exists
causes:
  - id: not-in-release
    when:
      message: no \w+ with the name \\?\"(?P<name>[^\"\\]+)\\?\" found
    confidence: likely
    title: '`{name}` is in the cluster, but not in the release''s last deployed revision'
    explanation: A failed upgrade created it, or it was made by hand, so Helm has nothing to compare it with.
    fixes:
      - description: >-
          Roll back to the last deployed revision, or delete that object if it holds no data, and run again.
        safety: destructive
      - description: Set `cleanup_on_fail = true` so that failed upgrades leave nothing behind.
    examples:
      - log: |
          Error: no ConfigMap with the name "shop-settings" found

            with helm_release.shop,
  - id: left-over
    when:
      message: '" already exists'
    confidence: likely
    title: '`{name}` was already in the cluster when Helm tried to create it'
    explanation: >-
      A hook or a failed install left it behind, a Terraform resource creates it too, or the chart renders it twice.
    fixes:
      - description: Create it in one place only, for example by turning it off in the chart's values.
      - description: Delete it only if it is a leftover that nothing uses. Deleting a CRD deletes all its objects.
        safety: destructive
    examples:
      - log: |
          Error: failed to create resource: serviceaccounts "web" already exists

            with helm_release.shop,
  - id: other-owner
    when:
      message: resource that already exists|cannot be imported into the current release
    confidence: confirmed
    title: '{object_kind|An object}[[ `{name}`]] already exists and does not belong to this release'
    explanation: >-
      Another release, an add-on, kubectl or a Terraform resource created it. CRDs, cluster roles and the objects of
      hooks often outlive an uninstall or a failed install.
    fixes:
      - description: >-
          Its annotations name another release or namespace. If you renamed or moved this release, put `name` and
          `namespace` back.
        when:
          message: must equal .{1,200}current value is
      - description: Turn off its creation in the chart's values.
      - description: >-
          To adopt it, label it app.kubernetes.io/managed-by=Helm and annotate it with meta.helm.sh/release-name and
          meta.helm.sh/release-namespace, or set take_ownership = true on a recent provider.
      - description: Delete it only if it is a leftover that nothing uses. Deleting a CRD deletes all its objects.
        safety: destructive
    examples:
      - log: |
          Error: rendered manifests contain a resource that already exists. Unable to continue with install: ServiceAccount "web" in namespace "shop" exists and cannot be imported into the current release: invalid ownership metadata

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
references:
  - https://registry.terraform.io/providers/hashicorp/helm/latest/docs/resources/release
examples:
  - log: |
      Error: rendered manifests contain a resource that already exists. Unable to continue with install: could not get information about the resource: secrets "shop" is forbidden: User "ci" cannot get resource "secrets" in API group "" in the namespace "apps"

        with helm_release.shop,
    cause: null
