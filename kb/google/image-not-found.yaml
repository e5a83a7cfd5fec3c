format: 1
title: A Compute Engine image cannot be found
unmarked: true
match:
  - message: Could not find image or family|Error resolving image name
  - message: global/images/\S+ (was not found|is obsolete)|The referenced image resource cannot be found
    google.framing: .+
unless:
  message: 'googleapi: Error (40[13]|429|5\d\d)|oauth2|dial tcp|x509:'
capture:
  - (?:image or family |images/(?:family/)?)(?P<image>[\w/.-]*\w)
causes:
  - id: retired
    confidence: likely
    title: The image[[ `{image}`]] has been retired, or is in another project
    explanation: >-
      Public families such as debian-9 and centos-7 disappear at their end of life. A bare name is looked up only
      in your project and a few public ones, and a private image needs roles/compute.imageUser.
    fixes:
      - description: Choose a current family, and write it as PROJECT/FAMILY.
        commands:
          - gcloud compute images list
    examples:
      - log: |
          Error: Error resolving image name 'debian-cloud/debian-9': Could not find image or family debian-cloud/debian-9
      - log: |
          Error: Error creating instance: googleapi: Error 400: Invalid value for field 'resource.disks[0].initializeParams.sourceImage': 'projects/shop/global/images/web-12'. The referenced image resource cannot be found., invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance
