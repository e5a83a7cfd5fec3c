format: 1
title: A Cloud Composer environment failed to come up
rank: family
unmarked: true
match:
  message:
    - Error waiting for (Creating|Updating) Environment
    - Airflow|Composer|Http error status code|GKE cluster|pods
  google.framing: .+
unless:
  message: Quota|constraints/|has not been used
causes:
  - id: image
    match:
      message: (Unsupported|Invalid) (Composer )?image.version
      google.framing: .+
    confidence: likely
    title: That Composer `image_version` is not offered any more, or is misspelt
    explanation: New environments can use only recent images.
    fixes:
      - description: >-
          Choose one that the google_composer_image_versions data source lists, or an alias such as
          composer-3-airflow-2.
    references:
      - https://github.com/hashicorp/terraform-provider-google/issues/20248
    examples:
      - log: |
          Error: googleapi: Error 400: Found 1 problem: 1) Unsupported image version for new environment: 'composer-2.0.9-airflow-2.2.3'., badRequest
  - id: packages
    match:
      message: Failed to install (PyPI|Python) packages
      google.framing: .+
    confidence: likely
    title: pip could not install the environment's `pypi_packages`
    explanation: >-
      Usually a version conflicts with the image's preinstalled packages, or a private environment has no route to the
      index.
    fixes:
      - description: >-
          Read the build log that the message links, and relax or correct the versions, written as "==1.2.3". For a
          private environment, add Cloud NAT or a private repository.
    references:
      - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/composer_environment
    examples:
      - log: |
          Error: Error waiting for Updating Environment: Error code 3, message: Failed to install Python packages.
  - id: dependencies
    when:
      message: Error waiting for
    confidence: possible
    title: Composer could not start the environment's cluster, database or web server
    explanation: >-
      The usual causes are an environment service account without roles/composer.worker, and firewall, DNS or IP range
      settings that cut the nodes off. Some failures are transient.
    fixes:
      - description: Check those, and read the environment's errors in Cloud Logging.
      - description: Delete the failed environment before you run again. Its Airflow database goes with it.
        safety: destructive
    examples:
      - log: |
          Error: Error waiting to create Environment: Error waiting for Creating Environment: Error code 9, message: Your environment could not complete its creation process because it could not successfully initialize the Airflow database.
references:
  - https://github.com/hashicorp/terraform-provider-google/issues/21183
  - https://github.com/hashicorp/terraform-provider-google/issues/10594
