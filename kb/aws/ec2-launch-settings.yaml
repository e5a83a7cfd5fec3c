format: 1
title: EC2 rejected an instance's or volume's settings
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: type-race
    match:
      message: LaunchPlan instance type does not match attribute value
    confidence: likely
    title: The instance was started before its new type had taken effect
    explanation: EC2 is eventually consistent. The type did change, but the instance is left stopped.
    fixes:
      - description: Start the instance, and upgrade the provider, which retries this.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/16433
    examples:
      - log: |
          Error: error starting instance (i-0a1b2c3d): InvalidParameterValue: Invalid value 'm5.large' for instanceType. LaunchPlan instance type does not match attribute value t3.large
  - id: empty-profile
    match:
      message: Instance Profile \S+ has no associated IAM Roles
    confidence: likely
    title: The instance profile holds no role, or not yet
    explanation: A role added in the same apply takes some seconds to spread.
    fixes:
      - description: Set `role` on the aws_iam_instance_profile. If it is set, run again.
    examples:
      - log: |
          Error: creating EC2 Instance: InvalidParameterValue: IAM Instance Profile "arn:aws:iam::111122223333:instance-profile/web" has no associated IAM Roles
                  status code: 400, request id: 5d1948c2-967b-4e80-bbec-ed14e7da688f
  - id: virtualisation
    match:
      message:
        any:
          - Virtualization type '\w+' is required for instances
          - virtualization type of '\w+' (are currently not supported|currently may only)
          - Enhanced networking with the Elastic Network Adapter \(ENA\) is required
          - instance type does not support an AMI with a boot mode
    confidence: likely
    title: The AMI does not suit the instance type
    explanation: Current types need an HVM image with ENA; old types cannot run HVM or UEFI images.
    fixes:
      - description: Use a current AMI (filter on virtualization-type = hvm) with a current type such as t3.
    examples:
      - log: |
          Error: launching source instance: InvalidParameterCombination: Virtualization type 'hvm' is required for instances of type 't2.micro'.
                  status code: 400, request id: 920b083b-b3b2-4845-8b57-6859f0dcca41
  - id: optimised
    match:
      message: EBS-optimized instances are not supported for your requested configuration
    confidence: confirmed
    title: This instance type cannot be EBS-optimised
    explanation: T2 cannot, and some modules turn it on by default.
    fixes:
      - description: Set ebs_optimized = false, or use a newer type such as t3.
    examples:
      - log: |
          Error: launching source instance: Unsupported: EBS-optimized instances are not supported for your requested configuration.
                  status code: 400, request id: 69877816-1f5b-4801-80e8-3afba6ed446a
  - id: public-ip
    match:
      message:
        any:
          - associatePublicIPAddress parameter (cannot be specified|can only be specified)
          - Network interfaces and an instance-level private IP
    confidence: likely
    title: An IP setting clashes with the instance's network interfaces
    explanation: >-
      EC2 assigns a public address only with one new interface, and an existing interface brings its own addresses.
    fixes:
      - description: >-
          Remove associate_public_ip_address and private_ip from the instance; set them on the interface, or attach an
          aws_eip.
    examples:
      - log: |
          Error: creating EC2 Instance: InvalidParameterCombination: The associatePublicIPAddress parameter cannot be specified when launching with multiple network interfaces.
                  status code: 400, request id: 9579f0e3-0394-4120-b5b9-67b0f672606e
  - id: private-ip
    match:
      message:
        any:
          - Address (\S+ )?does not fall within the subnet's address range
          - Address (\S+ )?is in subnet's reserved address range
          - 'InvalidIPAddress\.InUse: (The specified )?Address'
    confidence: likely
    title: The fixed private IP is outside the subnet, reserved or taken
    explanation: >-
      AWS keeps a subnet's first four addresses and its last; with create_before_destroy the old instance still holds
      its own.
    fixes:
      - description: Choose a free address in the subnet, such as cidrhost(CIDR, 10), or remove private_ip.
    examples:
      - log: |
          Error: creating EC2 Instance: InvalidParameterValue: Address 10.0.9.5 does not fall within the subnet's address range
                  status code: 400, request id: 04be31eb-da00-4c95-94fe-1fb67e46e216
  - id: device
    match:
      message:
        any:
          - Invalid device name \S+
          - Invalid value '\S+' for unixDevice\. (?!Attachment)
          - device '\S+' is used in more than one block-device mapping
      aws.code: Invalid.+
    confidence: likely
    title: A volume's `device_name` is not allowed or is used twice
    explanation: EC2 takes names such as /dev/sdf, even where the system shows /dev/nvme1n1.
    fixes:
      - description: Use /dev/sdf to /dev/sdp, once each, and root_block_device for the root disk.
    examples:
      - log: |
          Error: creating EC2 Instance: InvalidBlockDeviceMapping: Invalid device name /dev/nvme1n1
                  status code: 400, request id: e0bba8be-376d-4944-8a4f-40e9bc7811c9
  - id: snapshot
    match:
      message: cannot specify the encrypted flag if specifying a snapshot id
    confidence: likely
    title: A block device sets `encrypted` as well as a snapshot
    explanation: The volume takes its encryption from the snapshot, which may be the AMI's own.
    fixes:
      - description: Copy the snapshot or AMI with encryption first.
      - description: Or remove encrypted, which leaves the volume as unencrypted as its snapshot.
        safety: destructive
    examples:
      - log: |
          Error: launching source instance: InvalidBlockDeviceMapping: Parameter encrypted is invalid. You cannot specify the encrypted flag if specifying a snapshot id in a block device mapping.
                  status code: 400, request id: 8c6a54a0-89da-49a6-ac45-51c6c1fa0848
  - id: key
    match:
      message: parameter \[?KmsKeyId\]? requires the parameter \[?Encrypted
    confidence: confirmed
    title: '`kms_key_id` is set without `encrypted = true`'
    explanation: EC2 does not infer one from the other.
    fixes:
      - description: Set encrypted = true.
    examples:
      - log: |
          Error: creating EBS Volume: InvalidParameterDependency: The parameter KmsKeyId requires the parameter Encrypted to be set.
                  status code: 400, request id: 44074181-b6d2-4f6e-b3bd-d5f6d96e8374
  - id: ratio
    match:
      message:
        any:
          - Iops to volume size ratio of \S+ is too high
          - Throughput \(MiBps\) to iops ratio
          - Could not create volume with size \S+ and iops
    confidence: likely
    title: The volume is too small for its IOPS, or has too few IOPS for its throughput
    explanation: Each volume type caps those ratios.
    fixes:
      - description: Lower iops or throughput, or enlarge the volume.
    examples:
      - log: |
          Error: creating EBS Volume: InvalidParameterValue: Iops to volume size ratio of 100.000000 is too high; maximum is 50
                  status code: 400, request id: 1e9c7336-f3fe-49cd-a6ef-7747f8da2ac7
  - id: credits
    match:
      message: instance type does not support T2 Unlimited|does not support (specifying )?Cpu ?(Credits|Options)
    confidence: likely
    title: This instance type takes no CPU credit or core settings
    explanation: Credits are for T types only, and T2 has no core options.
    fixes:
      - description: Remove credit_specification or cpu_options (null in a module).
    examples:
      - log: |
          Error: creating EC2 Instance: InvalidParameterCombination: The m5.large instance type does not support T2 Unlimited.
                  status code: 400, request id: 6c9067c4-cfd4-44ff-8cee-b978627339e6
  - id: price
    match:
      message: price-too-low|SpotMaxPriceTooLow
    confidence: confirmed
    title: The Spot price limit is below the market price
    explanation: The request cannot be filled at that price.
    fixes:
      - description: Remove spot_price or max_price, which caps it at the On-Demand price.
    examples:
      - log: |
          Error: creating EC2 Instance: SpotMaxPriceTooLow: Your Spot request price of 0.001 is lower than the minimum required Spot request fulfillment price of 0.0031.
                  status code: 400, request id: 7ebcd5e5-2de0-4893-a940-47f8f317a7c7
  - id: type
    match:
      message: following supplied instance types do not exist|Invalid value '[^']*' for InstanceType
    confidence: likely
    unless:
      message: LaunchPlan
    title: That instance type does not exist in this region
    explanation: It is misspelt, or not offered there.
    fixes:
      - description: Pick one that `aws ec2 describe-instance-type-offerings` lists.
    examples:
      - log: |
          Error: creating EC2 Instance: InvalidParameterValue: Invalid value 't3.mirco' for InstanceType.
                  status code: 400, request id: f9239534-5d55-45a4-a0aa-a4df647adaba
  - id: empty-tags
    match:
      message: Tag specification resource type must have a value
    confidence: likely
    title: A `tag_specifications` block has no resource_type
    explanation: The provider treats it as optional, and EC2 does not.
    fixes:
      - description: Set resource_type, such as "instance" or "volume".
    examples:
      - log: |
          Error: creating EC2 Launch Template (web): InvalidParameterValue: Tag specification resource type must have a value
  - id: aws-fault
    match:
      message: 'Server\.InternalError: Internal error on launch'
    confidence: likely
    title: EC2 itself failed to start the instance
    explanation: This is a passing fault on the AWS side, and the instance is terminated.
    fixes:
      - description: Run again. If it recurs, try another zone or instance type.
    references:
      - https://github.com/coreos/tectonic-installer/issues/894
    examples:
      - log: |
          Error waiting for instance (i-0a1b2c3d) to become ready: Failed to reach target state. Reason: Server.InternalError: Internal error on launch
  - id: hibernation
    match:
      message: UnsupportedHibernationConfiguration
    confidence: likely
    title: The instance does not meet the conditions for `hibernation`
    explanation: It needs an encrypted root volume with room for its memory, and a type and AMI that support it.
    fixes:
      - description: Set encrypted = true and a larger volume_size in root_block_device, or remove hibernation.
    examples:
      - log: |
          Error: creating EC2 Instance: UnsupportedHibernationConfiguration: For hibernation, the root device volume must be encrypted. status code: 400, request id: 5b0e7c1d
  - id: password-data
    match:
      message: password data is blank
    confidence: likely
    title: The instance has not published a Windows password
    explanation: Only a Windows AMI that generates one at first boot does so, and only with a key pair.
    fixes:
      - description: >-
          Set get_password_data = false for Linux or for an image that was not sysprepped; otherwise set an RSA key_name
          and allow more time.
    examples:
      - log: |
          Error: reading EC2 Instance (i-0a1b2c3d): password data is blank
  - id: no-group
    match:
      message: VPC-based instances require at least one security group
    confidence: confirmed
    title: '`vpc_security_group_ids` became empty'
    explanation: A running instance must keep at least one group.
    fixes:
      - description: List a group, such as the VPC's default one, or set the argument to null.
    examples:
      - log: |
          Error: VPC-based instances require at least one security group to be attached.
  - id: root-device
    match:
      message: declared as an 'ebs_block_device'
    confidence: confirmed
    title: An `ebs_block_device` has the device name of the AMI's root volume
    explanation: The root volume has a block of its own.
    fixes:
      - description: Move its settings to root_block_device, without device_name.
    examples:
      - log: |
          Error: root device (/dev/xvda) declared as an 'ebs_block_device'. Use 'root_block_device' argument.
  - id: architecture
    match:
      message: is not a valid instance type for instance \S+ of architecture
    confidence: confirmed
    title: An instance cannot be resized between x86 and Arm
    explanation: Its disk holds an image for one architecture.
    fixes:
      - description: Choose a type of the same architecture.
      - description: Or change `ami` as well, which replaces the instance and its root volume.
        safety: destructive
    examples:
      - log: |
          Error: updating EC2 Instance (i-0a1b2c3d) type: InvalidInstanceAttributeValue: 't4g.micro' is not a valid instance type for instance 'i-0a1b2c3d' of architecture 'x86_64' status code: 400, request id: 5b0e7c1d
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/instance
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ebs_volume
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/launch_template
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/spot_instance_request
  - https://github.com/hashicorp/terraform/issues/4306
