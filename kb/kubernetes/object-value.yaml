format: 1
title: A value is not in the form that Kubernetes takes
causes:
  - id: no-name
    match:
      message: resource name may not be empty
      provider: kubernetes|helm|kubectl
    confidence: likely
    title: An object has no metadata.name
    explanation: >-
      A variable or chart value behind it is empty, or the manifest uses generateName, which cannot be applied.
    fixes:
      - description: Set the name.
    examples:
      - log: |
          Error: resource name may not be empty

            with helm_release.shop,
  - id: path
    match:
      message:
        any:
          - (segment|identifier|'\[').{0,60}(in|of) path \W
          - invalid field path \W
          - attribute not present at path
          - 'wait_for: cannot match on type'
      provider: kubernetes|kubectl
    confidence: likely
    title: A field path in `wait`, `wait_for` or a list of fields does not fit the object
    explanation: It uses the manifest's own camelCase names, and must end at a single value.
    fixes:
      - description: Compare it with kubectl get -o yaml. Write list items as [0], and keys with dots as ["a.b/c"].
    examples:
      - log: |
          Error: invalid field path "status..phase": Invalid attribute name

            with kubernetes_manifest.shop,
  - id: schedule
    match:
      message: should be an valid Cron expression
    confidence: confirmed
    title: The cron job's `schedule` is not valid
    explanation: It has five fields, without seconds or a year.
    fixes:
      - description: Write it as "0 6 * * *", and put a time zone in `timezone`.
    examples:
      - log: |
          Error: "spec.0.schedule" should be an valid Cron expression

            with kubernetes_cron_job_v1.shop,
  - id: binary
    match:
      message: must be a base64-encoded string
      provider: kubernetes
    confidence: confirmed
    title: '`binary_data` holds text that is not base64'
    explanation: Unlike `data`, it is not encoded for you.
    fixes:
      - description: Use filebase64() or base64encode(), or move the value to `data`.
    examples:
      - log: |
          Error: binary_data: must be a base64-encoded string

            with kubernetes_config_map.shop,
  - id: mode
    match:
      message: should start with '0' \(octal numeral\)|expects octal notation
      provider: kubernetes
    confidence: confirmed
    title: A file mode must be an octal string
    explanation: A bare 0644 in HCL is the decimal number 644, and YAML exports show 420.
    fixes:
      - description: Write it in quotes with a leading zero, such as "0644".
    examples:
      - log: |
          Error: default_mode: value 420 should start with '0' (octal numeral)

            with kubernetes_deployment.shop,
  - id: quantity
    match:
      message: quantities must match the regular expression|unable to parse quantity's suffix
      provider: kubernetes|helm|kubectl
    confidence: likely
    title: A CPU, memory or storage amount is not a Kubernetes quantity
    explanation: Units are case-sensitive and have no B or space; an empty string fails too.
    fixes:
      - description: Write amounts such as "500m", "512Mi" or "10Gi".
    examples:
      - log: |
          Error: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'

            with kubernetes_deployment.web,
            on main.tf line 1, in resource "kubernetes_deployment" "web":
  - id: not-string
    match:
      message: cannot unmarshal (bool|number) into Go struct field \S+ of type string|ReadString:\sexpects \S+ or n, but found
      provider: kubernetes|helm|kubectl
    confidence: likely
    title: A label, annotation or env value became a boolean or number, where Kubernetes needs a string
    explanation: Helm's `set` and unquoted YAML turn true and 8080 into typed values.
    fixes:
      - description: Add type = "string" to the `set` entry, or quote the value in the YAML.
      - description: >-
          If you did, the chart's template drops the quotes: pipe it through `quote`, or use another chart version.
    examples:
      - log: |
          Error: unable to build kubernetes objects from release manifest: unable to decode "": json: cannot unmarshal bool into Go struct field ObjectMeta.metadata.annotations of type string

            with helm_release.web,
            on main.tf line 1, in resource "helm_release" "web":
  - id: internal-key
    match:
      message: is an internal Kubernetes (annotation|label)
    confidence: likely
    title: This provider release refuses kubernetes.io annotations and labels
    explanation: Early releases reserved those keys for the cluster.
    fixes:
      - description: Upgrade the kubernetes provider, which now allows them.
        commands:
          - '{tool} init -upgrade'
    examples:
      - log: |
          Error: metadata.0.annotations: "kubernetes.io/ingress.class" is an internal Kubernetes annotation

            with kubernetes_service.web,
            on main.tf line 1, in resource "kubernetes_service" "web":
  - id: no-namespace
    match:
      message: an empty namespace may not be set
      provider: kubernetes|helm|kubectl
    confidence: likely
    title: The manifest of a namespaced object names no namespace
    explanation: Unlike kubectl, the provider takes no default from your context.
    fixes:
      - description: Set metadata.namespace in the manifest.
    examples:
      - log: |
          Error: an empty namespace may not be set during creation

            with kubernetes_manifest.web,
            on main.tf line 1, in resource "kubernetes_manifest" "web":
  - id: patch-order
    match:
      message: The order in patch list.{0,2000}doesn't match \$setElementOrder
      provider: kubernetes|helm|kubectl
    confidence: likely
    title: A list such as `env` or `ports` has the same key twice, so the upgrade cannot be merged
    explanation: Usually your values add a variable that the chart already sets.
    fixes:
      - description: Remove the duplicate from the values, and from the live object.
    examples:
      - log: |
          Error: cannot patch "web" with kind Deployment: The order in patch list: [map[name:MODE]] doesn't match $setElementOrder list: [map[name:MODE] map[name:MODE]]

            with helm_release.web,
            on main.tf line 1, in resource "helm_release" "web":
  - id: patch-path
    match:
      message: jsonpatch \w+ operation does not apply|the server rejected our request due to an error in our request
      provider: kubernetes|helm|kubectl
    confidence: possible
    title: The provider's patch does not fit the live object, which was changed outside {tool} or hits a provider bug
    explanation: >-
      Typed resources update by JSON patch, which fails when a label, annotation or list item is not where the state
      says.
    fixes:
      - description: >-
          Plan again with a refresh, and upgrade the provider.
      - description: >-
          If it persists, and the object and its data can be lost, replace it.
        safety: destructive
    examples:
      - log: |
          Error: Failed to update deployment: the server rejected our request due to an error in our request

            with kubernetes_deployment.web,
            on main.tf line 1, in resource "kubernetes_deployment" "web":
  - id: free-form
    match:
      message: can't use tftypes\.\w+\[.{0,3000} as tftypes
      provider: kubernetes|helm|kubectl
    confidence: likely
    title: kubernetes_manifest cannot follow a change in the shape of a free-form field
    explanation: >-
      Where the CRD has no schema, the provider takes the type from the first value. That is its limitation, not a
      fault in the manifest.
    fixes:
      - description: >-
          Upgrade the provider, or manage the object with kubectl_manifest.
      - description: >-
          If the object and what its controller made from it can be lost, replace it.
        safety: destructive
    examples:
      - log: |
          Error: AttributeName("spec"): can't use tftypes.Object["a":tftypes.String] as tftypes.Object["b":tftypes.String]

            with kubernetes_manifest.app,
            on main.tf line 1, in resource "kubernetes_manifest" "app":
  - id: volume-resize
    match:
      message: only dynamically provisioned pvc can be resized
      provider: kubernetes|helm|kubectl
    confidence: likely
    title: The claim's storage class does not allow resizing
    explanation: This is not about RBAC; the class needs volume expansion, and claims never shrink.
    fixes:
      - description: Set allow_volume_expansion = true on the storage class, or put the old size back.
    examples:
      - log: |
          Error: persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize

            with kubernetes_persistent_volume_claim.data,
            on main.tf line 1, in resource "kubernetes_persistent_volume_claim" "data":
  - id: service-account
    match:
      message: error looking up service account
      provider: kubernetes|helm|kubectl
    confidence: likely
    title: The pod's service account does not exist in its namespace
    explanation: It is misspelt, in another namespace, or not created yet.
    fixes:
      - description: >-
          Set service_account_name from the kubernetes_service_account resource, so that it is created first.
    examples:
      - log: |
          Error: pods "job" is forbidden: error looking up service account apps/runner: serviceaccount "runner" not found

            with kubernetes_pod.job,
            on main.tf line 1, in resource "kubernetes_pod" "job":
  - id: empty-value
    match:
      message: unknown object type \W{1,2}nil\W{1,2} in
      kind: diagnostic
    confidence: likely
    title: A value that the chart writes into a Secret or ConfigMap is empty
    explanation: Unquoted, an empty string renders as YAML null, often because a variable was not set.
    fixes:
      - description: Give that key a value, or pipe it through `quote` in the chart's template.
    examples:
      - log: |
          Error: error validating "": error validating data: unknown object type "nil" in Secret.data.token

            with helm_release.web,
            on main.tf line 1, in resource "helm_release" "web":
  - id: chart-metadata
    match:
      message: 'validation: chart\.metadata\S* .{0,40}(is required|is invalid)'
      provider: kubernetes|helm|kubectl
    confidence: likely
    title: The chart's Chart.yaml is missing or incomplete
    explanation: '`chart` may point at the wrong folder, or .helmignore may exclude the file.'
    fixes:
      - description: Point `chart` at the folder with Chart.yaml, and give that apiVersion, name and a SemVer version.
    examples:
      - log: |
          Error: validation: chart.metadata.name is required

            with helm_release.web,
            on main.tf line 1, in resource "helm_release" "web":
references:
  - https://github.com/hashicorp/terraform-provider-helm/issues/898
  - https://github.com/kubernetes-sigs/external-dns/issues/5039
