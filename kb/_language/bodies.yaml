# Bodies that no provider defines and that core.yaml leaves open, with all that any release of either engine takes.
# `blocks` gives the body of each nested block, where `any` is one that is not judged here. `labels` is how many labels
# a block of this body has, `once` forbids a second one, and `keywords` lists the bare words that an argument takes.
format: 1
bodies:
  local-exec: &provisioner
    title: a local-exec provisioner
    labels: 1
    arguments: [command, interpreter, working_dir, environment, quiet]
    required: [command]
    keywords: {when: [create, destroy], on_failure: [continue, fail]}
    blocks: {connection: connection, _: any, lifecycle: any, dynamic: any}
  remote-exec:
    <<: *provisioner
    title: a remote-exec provisioner
    arguments: [inline, script, scripts]
    required: []
  file:
    <<: *provisioner
    title: a file provisioner
    arguments: [source, content, destination]
    required: [destination]
  connection:
    title: a connection block
    arguments: [type, host, port, user, password, timeout, script_path, target_platform, private_key, certificate,
      host_key, agent, agent_identity, proxy_scheme, proxy_host, proxy_port, proxy_user_name, proxy_user_password,
      bastion_host, bastion_host_key, bastion_port, bastion_user, bastion_password, bastion_private_key,
      bastion_certificate, https, insecure, cacert, use_ntlm]
  cloud:
    title: a cloud block
    arguments: [organization, hostname, token]
    blocks: {workspaces: workspaces}
  workspaces:
    title: the workspaces block of a cloud block
    arguments: [name, project, tags]
  test-file:
    title: a test file
    blocks: {run: run, test: test, variables: variables, variable: any, provider: any, mock_provider: mock_provider,
      override_resource: override, override_data: override, override_module: override_module}
  test: {title: a test block, once: true, arguments: [parallel]}
  variables: {title: a variables block, once: true, open: true}
  run:
    title: a run block
    labels: 1
    arguments: [providers, expect_failures, state_key, parallel]
    keywords: {command: [plan, apply]}
    blocks: {assert: assert, variables: variables, module: run_module, plan_options: plan_options,
      override_resource: override, override_data: override, override_module: override_module}
  assert: {title: an assert block, arguments: [condition, error_message], required: [condition, error_message]}
  run_module: {title: the module block of a run, once: true, arguments: [source, version], required: [source]}
  plan_options:
    title: a plan_options block
    once: true
    arguments: [refresh, replace, target]
    keywords: {mode: [normal, refresh-only]}
  mock_provider:
    title: a mock_provider block
    labels: 1
    arguments: [alias, source, for_each]
    keywords: {override_during: [plan, apply]}
    blocks: {mock_resource: mock, mock_data: mock, override_resource: override, override_data: override}
  mock:
    title: a mock_resource or mock_data block
    labels: 1
    arguments: [defaults]
    keywords: {override_during: [plan, apply]}
  override:
    title: an override_resource or override_data block
    arguments: [target, values]
    required: [target]
    keywords: {override_during: [plan, apply]}
  override_module:
    title: an override_module block
    arguments: [target, outputs]
    required: [target]
    keywords: {override_during: [plan, apply]}
provisioners: [local-exec, remote-exec, file]
removed_provisioners: [chef, habitat, puppet, salt-masterless]
# Every backend that a release has had, and what people write for some of them.
backends: [local, remote, azurerm, consul, cos, gcs, http, inmem, kubernetes, oci, oss, pg, s3,
  artifactory, atlas, azure, etcd, etcdv3, manta, swift]
backend_synonyms: {aws: s3, aws_s3: s3, gcp: gcs, google: gcs, postgres: pg, postgresql: pg, k8s: kubernetes}
