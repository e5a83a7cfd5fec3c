format: 1
title: Cloud Run cannot use the image
unmarked: true
match:
  - message:
      any:
        - Image '(?P<image>[^' ]+)' not found
        - must have permission to read the image
        - must support amd64/linux
        - Expected an image path like
        - expected a container image path
    google.framing: .+
  - message: downloadArtifacts
    resource_type: google_cloud_run\w+
causes:
  - id: architecture
    when:
      message: amd64/linux
    confidence: confirmed
    title: The image was not built for linux/amd64
    explanation: Docker on Apple silicon builds for arm64 by default.
    fixes:
      - description: Rebuild it with `docker build --platform linux/amd64`, and push it again.
    examples:
      - log: |
          Error: Error waiting for Creating Service: Error code 9, message: Container manifest type 'application/vnd.oci.image.index.v1+json' must support amd64/linux.
  - id: caller
    when:
      message: downloadArtifacts
    unless:
      message: Service Agent
    confidence: likely
    title: The caller may not read the image's repository
    explanation: >-
      Cloud Run checks that whoever deploys can download the image. A repository that does not exist gets the
      same answer.
    fixes:
      - description: >-
          Check the image path, and grant the identity that runs {tool} roles/artifactregistry.reader on the repository.
    examples:
      - log: |
          Error: Error creating Job: googleapi: Error 403: Permission "artifactregistry.repositories.downloadArtifacts" denied on resource "projects/shop-ci/locations/us/repositories/apps" (or it may not exist)

            with google_cloud_run_v2_job.migrate,
            on main.tf line 1, in resource "google_cloud_run_v2_job" "migrate":
             1: resource "google_cloud_run_v2_job" "migrate" {
  - id: access
    when:
      message: permission to read|Service Agent
    confidence: likely
    title: Cloud Run's service agent may not read the image
    explanation: >-
      It is the agent, service-NUMBER@serverless-robot-prod.iam.gserviceaccount.com, that pulls it. A mistyped
      project in the path looks the same.
    fixes:
      - description: Check the path, and grant the agent roles/artifactregistry.reader on the repository.
    examples:
      - log: |
          Error: Error waiting for Creating Service: Error code 7, message: Google Cloud Run Service Agent must have permission to read the image, gcr.io/shop-ci/web.
  - id: missing
    unless:
      message: permission to read|downloadArtifacts
    confidence: likely
    title: The image[[ `{image}`]] has not been pushed, or its path is wrong
    explanation: >-
      It must exist before the service does; creating the repository in the same run leaves it empty. Most outside
      registries need an Artifact Registry remote repository.
    fixes:
      - description: >-
          Push that tag first, or start with us-docker.pkg.dev/cloudrun/container/hello and ignore later changes
          to `image`.
    examples:
      - log: |
          Error: Error waiting to create Service: resource is in failed state "Ready:False", message: Image 'gcr.io/shop-prod/web:1.4' not found.
references:
  - https://github.com/hashicorp/terraform-provider-google/issues/14493
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_run_v2_service
