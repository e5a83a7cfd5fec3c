format: 1
title: The API server found the object invalid
rank: family
unmarked: true
match:
  - message: '(?P<object_kind>\w+)(\.[\w.]+)? \\?"(?P<name>[^"\\]*)\\?" is invalid: \[?(?P<path>[\w.\[\]/-]+): (Invalid value|Required value|Unsupported value|Forbidden|Duplicate value|Not found|Too long)'
    kind: diagnostic
  - message: a (lowercase RFC 1123|DNS-1123|DNS-1035) (label|subdomain) must consist
    kind: diagnostic
  - message: 'Kubernetes API Error: Invalid (?P<object_kind>\w+)\S* \[(?P<name>[^\]]+)'
    kind: diagnostic
  - message:
      any:
        - 'error validating data: \[?(ValidationError|(apiVersion|kind) not set)'
        - 'cannot be handled as a \w+: '
        - field not declared in schema
        - strict decoding error
    kind: diagnostic
  - message: failed to create typed patch object|does not contain declared merge key
    provider: kubernetes|helm|kubectl
  - message: 'Kubernetes API Error: Invalid (?P<object_kind>\w+)\S* \[(?P<name>[^\]]+)'
    kind: unmarked
capture:
  - '(?:Invalid value: (?:\\?"[^"]{0,200}"|[\w.-]{1,60})|Forbidden): (?P<rule>[^\[\]]{5,160}?)(?:$|[,\]] | \()'
causes:
  - id: too-large
    when:
      message: 'annotations: Too long'
    confidence: confirmed
    title: The object is too large for the annotation that client-side apply keeps
    explanation: The whole manifest is copied into an annotation of at most 256 KiB, which large CRDs exceed.
    fixes:
      - description: 'Use server-side apply: server_side_apply = true in kubectl_manifest.'
    examples:
      - log: |
          Error: CustomResourceDefinition.apiextensions.k8s.io "prometheuses.monitoring.coreos.com" is invalid: metadata.annotations: Too long: must have at most 262144 bytes
  - id: label
    match:
      message: a valid label must be an empty string or consist of|name part must consist of alphanumeric
      kind: diagnostic
    confidence: likely
    title: A label or annotation key, or a label's value, has characters that Kubernetes forbids
    explanation: >-
      A label's value takes at most 63 letters, digits, `-`, `_` and `.`, so ARNs, URLs and e-mail addresses do not
      fit.
    fixes:
      - description: Clean it with replace(), or move the value to an annotation.
    examples:
      - log: |
          Error: metadata.0.labels ("ops team") a valid label must be an empty string or consist of alphanumeric characters
  - id: size
    when:
      message: 'Too long: (must have at most|may not be more than) 1048576'
    confidence: confirmed
    title: A ConfigMap or Secret holds at most 1 MiB
    explanation: That is the total of all its keys.
    fixes:
      - description: Split it, compress it, or keep the content in a volume or bucket.
    examples:
      - log: |
          Error: ConfigMap "boards" is invalid: []: Too long: must have at most 1048576 bytes
  - id: port-taken
    when:
      message: provided port is already allocated
    confidence: confirmed
    title: Another Service already has this nodePort
    explanation: >-
      Node ports are shared by all namespaces of the cluster.
    fixes:
      - description: >-
          Find that Service, then choose another port or leave it out to get a free one.
        commands:
          - kubectl get services -A
    examples:
      - log: |
          Error: Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 31123: provided port is already allocated
  - id: selector
    when:
      message: selector\W{1,3}does not match template
    confidence: confirmed
    title: The selector does not match the labels of the pod template
    explanation: >-
      The object's own metadata.labels do not count.
    fixes:
      - description: >-
          Put every label of the selector, with the same value, in the template's metadata.
    examples:
      - log: |
          Error: Failed to create deployment: Deployment.apps "web" is invalid: spec.template.metadata.labels: Invalid value: map[string]string{"app":"shop"}: `selector` does not match template `labels`
  - id: name
    when:
      message: (RFC |DNS-)(1123|1035)|no more than 63
    confidence: likely
    title: A name breaks Kubernetes' naming rules
    explanation: >-
      Names take lower-case letters, digits and hyphens, start and end with a letter or digit, and for most kinds have
      at most 63 characters.
    fixes:
      - description: Correct {path|the name}, for example with lower(replace(NAME, "_", "-")).
    examples:
      - log: |
          Error: Service "Shop_Web" is invalid: metadata.name: Invalid value: "Shop_Web": a DNS-1035 label must consist of lower case alphanumeric characters or '-'
  - id: base64
    when:
      message: illegal base64 data
    confidence: likely
    title: A Secret's `data`, or a caBundle, holds text that is not base64
    explanation: In a manifest these fields are encoded. Only the kubernetes_secret resource encodes `data` for you.
    fixes:
      - description: Wrap the value in base64encode() (b64enc in a chart), or put it under stringData.
    examples:
      - log: |
          Error: Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 4
  - id: not-number
    when:
      message:
        any:
          - cannot unmarshal string into Go struct field \S+ of type (int|bool)
          - got \W{1,2}string\W{1,2}, expected \W{1,2}(integer|boolean)
          - expected (numeric|boolean).{0,30}got
    confidence: likely
    title: A number or boolean in the manifest is a string
    explanation: It is quoted in the YAML, comes from a string variable, or is passed by a `set` of type "string".
    fixes:
      - description: Remove the quotes or that `type`, or convert it with tonumber() or tobool().
    examples:
      - log: |
          Error: Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal string into Go struct field ContainerPort.spec.template.spec.containers.ports.containerPort of type int32
  - id: not-structure
    when:
      message:
        any:
          - cannot unmarshal \w+ into Go struct field \S+ of type (\[\]|map|v\d)
          - ', expected \W{1,2}(map|array)'
          - expected (list|map), got
    confidence: likely
    title: 'A field has the wrong shape: a list, a map and a single value are mixed up'
    explanation: A missing or extra `-`, wrong indentation, or a structure passed through `set` does this.
    fixes:
      - description: Compare the field with kubectl explain, and build the structure with yamlencode().
    examples:
      - log: |
          Error: error validating data: ValidationError(Deployment.spec.template.spec.tolerations): invalid type for io.k8s.api.core.v1.PodSpec.tolerations: got "map", expected "array"
  - id: wrong-type
    when:
      message: cannot be handled as|cannot unmarshal|invalid type for|expected string, got
    confidence: likely
    title: A value in the manifest has the wrong type
    explanation: >-
      Annotations, labels and env values must be strings, but YAML and Helm's `set` turn true and 8080 into a boolean
      and a number.
    fixes:
      - description: Quote the value, or add type = "string" to that `set`.
    references:
      - https://github.com/openfaas/faas-netes/issues/1168
    examples:
      - log: |
          Error: Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal bool into Go struct field EnvVar.spec.template.spec.containers.env.value of type string
  - id: volume
    when:
      message: 'volumeMounts\[\d+\]\.name: Not found'
    confidence: likely
    title: A volume mount names a volume that the pod does not have
    explanation: If the message also faults a volume, that is why it does not count.
    fixes:
      - description: Add a `volume` of exactly that name to the pod's spec, or correct the mount.
    examples:
      - log: |
          Error: Deployment.apps "shop" is invalid: spec.template.spec.containers[0].volumeMounts[0].name: Not found: "data"
  - id: limit
    when:
      message: must be less than or equal to \S+ limit
    confidence: confirmed
    title: A container requests more than its limit
    explanation: When you raise only the request, the chart's or namespace's default limit stays.
    fixes:
      - description: Raise the limit too, or lower the request.
    examples:
      - log: |
          Error: Deployment.apps "shop" is invalid: spec.template.spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit
  - id: node-port
    when:
      message: provided port is not in the valid range
    confidence: confirmed
    title: The nodePort is outside the cluster's range, usually 30000-32767
    explanation: It is the port on each node, not the Service's own `port`.
    fixes:
      - description: Leave `node_port` out, or choose one in that range.
    examples:
      - log: |
          Error: Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 80: provided port is not in the valid range
  - id: exclusive
    when:
      message: may not be (specified|used|set) when|may not specify more than 1|cannot set both|mutually exclusive
    confidence: likely
    title: '{path|A field} cannot be set together with another field'
    explanation: >-
      On an update the other one is often left over on the live object, since a patch only adds the new one.
    fixes:
      - description: Keep only one of the two, setting the other to null.
      - description: If you set only one, remove the old field with kubectl edit, and run again.
    examples:
      - log: |
          Error: Deployment.apps "shop" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'
  - id: shrink
    when:
      message: can not be less than (previous|status)
    confidence: confirmed
    title: A volume claim cannot shrink
    explanation: >-
      It was enlarged earlier, perhaps by hand, or the new value is in a smaller unit (10G is less than 10Gi).
    fixes:
      - description: Set the storage request to the present size or more.
    examples:
      - log: |
          Error: PersistentVolumeClaim "shop" is invalid: spec.resources.requests.storage: Forbidden: field can not be less than previous value
  - id: secret-type
    when:
      message: data\[(\.dockerconfigjson|\.dockercfg|tls\.(crt|key))\]
    confidence: likely
    title: The Secret's keys do not fit its `type`
    explanation: A TLS secret needs tls.crt and tls.key, and a registry secret needs JSON under .dockerconfigjson.
    fixes:
      - description: >-
          Use those keys. In kubernetes_secret give plain text, such as jsonencode(…), without base64encode().
    examples:
      - log: |
          Error: Secret "shop" is invalid: data[tls.crt]: Required value
  - id: key
    when:
      message: a valid config key must consist
    confidence: confirmed
    title: A ConfigMap or Secret key has a character that is not allowed
    explanation: Keys become file names, so they take only letters, digits, `-`, `_` and `.`.
    fixes:
      - description: Use basename() or replace() on the key.
    examples:
      - log: |
          Error: ConfigMap "shop" is invalid: data[conf/app.ini]: Invalid value: "conf/app.ini": a valid config key must consist of alphanumeric characters, '-', '_' or '.'
  - id: required
    when:
      message: ': Required value|missing required field|(apiVersion|kind) not set|does not contain declared merge key'
    unless:
      message: unknown field
    confidence: likely
    title: '{path|A required field} is missing or empty[[ in {object_kind} `{name}`]]'
    explanation: >-
      An empty variable, wrong indentation, or a chart value under a key that this version no longer reads leaves it
      out.
    fixes:
      - description: Set it in the resource, manifest or chart values.
      - description: A Service with several ports needs a `name` on each.
        when:
          message: 'ports\[\d+\]\.name: Required'
      - description: >-
          Look for a stray file or text in templates/, or a `-}}` that joins apiVersion to the comment above it.
        when:
          message: not set
    examples:
      - log: |
          Error: Deployment.apps "shop" is invalid: spec.template.spec.containers[0].image: Required value
      - log: |
          Error: failed to create patch: map: map[name:http] does not contain declared merge key: containerPort

            with helm_release.shop,
  - id: choice
    when:
      message: 'Unsupported value: '
    confidence: likely
    title: '{path|A field} takes only the values that the message lists'
    explanation: They are case-sensitive. For a custom resource, the installed CRD may be older than the manifest.
    fixes:
      - description: Use one of them, or upgrade the CRD first.
      - description: A Job's pod needs `restart_policy` set to Never or OnFailure; the default is Always.
        when:
          message: restartPolicy
    examples:
      - log: |
          Error: Job.batch "shop" is invalid: spec.template.spec.restartPolicy: Unsupported value: "Always": supported values: "OnFailure", "Never"
  - id: duplicate
    when:
      message: 'Duplicate value: |must be unique|duplicate entries for key'
    confidence: likely
    title: Two items of {path|a list} have the same name, port or path
    explanation: Your values often add one that the chart already sets.
    fixes:
      - description: Rename or remove one of the two.
    examples:
      - log: |
          Error: Service "shop" is invalid: spec.ports[1].name: Duplicate value: "http"
  - id: unknown
    when:
      message: unknown field \\?\"(?P<unknown>[\w.\[\]-]+)|field not declared in schema
    confidence: likely
    title: The cluster's schema has no field [[`{unknown}` ]]at that place
    explanation: >-
      It is misspelt or wrongly indented, or is newer than the cluster or the installed CRD. Helm never upgrades CRDs
      by itself.
    fixes:
      - description: >-
          For a custom resource, apply the chart's current CRDs first. For a built-in kind, pin a chart `version` that
          supports this cluster.
      - description: Otherwise correct the field's name or level.
        commands:
          - kubectl explain {object_kind|KIND} --recursive
    examples:
      - log: |
          Error: unable to build kubernetes objects from release manifest: error validating "": error validating data: ValidationError(Deployment.spec.template.spec): unknown field "resources" in io.k8s.api.core.v1.PodSpec
  - id: field
    unless:
      message: (RFC |DNS-)(1123|1035)|no more than 63|cannot be handled as|cannot unmarshal|invalid type for
    confidence: possible
    title: 'The cluster''s schema rejects {path|a field}[[ of {object_kind} `{name}`]][[: {rule}]]'
    explanation: >-
      The field is missing, misplaced or has a value that this API version does not allow. Helm does not upgrade CRDs,
      so a newer chart can meet an older schema.
    fixes:
      - description: >-
          Server-side apply needs `protocol` on every port of a Service or container: add protocol = "TCP".
        when:
          message: omits key field \W{1,2}protocol
      - description: >-
          In {resource_type}, the path is spelt in snake_case, with lists as singular blocks: containers[0] is the
          first `container`.
        when:
          resource_type: kubernetes_(?!manifest)\w+
      - description: Correct the field in the manifest or values, or apply the chart's newer CRDs first.
        commands:
          - kubectl explain {object_kind|KIND} --recursive
    references:
      - https://github.com/hashicorp/terraform-provider-kubernetes-alpha/issues/152
    examples:
      - log: |
          Error: Deployment.apps "shop" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0
      - log: |
          Kubernetes API Error: Invalid Certificate [shop]
      - log: |
          Error: Kubernetes API Error: Invalid Deployment.apps [web]
references:
  - https://github.com/kubernetes/community/blob/main/contributors/devel/sig-architecture/api-conventions.md#validation
  - https://kubernetes.io/docs/reference/using-api/api-concepts/
