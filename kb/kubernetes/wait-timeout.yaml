format: 1
title: Kubernetes did not finish with an object in time
match:
  - message: context deadline|timeout while waiting
    resource_type: kubernetes_(namespace|persistent_volume_claim|service|ingress)(_v1)?
  - kind: stall
    resource_type: kubernetes_(namespace|persistent_volume_claim|service|ingress)(_v1)?
  - message: still exists
    provider: kubernetes
  - message: Timed out when waiting for resource \S+ to be deleted
  - message: 'Load Balancer is not ready yet|last state: ''Terminating''|state to become ''Bound'''
unless:
  message: dial tcp|failed calling webhook
  operation: refreshing|reading
causes:
  - id: finalizers
    when:
      message: Terminating|still exists|to be deleted
    confidence: likely
    title: A finalizer is holding up the deletion
    explanation: >-
      Its controller was removed first, or a pod still uses the volume. Removing the finalizer by hand can orphan load
      balancers and disks.
    fixes:
      - description: See what remains with kubectl describe. Add depends_on so that the controller is destroyed last.
      - description: Delete what remains while its controller runs. Its volumes and cloud resources go with it.
        safety: destructive
    examples:
      - log: |
          Error: timeout while waiting for resource to be gone (last state: 'Terminating', timeout: 5m0s)
      - log: |
          Error: Timed out when waiting for resource "web" to be deleted

            with kubernetes_manifest.web,
            on main.tf line 1, in resource "kubernetes_manifest" "web":

          Deletion timed out. This can happen when there is a finalizer on a resource.
      - log: |
          Error: Cron Job report still exists

            with kubernetes_cron_job_v1.report,
            on main.tf line 1, in resource "kubernetes_cron_job_v1" "report":
  - id: namespace
    when:
      resource_type: kubernetes_namespace(_v1)?
    confidence: likely
    title: The namespace is stuck in Terminating, held by finalizers on what is in it
    explanation: >-
      Usually an operator was uninstalled before its custom resources, or an aggregated API such as metrics is down.
    fixes:
      - description: >-
          Its conditions name what remains. Restore that object's controller, so that it can finish.
        commands:
          - kubectl describe namespace NAME
      - description: >-
          Only if the controller is gone for good, remove the finalizers by hand, and check for cloud resources that
          they were meant to delete.
        safety: destructive
    examples:
      - log: |
          Error: context deadline exceeded

            with kubernetes_namespace.shop,
            on main.tf line 1, in resource "kubernetes_namespace" "shop":
  - id: unbound
    when:
      resource_type: kubernetes_persistent_volume_claim(_v1)?
    confidence: likely
    title: The PersistentVolumeClaim is still Pending, and the provider waits for it to be bound
    explanation: >-
      A WaitForFirstConsumer storage class binds only once a pod uses the claim, and that pod waits for the claim.
      Otherwise the storage class or its CSI driver is missing.
    fixes:
      - description: Do not wait for it, or read the reason in kubectl describe pvc.
        hcl: |
          wait_until_bound = false
    examples:
      - log: |
          Error: context deadline exceeded

            with kubernetes_persistent_volume_claim.data,
            on main.tf line 1, in resource "kubernetes_persistent_volume_claim" "data":
      - log: |
          kubernetes_persistent_volume_claim.data: Creating...
          kubernetes_persistent_volume_claim.data: Still creating... [29m40s elapsed]
          kubernetes_persistent_volume_claim.data: Still creating... [29m50s elapsed]
          kubernetes_persistent_volume_claim.data: Still creating... [30m0s elapsed]
  - id: no-load-balancer
    unless:
      message: Terminating|still exists|to be deleted
      resource_type: kubernetes_namespace(_v1)?|kubernetes_persistent_volume_claim(_v1)?
    confidence: likely
    title: No controller has given the Service or Ingress a load balancer address
    explanation: >-
      The cluster has no load balancer or ingress controller for it, or the controller fails on permissions, subnet
      tags or quota. On destroy, it is that controller's finalizer.
    fixes:
      - description: >-
          Read the object's events with kubectl describe. If you do not need the address, set wait_for_load_balancer =
          false.
    examples:
      - log: |
          Error: Load Balancer is not ready yet
references:
  - https://kubernetes.io/docs/concepts/overview/working-with-objects/finalizers/
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/persistent_volume_claim_v1
