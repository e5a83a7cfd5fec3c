format: 1
title: A field cannot be changed in place
match:
  message:
    - any:
        - field is immutable
        - updates to statefulset spec for fields other than
        - is immutable after creation
        - pod updates may not change fields
        - updates to (parameters|provisioner) are forbidden
        - cannot change roleRef
        - may not change once set
    - is invalid|cannot patch|Invalid value|Forbidden
unless:
  provider: (?!kubernetes|helm|kubectl|kustomization).+
  message: googleapi
capture:
  - '(?P<object_kind>\w+)(?:\.[\w.]+)? \\?"(?P<name>[\w.:-]+)\\?" is invalid: \[?(?P<path>[\w.]+)'
causes:
  - id: recreate
    confidence: likely
    title: Kubernetes does not allow this change to {object_kind|the object}[[ `{name}`]] once it exists
    explanation: >-
      Selectors, a Job's template, a StatefulSet's volume claims and a Service's clusterIP are immutable. New chart
      versions often change selector labels.
    fixes:
      - description: Restore the old value[[ of {path}]], if the change was not meant.
      - description: >-
          If `force_update` is true, turn it off: it replaces whole objects, which blanks fields such as clusterIP.
        when:
          message: failed to replace object
      - description: >-
          Otherwise delete the object and run again to recreate it. Check first for downtime and data;
          --cascade=orphan keeps a StatefulSet's pods.
        safety: destructive
        commands:
          - kubectl delete {object_kind|KIND} {name|NAME} -n NAMESPACE
    examples:
      - log: |
          Error: cannot patch "web" with kind Deployment: Deployment.apps "web" is invalid: spec.selector: Invalid value: {"app":"web"}: field is immutable

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
        says:
          - kubectl delete Deployment web
references:
  - https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  - https://github.com/hashicorp/terraform-provider-helm/issues/526
  - https://github.com/helm/helm/issues/2149
