# What the schemas of azurerm cannot say. docs/schemas.md describes the keys.
format: 1
last_of_major: [1.44.0, 2.99.0]
guides:
  3.0.0: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/3.0-upgrade-guide
  4.0.0: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/4.0-upgrade-guide
  5.0.0: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/5.0-upgrade-guide
advice:
  azurerm_key_vault.soft_delete_enabled: Soft delete is always on now, so nothing takes its place.
  azurerm_kubernetes_cluster.addon_profile: Each add-on is now a top-level argument or block of its own.
  azurerm_kubernetes_cluster.azure_active_directory_role_based_access_control.managed: The integration is always managed
    now, so nothing takes its place.
  azurerm_kubernetes_cluster.network_profile.docker_bridge_cidr: AKS no longer uses it, so nothing takes its place.
  azurerm_storage_account_customer_managed_key.key_vault_id: Its replacement takes the id of the key, not of the vault.
  azurerm_subnet.address_prefix: It takes a list, such as `["10.0.1.0/24"]`.
  azurerm_subnet.location: A subnet takes its location from its virtual network.
  azurerm_subnet.tags: Azure has no tags on subnets; tag the virtual network.
renamed:
  azurerm_analysis_services_server.enable_power_bi_service: power_bi_service_enabled
  azurerm_api_management.protocols.enable_http2: http2_enabled
  azurerm_api_management.security.enable_backend_ssl30: backend_ssl30_enabled
  azurerm_api_management.security.enable_backend_tls10: backend_tls10_enabled
  azurerm_api_management.security.enable_backend_tls11: backend_tls11_enabled
  azurerm_api_management.security.enable_frontend_ssl30: frontend_ssl30_enabled
  azurerm_api_management.security.enable_frontend_tls10: frontend_tls10_enabled
  azurerm_api_management.security.enable_frontend_tls11: frontend_tls11_enabled
  azurerm_api_management.security.enable_triple_des_ciphers: triple_des_ciphers_enabled
  azurerm_application_gateway.enable_http2: http2_enabled
  azurerm_bot_channel_ms_teams.enable_calling: calling_enabled
  azurerm_cosmosdb_account.enable_automatic_failover: automatic_failover_enabled
  azurerm_cosmosdb_account.enable_free_tier: free_tier_enabled
  azurerm_cosmosdb_account.enable_multiple_write_locations: multiple_write_locations_enabled
  azurerm_datadog_monitor_sso_configuration.single_sign_on_enabled: single_sign_on
  azurerm_express_route_connection.enable_internet_security: internet_security_enabled
  azurerm_firewall_policy.identity.user_assigned_identity_ids: identity_ids
  azurerm_iot_security_device_group.allow_rule.connection_to_ip_not_allowed: connection_to_ips_not_allowed
  azurerm_iot_security_device_group.allow_rule.local_user_not_allowed: local_users_not_allowed
  azurerm_key_vault.enable_rbac_authorization: rbac_authorization_enabled
  azurerm_kubernetes_cluster.automatic_channel_upgrade: automatic_upgrade_channel
  azurerm_kubernetes_cluster.default_node_pool.enable_auto_scaling: auto_scaling_enabled
  azurerm_kubernetes_cluster.default_node_pool.enable_host_encryption: host_encryption_enabled
  azurerm_kubernetes_cluster.default_node_pool.enable_node_public_ip: node_public_ip_enabled
  azurerm_kubernetes_cluster.default_node_pool.linux_os_config.transparent_huge_page_enabled: transparent_huge_page
  azurerm_kubernetes_cluster.node_os_channel_upgrade: node_os_upgrade_channel
  azurerm_kubernetes_cluster_node_pool.enable_auto_scaling: auto_scaling_enabled
  azurerm_kubernetes_cluster_node_pool.enable_host_encryption: host_encryption_enabled
  azurerm_kubernetes_cluster_node_pool.enable_node_public_ip: node_public_ip_enabled
  azurerm_kubernetes_cluster_node_pool.linux_os_config.transparent_huge_page_enabled: transparent_huge_page
  azurerm_kusto_cluster.enable_auto_stop: auto_stop_enabled
  azurerm_kusto_cluster.enable_disk_encryption: disk_encryption_enabled
  azurerm_kusto_cluster.enable_purge: purge_enabled
  azurerm_lb_nat_rule.enable_floating_ip: floating_ip_enabled
  azurerm_lb_nat_rule.enable_tcp_reset: tcp_reset_enabled
  azurerm_lb_outbound_rule.enable_tcp_reset: tcp_reset_enabled
  azurerm_lb_rule.enable_floating_ip: floating_ip_enabled
  azurerm_lb_rule.enable_tcp_reset: tcp_reset_enabled
  azurerm_mssql_server.identity.user_assigned_identity_ids: identity_ids
  azurerm_netapp_volume.export_policy_rule.protocols_enabled: protocol
  azurerm_network_interface.enable_accelerated_networking: accelerated_networking_enabled
  azurerm_network_interface.enable_ip_forwarding: ip_forwarding_enabled
  azurerm_private_link_service.enable_proxy_protocol: proxy_protocol_enabled
  azurerm_public_ip.public_ip_address_allocation: allocation_method
  azurerm_redis_cache.enable_non_ssl_port: non_ssl_port_enabled
  azurerm_redis_cache.redis_configuration.enable_authentication: authentication_enabled
  azurerm_servicebus_queue.enable_batched_operations: batched_operations_enabled
  azurerm_servicebus_queue.enable_express: express_enabled
  azurerm_servicebus_queue.enable_partitioning: partitioning_enabled
  azurerm_servicebus_subscription.enable_batched_operations: batched_operations_enabled
  azurerm_servicebus_topic.enable_batched_operations: batched_operations_enabled
  azurerm_servicebus_topic.enable_express: express_enabled
  azurerm_servicebus_topic.enable_partitioning: partitioning_enabled
  azurerm_storage_account.allow_blob_public_access: allow_nested_items_to_be_public
  azurerm_storage_account.enable_https_traffic_only: https_traffic_only_enabled
  azurerm_virtual_network_gateway.enable_bgp: bgp_enabled
  azurerm_virtual_network_gateway_connection.enable_bgp: bgp_enabled
  azurerm_windows_virtual_machine.enable_automatic_updates: automatic_updates_enabled
  data.azurerm_cosmosdb_account.enable_automatic_failover: automatic_failover_enabled
  data.azurerm_cosmosdb_account.enable_free_tier: free_tier_enabled
  data.azurerm_cosmosdb_account.enable_multiple_write_locations: multiple_write_locations_enabled
  data.azurerm_key_vault.enable_rbac_authorization: rbac_authorization_enabled
  data.azurerm_kubernetes_cluster.agent_pool_profile.enable_auto_scaling: auto_scaling_enabled
  data.azurerm_kubernetes_cluster.agent_pool_profile.enable_node_public_ip: node_public_ip_enabled
  data.azurerm_kubernetes_cluster_node_pool.enable_auto_scaling: auto_scaling_enabled
  data.azurerm_kubernetes_cluster_node_pool.enable_node_public_ip: node_public_ip_enabled
  data.azurerm_lb_outbound_rule.enable_tcp_reset: tcp_reset_enabled
  data.azurerm_lb_rule.enable_floating_ip: floating_ip_enabled
  data.azurerm_lb_rule.enable_tcp_reset: tcp_reset_enabled
  data.azurerm_network_interface.enable_accelerated_networking: accelerated_networking_enabled
  data.azurerm_network_interface.enable_ip_forwarding: ip_forwarding_enabled
  data.azurerm_private_link_service.enable_proxy_protocol: proxy_protocol_enabled
  data.azurerm_redis_cache.enable_non_ssl_port: non_ssl_port_enabled
  data.azurerm_redis_cache.redis_configuration.enable_authentication: authentication_enabled
  data.azurerm_servicebus_queue.enable_batched_operations: batched_operations_enabled
  data.azurerm_servicebus_queue.enable_express: express_enabled
  data.azurerm_servicebus_queue.enable_partitioning: partitioning_enabled
  data.azurerm_servicebus_subscription.enable_batched_operations: batched_operations_enabled
  data.azurerm_servicebus_topic.enable_batched_operations: batched_operations_enabled
  data.azurerm_servicebus_topic.enable_express: express_enabled
  data.azurerm_servicebus_topic.enable_partitioning: partitioning_enabled
  data.azurerm_storage_account.enable_https_traffic_only: https_traffic_only_enabled
  data.azurerm_virtual_network_gateway.enable_bgp: bgp_enabled
flattened:
  azurerm_app_service_plan.properties: [app_service_environment_id, per_site_scaling, reserved]
replaced:
  azurerm_ai_services: [azurerm_cognitive_account]
  azurerm_api_management.hostname_configuration.developer_portal.key_vault_id: [key_vault_certificate_id]
  azurerm_api_management.hostname_configuration.management.key_vault_id: [key_vault_certificate_id]
  azurerm_api_management.hostname_configuration.portal.key_vault_id: [key_vault_certificate_id]
  azurerm_api_management.hostname_configuration.proxy.key_vault_id: [key_vault_certificate_id]
  azurerm_api_management.hostname_configuration.scm.key_vault_id: [key_vault_certificate_id]
  azurerm_api_management.policy: [azurerm_api_management_policy]
  azurerm_api_management_api.soap_pass_through: [api_type]
  azurerm_api_management_api_operation.request.representation.sample: [example]
  azurerm_api_management_custom_domain.developer_portal.key_vault_id: [key_vault_certificate_id]
  azurerm_api_management_custom_domain.gateway.key_vault_id: [key_vault_certificate_id]
  azurerm_api_management_custom_domain.management.key_vault_id: [key_vault_certificate_id]
  azurerm_api_management_custom_domain.portal.key_vault_id: [key_vault_certificate_id]
  azurerm_api_management_custom_domain.proxy: [gateway]
  azurerm_api_management_custom_domain.scm.key_vault_id: [key_vault_certificate_id]
  azurerm_api_management_property: [azurerm_api_management_named_value]
  azurerm_app_service: [azurerm_linux_web_app, azurerm_windows_web_app]
  azurerm_app_service_active_slot: [azurerm_web_app_active_slot, azurerm_function_app_active_slot]
  azurerm_app_service_environment.user_whitelisted_ip_ranges: [allowed_user_ip_cidrs]
  azurerm_app_service_hybrid_connection: [azurerm_web_app_hybrid_connection, azurerm_function_app_hybrid_connection]
  azurerm_app_service_plan: [azurerm_service_plan]
  azurerm_app_service_slot: [azurerm_linux_web_app_slot, azurerm_windows_web_app_slot]
  azurerm_application_gateway.ssl_profile.verify_client_cert_issuer_dn: [verify_client_certificate_issuer_dn]
  azurerm_attestation_provider.policy: [open_enclave_policy_base64, sgx_enclave_policy_base64, tpm_policy_base64,
    sev_snp_policy_base64]
  azurerm_automation_software_update_configuration.error_meesage: [error_message]
  azurerm_automation_software_update_configuration.linux.classification_included: [classifications_included]
  azurerm_automation_software_update_configuration.operating_system: [linux, windows]
  azurerm_automation_software_update_configuration.windows.classification_included: [classifications_included]
  azurerm_batch_pool.start_task.environment: [common_environment_properties]
  azurerm_batch_pool.start_task.max_task_retry_count: [task_retry_maximum]
  azurerm_bot_channel_web_chat.site_names: [site]
  azurerm_bot_channels_registration.isolated_network_enabled:
    {by: public_network_access_enabled, values: {'true': 'false', 'false': 'true'}}
  azurerm_cdn_endpoint.host_name: [fqdn]
  azurerm_cdn_endpoint_custom_domain.user_managed_https.key_vault_certificate_id: [key_vault_secret_id]
  azurerm_cdn_frontdoor_custom_domain.tls.minimum_tls_version: [minimum_version]
  azurerm_cdn_frontdoor_origin.health_probes_enabled: [enabled]
  azurerm_cdn_frontdoor_route_disable_link_to_default_domain: [azurerm_cdn_frontdoor_route]
  azurerm_cognitive_account.network_acls.virtual_network_subnet_ids: [virtual_network_rules]
  azurerm_cognitive_account.outbound_network_access_restrited: [outbound_network_access_restricted]
  azurerm_cognitive_deployment.scale: [sku]
  azurerm_container_registry.georeplication_locations: [georeplications]
  azurerm_container_registry.retention_policy: {by: retention_policy_in_days, take: days}
  azurerm_container_registry.trust_policy: {by: trust_policy_enabled, take: enabled}
  azurerm_cosmosdb_account.managed_hsm_key_id: [key_vault_key_id]
  azurerm_cosmosdb_account.primary_master_key: [primary_key]
  azurerm_cosmosdb_account.primary_readonly_master_key: [primary_readonly_key]
  azurerm_cosmosdb_account.secondary_master_key: [secondary_key]
  azurerm_cosmosdb_account.secondary_readonly_master_key: [secondary_readonly_key]
  azurerm_cosmosdb_sql_container.partition_key_path: [partition_key_paths]
  azurerm_cost_management_export_resource_group: [azurerm_resource_group_cost_management_export]
  azurerm_dashboard: [azurerm_portal_dashboard]
  azurerm_data_factory_dataset_azure_blob.data_factory_name: [data_factory_id]
  azurerm_data_factory_dataset_binary.data_factory_name: [data_factory_id]
  azurerm_data_factory_dataset_delimited_text.data_factory_name: [data_factory_id]
  azurerm_data_factory_dataset_http.data_factory_name: [data_factory_id]
  azurerm_data_factory_dataset_json.data_factory_name: [data_factory_id]
  azurerm_data_factory_dataset_mysql.data_factory_name: [data_factory_id]
  azurerm_data_factory_dataset_parquet.data_factory_name: [data_factory_id]
  azurerm_data_factory_dataset_postgresql.data_factory_name: [data_factory_id]
  azurerm_data_factory_dataset_snowflake.data_factory_name: [data_factory_id]
  azurerm_data_factory_dataset_sql_server_table.data_factory_name: [data_factory_id]
  azurerm_data_factory_integration_runtime_azure.data_factory_name: [data_factory_id]
  azurerm_data_factory_integration_runtime_azure_ssis.data_factory_name: [data_factory_id]
  azurerm_data_factory_integration_runtime_managed: [azurerm_data_factory_integration_runtime_azure_ssis]
  azurerm_data_factory_integration_runtime_self_hosted.auth_key_1: [primary_authorization_key]
  azurerm_data_factory_integration_runtime_self_hosted.auth_key_2: [secondary_authorization_key]
  azurerm_data_factory_integration_runtime_self_hosted.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_azure_blob_storage.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_azure_blob_storage.key_vault_sas_token: [sas_token_linked_key_vault_key]
  azurerm_data_factory_linked_service_azure_databricks.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_azure_databricks.msi_work_space_resource_id: [msi_workspace_id]
  azurerm_data_factory_linked_service_azure_function.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_azure_sql_database.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_azure_table_storage.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_cosmosdb.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_cosmosdb_mongoapi.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_data_lake_storage_gen2.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_key_vault.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_mysql.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_odata.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_postgresql.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_sftp.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_snowflake.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_sql_server.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_synapse.data_factory_name: [data_factory_id]
  azurerm_data_factory_linked_service_web.data_factory_name: [data_factory_id]
  azurerm_data_factory_pipeline.data_factory_name: [data_factory_id]
  azurerm_data_factory_trigger_schedule.data_factory_name: [data_factory_id]
  azurerm_data_protection_backup_policy_blob_storage.retention_duration: [operational_default_retention_duration]
  azurerm_databricks_workspace_customer_managed_key: [azurerm_databricks_workspace_root_dbfs_customer_managed_key]
  azurerm_disk_encryption_set.managed_hsm_key_id: [key_vault_key_id]
  azurerm_eventgrid_event_subscription.eventhub_endpoint: [eventhub_endpoint_id]
  azurerm_eventgrid_event_subscription.hybrid_connection_endpoint: [hybrid_connection_endpoint_id]
  azurerm_eventgrid_system_topic.metric_arm_resource_id: [metric_resource_id]
  azurerm_eventgrid_system_topic.source_arm_resource_id: [source_resource_id]
  azurerm_eventhub.namespace_name: [namespace_id]
  azurerm_eventhub.resource_group_name: [namespace_id]
  azurerm_extended_custom_location: [azurerm_extended_location_custom_location]
  azurerm_federated_identity_credential.parent_id: [user_assigned_identity_id]
  azurerm_frontdoor.backend_pools_send_receive_timeout_seconds:
    [backend_pool_settings.backend_pools_send_receive_timeout_seconds]
  azurerm_frontdoor.enforce_backend_pools_certificate_name_check:
    [backend_pool_settings.enforce_backend_pools_certificate_name_check]
  azurerm_function_app: [azurerm_linux_function_app, azurerm_windows_function_app]
  azurerm_function_app.storage_connection_string: [storage_account_name, storage_account_access_key]
  azurerm_function_app_slot: [azurerm_linux_function_app_slot, azurerm_windows_function_app_slot]
  azurerm_hpc_cache.root_squash_enabled: [default_access_policy.access_rule.root_squash_enabled]
  azurerm_iot_security_device_group.allow_rule.process_not_allowed: [processes_not_allowed]
  azurerm_iothub.ip_filter_rule: [network_rule_set]
  azurerm_iothub_endpoint_eventhub.iothub_name: [iothub_id]
  azurerm_iothub_endpoint_servicebus_queue.iothub_name: [iothub_id]
  azurerm_iothub_endpoint_servicebus_topic.iothub_name: [iothub_id]
  azurerm_iothub_endpoint_storage_container.iothub_name: [iothub_id]
  azurerm_key_vault.sku: [sku_name]
  azurerm_kubernetes_cluster.addon_profile: [oms_agent, azure_policy_enabled, ingress_application_gateway]
  azurerm_kubernetes_cluster.agent_pool_profile: [default_node_pool]
  azurerm_kubernetes_cluster.api_server_authorized_ip_ranges: [api_server_access_profile.authorized_ip_ranges]
  azurerm_kubernetes_cluster.default_node_pool.availability_zones: [zones]
  azurerm_kubernetes_cluster.default_node_pool.kubelet_config.container_log_max_line: [container_log_max_files]
  azurerm_kubernetes_cluster.network_profile.ebpf_data_plane: [network_data_plane]
  azurerm_kubernetes_cluster.private_link_enabled: [private_cluster_enabled]
  azurerm_kubernetes_cluster.role_based_access_control: [role_based_access_control_enabled,
    azure_active_directory_role_based_access_control]
  azurerm_kubernetes_cluster.web_app_routing.dns_zone_id: [dns_zone_ids]
  azurerm_kubernetes_cluster_node_pool.availability_zones: [zones]
  azurerm_kubernetes_cluster_node_pool.kubelet_config.container_log_max_line: [container_log_max_files]
  azurerm_kusto_attached_database_configuration.cluster_resource_id: [cluster_id]
  azurerm_kusto_cluster.enable_streaming_ingest: [streaming_ingestion_enabled]
  azurerm_kusto_cluster.language_extensions: [language_extension]
  azurerm_kusto_database_principal: [azurerm_kusto_database_principal_assignment]
  azurerm_kusto_eventgrid_data_connection.eventgrid_resource_id: [eventgrid_event_subscription_id]
  azurerm_kusto_eventgrid_data_connection.managed_identity_resource_id: [managed_identity_id]
  azurerm_lb_rule.backend_address_pool_id: [backend_address_pool_ids]
  azurerm_linux_virtual_machine_scale_set.data_disk.disk_iops_read_write: [ultra_ssd_disk_iops_read_write]
  azurerm_linux_virtual_machine_scale_set.data_disk.disk_mbps_read_write: [ultra_ssd_disk_mbps_read_write]
  azurerm_linux_virtual_machine_scale_set.gallery_applications: [gallery_application]
  azurerm_linux_virtual_machine_scale_set.scale_in_policy: [scale_in]
  azurerm_linux_virtual_machine_scale_set.terminate_notification: [termination_notification]
  azurerm_log_analytics_linked_service.resource_id: [read_access_id]
  azurerm_log_analytics_linked_service.workspace_name: [workspace_id]
  azurerm_log_analytics_linked_storage_account.workspace_resource_id: [workspace_id]
  azurerm_log_analytics_workspace.local_authentication_disabled: {by: local_authentication_enabled, values: {'true':
    'false', 'false': 'true'}}
  azurerm_log_analytics_workspace.reservation_capcity_in_gb_per_day: [reservation_capacity_in_gb_per_day]
  azurerm_machine_learning_workspace.public_access_behind_virtual_network_enabled: [public_network_access_enabled]
  azurerm_managed_application.parameters: [parameter_values]
  azurerm_management_group.group_id: [name]
  azurerm_management_group_policy_remediation.policy_definition_id: [policy_definition_reference_id]
  azurerm_mariadb_configuration: [azurerm_mysql_flexible_server_configuration]
  azurerm_mariadb_database: [azurerm_mysql_flexible_database]
  azurerm_mariadb_firewall_rule: [azurerm_mysql_flexible_server_firewall_rule]
  azurerm_mariadb_server: [azurerm_mysql_flexible_server]
  azurerm_monitor_aad_diagnostic_setting.log: [enabled_log]
  azurerm_monitor_action_group.event_hub_receiver.event_hub_id: [event_hub_name, event_hub_namespace]
  azurerm_monitor_action_rule_action_group: [azurerm_monitor_alert_processing_rule_action_group]
  azurerm_monitor_action_rule_suppression: [azurerm_monitor_alert_processing_rule_suppression]
  azurerm_monitor_diagnostic_setting.log: [enabled_log]
  azurerm_monitor_diagnostic_setting.metric: [enabled_metric]
  azurerm_mssql_database.extended_auditing_policy: [azurerm_mssql_database_extended_auditing_policy]
  azurerm_mssql_managed_instance_transparent_data_encryption.managed_hsm_key_id: [key_vault_key_id]
  azurerm_mssql_server.extended_auditing_policy: [azurerm_mssql_server_extended_auditing_policy]
  azurerm_mssql_server_transparent_data_encryption.managed_hsm_key_id: [key_vault_key_id]
  azurerm_mysql_active_directory_administrator: [azurerm_mysql_flexible_server_active_directory_administrator]
  azurerm_mysql_configuration: [azurerm_mysql_flexible_server_configuration]
  azurerm_mysql_database: [azurerm_mysql_flexible_database]
  azurerm_mysql_firewall_rule: [azurerm_mysql_flexible_server_firewall_rule]
  azurerm_mysql_flexible_server.customer_managed_key.managed_hsm_key_id: [key_vault_key_id]
  azurerm_mysql_flexible_server.public_network_access_enabled: [public_network_access]
  azurerm_mysql_server: [azurerm_mysql_flexible_server]
  azurerm_mysql_server.ssl_enforcement: [ssl_enforcement_enabled]
  azurerm_mysql_server_key: [azurerm_mysql_flexible_server]
  azurerm_nat_gateway.public_ip_address_ids: [azurerm_nat_gateway_public_ip_association]
  azurerm_nat_gateway.public_ip_prefix_ids: [azurerm_nat_gateway_public_ip_prefix_association]
  azurerm_netapp_volume.export_policy_rule.cifs_enabled: [protocols_enabled]
  azurerm_netapp_volume.export_policy_rule.nfsv3_enabled: [protocols_enabled]
  azurerm_netapp_volume.export_policy_rule.nfsv4_enabled: [protocols_enabled]
  azurerm_network_connection_monitor.endpoint.virtual_machine_id: [target_resource_id]
  azurerm_network_interface.network_security_group_id: [azurerm_network_interface_security_group_association]
  azurerm_network_packet_capture: [azurerm_virtual_machine_packet_capture,
    azurerm_virtual_machine_scale_set_packet_capture]
  azurerm_network_watcher_flow_log.network_security_group_id: [target_resource_id]
  azurerm_nginx_deployment.logging_storage_account: [azurerm_monitor_diagnostic_setting]
  azurerm_orchestrated_virtual_machine_scale_set.data_disk.disk_iops_read_write: [ultra_ssd_disk_iops_read_write]
  azurerm_orchestrated_virtual_machine_scale_set.data_disk.disk_mbps_read_write: [ultra_ssd_disk_mbps_read_write]
  azurerm_packet_capture: [azurerm_network_packet_capture]
  azurerm_policy_assignment: [azurerm_management_group_policy_assignment, azurerm_resource_policy_assignment,
    azurerm_resource_group_policy_assignment, azurerm_subscription_policy_assignment]
  azurerm_policy_definition.management_group_name: [management_group_id]
  azurerm_policy_remediation: [azurerm_management_group_policy_remediation, azurerm_resource_policy_remediation,
    azurerm_resource_group_policy_remediation, azurerm_subscription_policy_remediation]
  azurerm_policy_set_definition.management_group_id: [azurerm_management_group_policy_set_definition]
  azurerm_policy_set_definition.management_group_name: [management_group_id]
  azurerm_policy_set_definition.policy_definition_reference.parameters: [parameter_values]
  azurerm_policy_set_definition.policy_definitions: [policy_definition_reference]
  azurerm_postgresql_server.ssl_enforcement: [ssl_enforcement_enabled]
  azurerm_public_ip.availability_zone: [zones]
  azurerm_resource_group_policy_remediation.policy_definition_id: [policy_definition_reference_id]
  azurerm_resource_policy_remediation.policy_definition_id: [policy_definition_reference_id]
  azurerm_restore_point_collection: [azurerm_virtual_machine_restore_point_collection]
  azurerm_route_table.disable_bgp_route_propagation: {by: bgp_route_propagation_enabled, values: {'true': 'false',
    'false': 'true'}}
  azurerm_security_center_assessment_metadata: [azurerm_security_center_assessment_policy]
  azurerm_security_center_server_vulnerability_assessment:
    [azurerm_security_center_server_vulnerability_assessment_virtual_machine]
  azurerm_sentinel_alert_rule_ms_security_incident.text_whitelist: [display_name_filter]
  azurerm_sentinel_alert_rule_scheduled.incident_configuration: [incident]
  azurerm_sentinel_alert_rule_scheduled.incident_configuration.grouping.group_by: [group_by_entities]
  azurerm_sentinel_automation_rule.condition: [condition_json]
  azurerm_sentinel_log_analytics_workspace_onboarding.resource_group_name: [workspace_id]
  azurerm_servicebus_namespace_authorization_rule.namespace_name: [namespace_id]
  azurerm_servicebus_namespace_network_rule_set: [azurerm_servicebus_namespace]
  azurerm_servicebus_namespace_network_rule_set.namespace_name: [namespace_id]
  azurerm_servicebus_queue.namespace_name: [namespace_id]
  azurerm_servicebus_queue_authorization_rule.queue_name: [queue_id]
  azurerm_servicebus_subscription.topic_name: [topic_id]
  azurerm_servicebus_subscription_rule.subscription_name: [subscription_id]
  azurerm_servicebus_topic.namespace_name: [namespace_id]
  azurerm_servicebus_topic_authorization_rule.topic_name: [topic_id]
  azurerm_signalr_service.features: [connectivity_logs_enabled, messaging_logs_enabled, live_trace_enabled,
    service_mode]
  azurerm_site_recovery_replication_recovery_plan.recovery_group: [shutdown_recovery_group, failover_recovery_group,
    boot_recovery_group]
  azurerm_spring_cloud_java_deployment.cpu: [quota.cpu]
  azurerm_spring_cloud_java_deployment.memory_in_gb: [quota.memory]
  azurerm_sql_active_directory_administrator: [azurerm_mssql_server]
  azurerm_sql_database: [azurerm_mssql_database]
  azurerm_sql_failover_group: [azurerm_mssql_failover_group]
  azurerm_sql_firewall_rule: [azurerm_mssql_firewall_rule]
  azurerm_sql_managed_database: [azurerm_mssql_managed_database]
  azurerm_sql_managed_instance: [azurerm_mssql_managed_instance]
  azurerm_sql_managed_instance_active_directory_administrator:
    [azurerm_mssql_managed_instance_active_directory_administrator]
  azurerm_sql_managed_instance_failover_group: [azurerm_mssql_managed_instance_failover_group]
  azurerm_sql_server: [azurerm_mssql_server]
  azurerm_sql_virtual_network_rule: [azurerm_mssql_virtual_network_rule]
  azurerm_static_site: [azurerm_static_web_app]
  azurerm_static_site_custom_domain: [azurerm_static_web_app_custom_domain]
  azurerm_storage_account.queue_properties: [azurerm_storage_account_queue_properties]
  azurerm_storage_account.static_website: [azurerm_storage_account_static_website]
  azurerm_storage_account_customer_managed_key.key_name: [key_vault_key_id]
  azurerm_storage_account_customer_managed_key.key_vault_id: [key_vault_key_id]
  azurerm_storage_account_customer_managed_key.key_vault_uri: [key_vault_key_id]
  azurerm_storage_account_customer_managed_key.key_version: [key_vault_key_id]
  azurerm_storage_account_customer_managed_key.managed_hsm_key_id: [key_vault_key_id]
  azurerm_storage_account_network_rules.storage_account_name: [storage_account_id]
  azurerm_storage_container.resource_manager_id: [id]
  azurerm_storage_container.storage_account_name: [storage_account_id]
  azurerm_storage_disks_pool: [azurerm_disk_pool]
  azurerm_storage_queue.resource_manager_id: [id]
  azurerm_storage_queue.storage_account_name: [storage_account_id]
  azurerm_storage_share.resource_manager_id: [id]
  azurerm_storage_share.storage_account_name: [storage_account_id]
  azurerm_storage_share_directory.share_name: [storage_share_id]
  azurerm_storage_share_directory.storage_account_name: [storage_share_id]
  azurerm_storage_share_directory.storage_share_id: [storage_share_url]
  azurerm_storage_share_file.storage_share_id: [storage_share_url]
  azurerm_storage_table_entity.storage_account_name: [storage_table_id]
  azurerm_storage_table_entity.table_name: [storage_table_id]
  azurerm_subnet.address_prefix: [address_prefixes]
  azurerm_subnet.enforce_private_link_endpoint_network_policies: {by: private_endpoint_network_policies, values:
    {'true': '"Disabled"', 'false': '"Enabled"'}}
  azurerm_subnet.enforce_private_link_service_network_policies: {by: private_link_service_network_policies_enabled,
    values: {'true': 'false', 'false': 'true'}}
  azurerm_subnet.network_security_group_id: [azurerm_subnet_network_security_group_association]
  azurerm_subnet.private_endpoint_network_policies_enabled: {by: private_endpoint_network_policies, values: {'true':
    '"Enabled"', 'false': '"Disabled"'}}
  azurerm_subnet.route_table_id: [azurerm_subnet_route_table_association]
  azurerm_subscription_policy_remediation.policy_definition_id: [policy_definition_reference_id]
  azurerm_synapse_workspace.aad_admin: [azurerm_synapse_workspace_aad_admin]
  azurerm_synapse_workspace.sql_aad_admin: [azurerm_synapse_workspace_sql_aad_admin]
  azurerm_synapse_workspace_key.cusomter_managed_key_name: [customer_managed_key_name]
  azurerm_template_deployment: [azurerm_resource_group_template_deployment]
  azurerm_traffic_manager_endpoint: [azurerm_traffic_manager_azure_endpoint, azurerm_traffic_manager_external_endpoint,
    azurerm_traffic_manager_nested_endpoint]
  azurerm_virtual_desktop_host_pool.registration_info: [azurerm_virtual_desktop_host_pool_registration_info]
  azurerm_virtual_machine_configuration_policy_assignment: [azurerm_policy_virtual_machine_configuration_assignment]
  azurerm_virtual_network.subnet.address_prefix: [address_prefixes]
  azurerm_virtual_network.vm_protection_enabled: [ddos_protection_plan]
  azurerm_vpn_gateway_connection.routing.propagated_route_tables: [propagated_route_table]
  azurerm_vpn_gateway_nat_rule.external_address_space_mappings: [external_mapping]
  azurerm_vpn_gateway_nat_rule.internal_address_space_mappings: [internal_mapping]
  azurerm_vpn_gateway_nat_rule.resource_group_name: [vpn_gateway_id]
  azurerm_vpn_server_configuration.radius_server: [radius]
  azurerm_web_application_firewall_policy.managed_rules.managed_rule_set.rule_group_override.disabled_rules: [rule]
  azurerm_windows_virtual_machine_scale_set.data_disk.disk_iops_read_write: [ultra_ssd_disk_iops_read_write]
  azurerm_windows_virtual_machine_scale_set.data_disk.disk_mbps_read_write: [ultra_ssd_disk_mbps_read_write]
  azurerm_windows_virtual_machine_scale_set.gallery_applications: [gallery_application]
  azurerm_windows_virtual_machine_scale_set.scale_in_policy: [scale_in]
  azurerm_windows_virtual_machine_scale_set.terminate_notification: [termination_notification]
  data.azurerm_api_management.hostname_configuration.developer_portal.key_vault_id: [key_vault_certificate_id]
  data.azurerm_api_management.hostname_configuration.management.key_vault_id: [key_vault_certificate_id]
  data.azurerm_api_management.hostname_configuration.portal.key_vault_id: [key_vault_certificate_id]
  data.azurerm_api_management.hostname_configuration.proxy.key_vault_id: [key_vault_certificate_id]
  data.azurerm_api_management.hostname_configuration.scm.key_vault_id: [key_vault_certificate_id]
  data.azurerm_app_service: [azurerm_linux_web_app, azurerm_windows_web_app]
  data.azurerm_app_service_plan: [azurerm_service_plan]
  data.azurerm_cdn_frontdoor_custom_domain.tls.minimum_tls_version: [minimum_version]
  data.azurerm_eventgrid_system_topic.metric_arm_resource_id: [metric_resource_id]
  data.azurerm_eventgrid_system_topic.source_arm_resource_id: [source_resource_id]
  data.azurerm_function_app: [azurerm_linux_function_app, azurerm_windows_function_app]
  data.azurerm_hybrid_compute_machine: [azurerm_arc_machine]
  data.azurerm_mariadb_server: [azurerm_mysql_flexible_server]
  data.azurerm_monitor_action_group.event_hub_receiver.event_hub_id: [event_hub_name, event_hub_namespace]
  data.azurerm_monitor_diagnostic_categories.logs: [log_category_types]
  data.azurerm_mysql_server: [azurerm_mysql_flexible_server]
  data.azurerm_servicebus_namespace_authorization_rule.namespace_name: [namespace_id]
  data.azurerm_servicebus_namespace_authorization_rule.resource_group_name: [namespace_id]
  data.azurerm_servicebus_subscription.namespace_name: [topic_id]
  data.azurerm_servicebus_subscription.resource_group_name: [topic_id]
  data.azurerm_servicebus_subscription.topic_name: [topic_id]
  data.azurerm_servicebus_topic.namespace_name: [namespace_id]
  data.azurerm_servicebus_topic.resource_group_name: [namespace_id]
  data.azurerm_sql_database: [azurerm_mssql_database]
  data.azurerm_sql_managed_instance: [azurerm_mssql_managed_instance]
  data.azurerm_sql_server: [azurerm_mssql_server]
  data.azurerm_storage_container.resource_manager_id: [id]
  data.azurerm_storage_container.storage_account_name: [storage_account_id]
  data.azurerm_storage_queue.resource_manager_id: [id]
  data.azurerm_storage_queue.storage_account_name: [storage_account_id]
  data.azurerm_storage_share.resource_manager_id: [id]
  data.azurerm_storage_share.storage_account_name: [storage_account_id]
  data.azurerm_storage_table_entity.storage_account_name: [storage_table_id]
  data.azurerm_storage_table_entity.table_name: [storage_table_id]
  data.azurerm_subnet.enforce_private_link_endpoint_network_policies:
    {by: private_endpoint_network_policies, values: {'true': '"Disabled"', 'false': '"Enabled"'}}
  data.azurerm_subnet.enforce_private_link_service_network_policies:
    {by: private_link_service_network_policies_enabled, values: {'true': 'false', 'false': 'true'}}
  data.azurerm_subnet.private_endpoint_network_policies_enabled:
    {by: private_endpoint_network_policies, values: {'true': '"Enabled"', 'false': '"Disabled"'}}
# From the upgrade guides.
removed:
  3.0.0: [azurerm_api_management_api_operation.request.representation.sample,
    azurerm_api_management_custom_domain.proxy, azurerm_api_management_diagnostic.enabled,
    azurerm_api_management_property, azurerm_app_service_environment.user_whitelisted_ip_ranges,
    azurerm_backup_policy_file_share.tags, azurerm_backup_policy_vm.tags, azurerm_backup_protected_vm.tags,
    azurerm_batch_pool.start_task.environment, azurerm_batch_pool.start_task.max_task_retry_count,
    azurerm_cdn_endpoint.host_name, azurerm_cognitive_account.network_acls.virtual_network_subnet_ids,
    azurerm_cognitive_account.outbound_network_access_restrited, azurerm_container_registry.georeplication_locations,
    azurerm_container_registry.storage_account_id, azurerm_cosmosdb_account.geo_location.prefix,
    azurerm_cosmosdb_account.primary_master_key, azurerm_cosmosdb_account.primary_readonly_master_key,
    azurerm_cosmosdb_account.secondary_master_key, azurerm_cosmosdb_account.secondary_readonly_master_key,
    azurerm_cost_management_export_resource_group, azurerm_data_factory_dataset_azure_blob.data_factory_name,
    azurerm_data_factory_dataset_azure_blob.resource_group_name, azurerm_data_factory_dataset_binary.data_factory_name,
    azurerm_data_factory_dataset_binary.resource_group_name,
    azurerm_data_factory_dataset_delimited_text.data_factory_name,
    azurerm_data_factory_dataset_delimited_text.resource_group_name,
    azurerm_data_factory_dataset_http.data_factory_name, azurerm_data_factory_dataset_http.resource_group_name,
    azurerm_data_factory_dataset_json.data_factory_name, azurerm_data_factory_dataset_json.resource_group_name,
    azurerm_data_factory_dataset_mysql.data_factory_name, azurerm_data_factory_dataset_mysql.resource_group_name,
    azurerm_data_factory_dataset_parquet.data_factory_name, azurerm_data_factory_dataset_parquet.resource_group_name,
    azurerm_data_factory_dataset_postgresql.data_factory_name,
    azurerm_data_factory_dataset_postgresql.resource_group_name,
    azurerm_data_factory_dataset_snowflake.data_factory_name,
    azurerm_data_factory_dataset_snowflake.resource_group_name,
    azurerm_data_factory_dataset_sql_server_table.data_factory_name,
    azurerm_data_factory_dataset_sql_server_table.resource_group_name,
    azurerm_data_factory_integration_runtime_azure.data_factory_name,
    azurerm_data_factory_integration_runtime_azure.resource_group_name,
    azurerm_data_factory_integration_runtime_azure_ssis.data_factory_name,
    azurerm_data_factory_integration_runtime_azure_ssis.resource_group_name,
    azurerm_data_factory_integration_runtime_self_hosted.auth_key_1,
    azurerm_data_factory_integration_runtime_self_hosted.auth_key_2,
    azurerm_data_factory_integration_runtime_self_hosted.data_factory_name,
    azurerm_data_factory_integration_runtime_self_hosted.resource_group_name,
    azurerm_data_factory_linked_service_azure_blob_storage.data_factory_name,
    azurerm_data_factory_linked_service_azure_blob_storage.resource_group_name,
    azurerm_data_factory_linked_service_azure_databricks.data_factory_name,
    azurerm_data_factory_linked_service_azure_databricks.resource_group_name,
    azurerm_data_factory_linked_service_azure_function.data_factory_name,
    azurerm_data_factory_linked_service_azure_function.resource_group_name,
    azurerm_data_factory_linked_service_azure_sql_database.data_factory_name,
    azurerm_data_factory_linked_service_azure_sql_database.resource_group_name,
    azurerm_data_factory_linked_service_azure_table_storage.data_factory_name,
    azurerm_data_factory_linked_service_azure_table_storage.resource_group_name,
    azurerm_data_factory_linked_service_cosmosdb.data_factory_name,
    azurerm_data_factory_linked_service_cosmosdb.resource_group_name,
    azurerm_data_factory_linked_service_cosmosdb_mongoapi.data_factory_name,
    azurerm_data_factory_linked_service_cosmosdb_mongoapi.resource_group_name,
    azurerm_data_factory_linked_service_data_lake_storage_gen2.data_factory_name,
    azurerm_data_factory_linked_service_data_lake_storage_gen2.resource_group_name,
    azurerm_data_factory_linked_service_key_vault.data_factory_name,
    azurerm_data_factory_linked_service_key_vault.resource_group_name,
    azurerm_data_factory_linked_service_mysql.data_factory_name,
    azurerm_data_factory_linked_service_mysql.resource_group_name,
    azurerm_data_factory_linked_service_odata.data_factory_name,
    azurerm_data_factory_linked_service_odata.resource_group_name,
    azurerm_data_factory_linked_service_postgresql.data_factory_name,
    azurerm_data_factory_linked_service_postgresql.resource_group_name,
    azurerm_data_factory_linked_service_sftp.data_factory_name,
    azurerm_data_factory_linked_service_sftp.resource_group_name,
    azurerm_data_factory_linked_service_snowflake.data_factory_name,
    azurerm_data_factory_linked_service_snowflake.resource_group_name,
    azurerm_data_factory_linked_service_sql_server.data_factory_name,
    azurerm_data_factory_linked_service_sql_server.resource_group_name,
    azurerm_data_factory_linked_service_synapse.data_factory_name,
    azurerm_data_factory_linked_service_synapse.resource_group_name,
    azurerm_data_factory_linked_service_web.data_factory_name,
    azurerm_data_factory_linked_service_web.resource_group_name, azurerm_data_factory_pipeline.data_factory_name,
    azurerm_data_factory_pipeline.resource_group_name, azurerm_data_factory_trigger_schedule.data_factory_name,
    azurerm_data_factory_trigger_schedule.resource_group_name, azurerm_data_lake_analytics_account,
    azurerm_data_lake_analytics_firewall_rule, azurerm_data_lake_store, azurerm_data_lake_store_file,
    azurerm_data_lake_store_firewall_rule, azurerm_data_lake_store_virtual_network_rule,
    azurerm_data_share_dataset_data_lake_gen1, azurerm_devspace_controller,
    azurerm_eventgrid_event_subscription.eventhub_endpoint,
    azurerm_eventgrid_event_subscription.hybrid_connection_endpoint, azurerm_eventgrid_event_subscription.topic_name,
    azurerm_eventhub_namespace_disaster_recovery_config.alternate_name,
    azurerm_firewall_policy.dns.network_rule_fqdn_enabled, azurerm_firewall_policy.identity.user_assigned_identity_ids,
    azurerm_frontdoor.backend_pools_send_receive_timeout_seconds,
    azurerm_frontdoor.enforce_backend_pools_certificate_name_check, azurerm_frontdoor.location,
    azurerm_function_app.client_affinity_enabled, azurerm_function_app.storage_connection_string,
    azurerm_function_app_slot.client_affinity_enabled, azurerm_hdinsight_hadoop_cluster.gateway.enabled,
    azurerm_hdinsight_hadoop_cluster.roles.worker_node.min_instance_count,
    azurerm_hdinsight_hbase_cluster.gateway.enabled,
    azurerm_hdinsight_hbase_cluster.roles.worker_node.min_instance_count,
    azurerm_hdinsight_interactive_query_cluster.gateway.enabled,
    azurerm_hdinsight_interactive_query_cluster.roles.worker_node.min_instance_count,
    azurerm_hdinsight_kafka_cluster.gateway.enabled,
    azurerm_hdinsight_kafka_cluster.roles.worker_node.min_instance_count, azurerm_hdinsight_ml_services_cluster,
    azurerm_hdinsight_rserver_cluster, azurerm_hdinsight_spark_cluster.gateway.enabled,
    azurerm_hdinsight_spark_cluster.roles.worker_node.min_instance_count, azurerm_hdinsight_storm_cluster,
    azurerm_hpc_cache.root_squash_enabled, azurerm_iot_security_device_group.allow_rule.connection_to_ip_not_allowed,
    azurerm_iot_security_device_group.allow_rule.local_user_not_allowed,
    azurerm_iot_security_device_group.allow_rule.process_not_allowed, azurerm_iothub.ip_filter_rule,
    azurerm_iothub_endpoint_eventhub.iothub_name, azurerm_iothub_endpoint_servicebus_queue.iothub_name,
    azurerm_iothub_endpoint_servicebus_topic.iothub_name, azurerm_iothub_endpoint_storage_container.iothub_name,
    azurerm_key_vault.soft_delete_enabled, azurerm_kubernetes_cluster.addon_profile,
    azurerm_kubernetes_cluster.default_node_pool.availability_zones, azurerm_kubernetes_cluster.private_link_enabled,
    azurerm_kubernetes_cluster.role_based_access_control, azurerm_kubernetes_cluster_node_pool.availability_zones,
    azurerm_kusto_cluster.enable_auto_stop, azurerm_kusto_cluster.enable_disk_encryption,
    azurerm_kusto_cluster.enable_streaming_ingest, azurerm_kusto_database_principal,
    azurerm_lb_backend_address_pool.backend_address, azurerm_lb_backend_address_pool.resource_group_name,
    azurerm_lb_outbound_rule.resource_group_name, azurerm_lb_probe.resource_group_name,
    azurerm_lb_rule.backend_address_pool_id, azurerm_lb_rule.resource_group_name,
    azurerm_linux_virtual_machine_scale_set.data_disk.disk_iops_read_write,
    azurerm_linux_virtual_machine_scale_set.data_disk.disk_mbps_read_write,
    azurerm_log_analytics_linked_service.linked_service_name, azurerm_log_analytics_linked_service.resource_id,
    azurerm_log_analytics_linked_service.tags, azurerm_log_analytics_linked_service.workspace_name,
    azurerm_log_analytics_storage_insights.tags, azurerm_log_analytics_workspace.portal_url,
    azurerm_log_analytics_workspace.reservation_capcity_in_gb_per_day, azurerm_managed_disk.zones,
    azurerm_management_group.group_id, azurerm_mssql_database.extended_auditing_policy,
    azurerm_mssql_database.threat_detection_policy.use_server_default, azurerm_mssql_server.extended_auditing_policy,
    azurerm_mssql_server.identity.user_assigned_identity_ids, azurerm_mysql_server.ssl_enforcement,
    azurerm_mysql_server.storage_profile, azurerm_nat_gateway.public_ip_address_ids,
    azurerm_nat_gateway.public_ip_prefix_ids, azurerm_netapp_snapshot.tags,
    azurerm_netapp_volume.export_policy_rule.cifs_enabled, azurerm_netapp_volume.export_policy_rule.nfsv3_enabled,
    azurerm_netapp_volume.export_policy_rule.nfsv4_enabled, azurerm_network_connection_monitor.auto_start,
    azurerm_network_connection_monitor.destination, azurerm_network_connection_monitor.endpoint.virtual_machine_id,
    azurerm_network_connection_monitor.interval_in_seconds, azurerm_network_connection_monitor.source,
    azurerm_orchestrated_virtual_machine_scale_set.data_disk.disk_iops_read_write,
    azurerm_orchestrated_virtual_machine_scale_set.data_disk.disk_mbps_read_write, azurerm_packet_capture,
    azurerm_policy_assignment, azurerm_policy_definition.management_group_name, azurerm_policy_remediation,
    azurerm_policy_set_definition.management_group_name,
    azurerm_policy_set_definition.policy_definition_reference.parameters,
    azurerm_policy_set_definition.policy_definitions,
    azurerm_policy_virtual_machine_configuration_assignment.configuration.name,
    azurerm_postgresql_flexible_server.cmk_enabled, azurerm_postgresql_server.ssl_enforcement,
    azurerm_postgresql_server.storage_profile, azurerm_purview_account.sku_name,
    azurerm_redis_enterprise_cluster.version, azurerm_security_center_assessment_metadata,
    azurerm_sentinel_alert_rule_ms_security_incident.text_whitelist,
    azurerm_sentinel_alert_rule_scheduled.incident_configuration.grouping.group_by,
    azurerm_service_fabric_mesh_application, azurerm_service_fabric_mesh_local_network,
    azurerm_service_fabric_mesh_secret, azurerm_service_fabric_mesh_secret_value,
    azurerm_servicebus_namespace_authorization_rule.namespace_name,
    azurerm_servicebus_namespace_authorization_rule.resource_group_name,
    azurerm_servicebus_namespace_network_rule_set.namespace_name,
    azurerm_servicebus_namespace_network_rule_set.resource_group_name, azurerm_servicebus_queue.namespace_name,
    azurerm_servicebus_queue.resource_group_name, azurerm_servicebus_queue_authorization_rule.namespace_name,
    azurerm_servicebus_queue_authorization_rule.queue_name,
    azurerm_servicebus_queue_authorization_rule.resource_group_name, azurerm_servicebus_subscription.namespace_name,
    azurerm_servicebus_subscription.resource_group_name, azurerm_servicebus_subscription.topic_name,
    azurerm_servicebus_subscription_rule.namespace_name, azurerm_servicebus_subscription_rule.resource_group_name,
    azurerm_servicebus_subscription_rule.subscription_name, azurerm_servicebus_subscription_rule.topic_name,
    azurerm_servicebus_topic.namespace_name, azurerm_servicebus_topic.resource_group_name,
    azurerm_servicebus_topic_authorization_rule.namespace_name,
    azurerm_servicebus_topic_authorization_rule.resource_group_name,
    azurerm_servicebus_topic_authorization_rule.topic_name, azurerm_signalr_service.features,
    azurerm_spring_cloud_java_deployment.cpu, azurerm_spring_cloud_java_deployment.memory_in_gb,
    azurerm_spring_cloud_service.trace.instrumentation_key, azurerm_sql_database.extended_auditing_policy,
    azurerm_sql_database.threat_detection_policy.use_server_default, azurerm_sql_server.extended_auditing_policy,
    azurerm_storage_account.allow_blob_public_access, azurerm_storage_account_network_rules.resource_group_name,
    azurerm_storage_account_network_rules.storage_account_name,
    azurerm_storage_blob_inventory_policy.storage_container_name, azurerm_storage_disks_pool,
    azurerm_subnet.address_prefix, azurerm_synapse_workspace_key.cusomter_managed_key_name,
    azurerm_traffic_manager_endpoint, azurerm_virtual_desktop_host_pool.registration_info,
    azurerm_virtual_hub_connection.hub_to_vitual_network_traffic_allowed,
    azurerm_virtual_hub_connection.vitual_network_to_hub_gateways_traffic_allowed,
    azurerm_virtual_machine_configuration_policy_assignment, azurerm_virtual_network.vm_protection_enabled,
    azurerm_virtual_network_gateway.bgp_settings.peering_address, azurerm_virtual_wan.allow_vnet_to_vnet_traffic,
    azurerm_vpn_gateway_connection.routing.propagated_route_tables, azurerm_vpn_server_configuration.radius_server,
    azurerm_windows_virtual_machine_scale_set.data_disk.disk_iops_read_write,
    azurerm_windows_virtual_machine_scale_set.data_disk.disk_mbps_read_write, data.azurerm_data_lake_store,
    data.azurerm_data_share_dataset_data_lake_gen1]
  4.0.0: [azurerm_analysis_services_server.enable_power_bi_service, azurerm_api_management.policy,
    azurerm_api_management_api.soap_pass_through, azurerm_app_service_environment, azurerm_attestation_provider.policy,
    azurerm_automation_software_update_configuration.error_meesage,
    azurerm_automation_software_update_configuration.linux.classification_included,
    azurerm_automation_software_update_configuration.operating_system,
    azurerm_automation_software_update_configuration.windows.classification_included,
    azurerm_bot_channel_web_chat.site_names, azurerm_bot_channels_registration.isolated_network_enabled,
    azurerm_bot_connection.tags, azurerm_cdn_endpoint_custom_domain.user_managed_https.key_vault_certificate_id,
    azurerm_cdn_frontdoor_origin.health_probes_enabled, azurerm_cdn_frontdoor_route_disable_link_to_default_domain,
    azurerm_cognitive_deployment.scale, azurerm_consumption_budget_management_group.filter.not,
    azurerm_consumption_budget_resource_group.filter.not, azurerm_consumption_budget_subscription.filter.not,
    azurerm_container_group.container.gpu, azurerm_container_group.container.gpu_limit,
    azurerm_container_registry.encryption.enabled, azurerm_container_registry.network_rule_set.virtual_network,
    azurerm_container_registry.retention_policy, azurerm_container_registry.trust_policy,
    azurerm_cosmosdb_account.connection_strings, azurerm_cosmosdb_account.enable_automatic_failover,
    azurerm_cosmosdb_account.enable_free_tier, azurerm_cosmosdb_account.enable_multiple_write_locations,
    azurerm_cosmosdb_notebook_workspace, azurerm_cosmosdb_sql_container.partition_key_path, azurerm_dashboard,
    azurerm_data_factory_integration_runtime_managed,
    azurerm_data_protection_backup_policy_blob_storage.retention_duration, azurerm_databox_edge_order,
    azurerm_dev_test_lab.storage_type, azurerm_disk_pool, azurerm_disk_pool_iscsi_target,
    azurerm_disk_pool_iscsi_target_lun, azurerm_disk_pool_managed_disk_attachment,
    azurerm_eventhub_namespace.zone_redundant, azurerm_integration_service_environment,
    azurerm_iot_time_series_insights_access_policy, azurerm_iot_time_series_insights_event_source_eventhub,
    azurerm_iot_time_series_insights_event_source_iothub, azurerm_iot_time_series_insights_gen2_environment,
    azurerm_iot_time_series_insights_reference_data_set, azurerm_iot_time_series_insights_standard_environment,
    azurerm_kubernetes_cluster.api_server_authorized_ip_ranges, azurerm_kubernetes_cluster.automatic_channel_upgrade,
    azurerm_kubernetes_cluster.azure_active_directory_role_based_access_control.client_app_id,
    azurerm_kubernetes_cluster.azure_active_directory_role_based_access_control.managed,
    azurerm_kubernetes_cluster.azure_active_directory_role_based_access_control.server_app_id,
    azurerm_kubernetes_cluster.azure_active_directory_role_based_access_control.server_app_secret,
    azurerm_kubernetes_cluster.default_node_pool.enable_auto_scaling,
    azurerm_kubernetes_cluster.default_node_pool.enable_host_encryption,
    azurerm_kubernetes_cluster.default_node_pool.enable_node_public_ip,
    azurerm_kubernetes_cluster.default_node_pool.node_taints, azurerm_kubernetes_cluster.enable_pod_security_policy,
    azurerm_kubernetes_cluster.network_profile.docker_bridge_cidr,
    azurerm_kubernetes_cluster.network_profile.ebpf_data_plane, azurerm_kubernetes_cluster.node_os_channel_upgrade,
    azurerm_kubernetes_cluster.public_network_access_enabled, azurerm_kubernetes_cluster.web_app_routing.dns_zone_id,
    azurerm_kubernetes_cluster.workload_autoscaler_profile.vertical_pod_autoscaler_controlled_values,
    azurerm_kubernetes_cluster.workload_autoscaler_profile.vertical_pod_autoscaler_update_mode,
    azurerm_kubernetes_cluster_node_pool.enable_auto_scaling,
    azurerm_kubernetes_cluster_node_pool.enable_host_encryption,
    azurerm_kubernetes_cluster_node_pool.enable_node_public_ip, azurerm_kusto_cluster.engine, azurerm_lab_service_lab,
    azurerm_lab_service_plan, azurerm_lab_service_schedule, azurerm_lab_service_user,
    azurerm_linux_virtual_machine_scale_set.gallery_applications,
    azurerm_linux_virtual_machine_scale_set.scale_in_policy,
    azurerm_linux_virtual_machine_scale_set.terminate_notification,
    azurerm_linux_web_app.site_config.application_stack.docker_image,
    azurerm_linux_web_app.site_config.application_stack.docker_image_tag,
    azurerm_linux_web_app.site_config.auto_heal_enabled,
    azurerm_linux_web_app.site_config.auto_heal_setting.trigger.slow_request.path,
    azurerm_linux_web_app_slot.site_config.application_stack.docker_image,
    azurerm_linux_web_app_slot.site_config.application_stack.docker_image_tag,
    azurerm_linux_web_app_slot.site_config.auto_heal_enabled, azurerm_logz_monitor, azurerm_logz_sub_account,
    azurerm_logz_sub_account_tag_rule, azurerm_logz_tag_rule, azurerm_machine_learning_compute_instance.location,
    azurerm_machine_learning_workspace.public_access_behind_virtual_network_enabled,
    azurerm_managed_application.parameters, azurerm_managed_disk.encryption_settings.enabled,
    azurerm_management_group_policy_remediation.policy_definition_id,
    azurerm_management_group_policy_remediation.resource_discovery_mode, azurerm_mariadb_configuration,
    azurerm_mariadb_database, azurerm_mariadb_firewall_rule, azurerm_mariadb_server,
    azurerm_mariadb_virtual_network_rule, azurerm_media_asset, azurerm_media_asset_filter,
    azurerm_media_content_key_policy, azurerm_media_job, azurerm_media_live_event, azurerm_media_services_account,
    azurerm_media_services_account_filter, azurerm_media_streaming_endpoint, azurerm_media_streaming_locator,
    azurerm_media_streaming_policy, azurerm_media_transform, azurerm_monitor_aad_diagnostic_setting.log,
    azurerm_monitor_action_group.event_hub_receiver.event_hub_id, azurerm_monitor_action_rule_action_group,
    azurerm_monitor_action_rule_suppression, azurerm_monitor_diagnostic_setting.log, azurerm_monitor_log_profile,
    azurerm_mysql_active_directory_administrator, azurerm_mysql_configuration, azurerm_mysql_database,
    azurerm_mysql_firewall_rule, azurerm_mysql_server, azurerm_mysql_server_key, azurerm_mysql_virtual_network_rule,
    azurerm_network_interface.enable_accelerated_networking, azurerm_network_interface.enable_ip_forwarding,
    azurerm_recovery_services_vault_resource_guard_association.name, azurerm_redis_cache.enable_non_ssl_port,
    azurerm_redis_cache.redis_configuration.enable_authentication,
    azurerm_redis_enterprise_database.resource_group_name,
    azurerm_resource_group_policy_remediation.policy_definition_id,
    azurerm_resource_policy_remediation.policy_definition_id, azurerm_route_table.disable_bgp_route_propagation,
    azurerm_security_center_server_vulnerability_assessment,
    azurerm_sentinel_alert_rule_scheduled.incident_configuration, azurerm_sentinel_automation_rule.condition,
    azurerm_sentinel_data_connector_microsoft_threat_intelligence.bing_safety_phishing_url_lookback_date,
    azurerm_sentinel_log_analytics_workspace_onboarding.resource_group_name,
    azurerm_servicebus_namespace.zone_redundant, azurerm_servicebus_namespace_network_rule_set,
    azurerm_servicebus_queue.enable_batched_operations, azurerm_servicebus_queue.enable_express,
    azurerm_servicebus_queue.enable_partitioning, azurerm_servicebus_subscription.enable_batched_operations,
    azurerm_servicebus_topic.enable_batched_operations, azurerm_servicebus_topic.enable_express,
    azurerm_servicebus_topic.enable_partitioning, azurerm_site_recovery_replicated_vm.network_interface.is_primary,
    azurerm_site_recovery_replication_recovery_plan.recovery_group, azurerm_snapshot.encryption_settings.enabled,
    azurerm_sql_active_directory_administrator, azurerm_sql_database, azurerm_sql_failover_group,
    azurerm_sql_firewall_rule, azurerm_sql_managed_database, azurerm_sql_managed_instance,
    azurerm_sql_managed_instance_active_directory_administrator, azurerm_sql_managed_instance_failover_group,
    azurerm_sql_server, azurerm_sql_virtual_network_rule, azurerm_storage_account.enable_https_traffic_only,
    azurerm_storage_share_directory.share_name, azurerm_storage_share_directory.storage_account_name,
    azurerm_storage_table_entity.storage_account_name, azurerm_storage_table_entity.table_name,
    azurerm_subnet.enforce_private_link_endpoint_network_policies,
    azurerm_subnet.enforce_private_link_service_network_policies,
    azurerm_subnet.private_endpoint_network_policies_enabled,
    azurerm_subscription_policy_remediation.policy_definition_id, azurerm_synapse_workspace.aad_admin,
    azurerm_synapse_workspace.sql_aad_admin, azurerm_template_deployment, azurerm_video_analyzer,
    azurerm_video_analyzer_edge_module, azurerm_vpn_gateway_nat_rule.external_address_space_mappings,
    azurerm_vpn_gateway_nat_rule.internal_address_space_mappings, azurerm_vpn_gateway_nat_rule.resource_group_name,
    azurerm_web_application_firewall_policy.managed_rules.managed_rule_set.rule_group_override.disabled_rules,
    azurerm_windows_virtual_machine_scale_set.gallery_applications,
    azurerm_windows_virtual_machine_scale_set.scale_in_policy,
    azurerm_windows_virtual_machine_scale_set.terminate_notification,
    azurerm_windows_web_app.site_config.application_stack.docker_container_name,
    azurerm_windows_web_app.site_config.application_stack.docker_container_registry,
    azurerm_windows_web_app.site_config.application_stack.docker_container_tag,
    azurerm_windows_web_app.site_config.auto_heal_enabled,
    azurerm_windows_web_app.site_config.auto_heal_setting.trigger.slow_request.path,
    azurerm_windows_web_app_slot.site_config.application_stack.docker_container_name,
    azurerm_windows_web_app_slot.site_config.application_stack.docker_container_registry,
    azurerm_windows_web_app_slot.site_config.application_stack.docker_container_tag,
    azurerm_windows_web_app_slot.site_config.auto_heal_enabled,
    azurerm_windows_web_app_slot.site_config.auto_heal_setting.trigger.slow_request.path,
    data.azurerm_app_service_environment, data.azurerm_cosmosdb_account.enable_automatic_failover,
    data.azurerm_cosmosdb_account.enable_free_tier, data.azurerm_cosmosdb_account.enable_multiple_write_locations,
    data.azurerm_eventhub_namespace.zone_redundant, data.azurerm_hybrid_compute_machine,
    data.azurerm_kubernetes_cluster.agent_pool_profile.enable_auto_scaling,
    data.azurerm_kubernetes_cluster.agent_pool_profile.enable_node_public_ip,
    data.azurerm_kubernetes_cluster.azure_active_directory_role_based_access_control.client_app_id,
    data.azurerm_kubernetes_cluster.azure_active_directory_role_based_access_control.managed,
    data.azurerm_kubernetes_cluster.azure_active_directory_role_based_access_control.server_app_id,
    data.azurerm_kubernetes_cluster_node_pool.enable_auto_scaling,
    data.azurerm_kubernetes_cluster_node_pool.enable_node_public_ip,
    data.azurerm_linux_web_app.site_config.application_stack.docker_image,
    data.azurerm_linux_web_app.site_config.application_stack.docker_image_tag, data.azurerm_mariadb_server,
    data.azurerm_monitor_action_group.event_hub_receiver.event_hub_id, data.azurerm_monitor_diagnostic_categories.logs,
    data.azurerm_monitor_log_profile, data.azurerm_mysql_server,
    data.azurerm_network_interface.enable_accelerated_networking, data.azurerm_network_interface.enable_ip_forwarding,
    data.azurerm_servicebus_namespace.zone_redundant, data.azurerm_sql_database, data.azurerm_sql_managed_instance,
    data.azurerm_sql_server, data.azurerm_storage_account.enable_https_traffic_only,
    data.azurerm_storage_table_entity.storage_account_name, data.azurerm_storage_table_entity.table_name,
    data.azurerm_subnet.enforce_private_link_endpoint_network_policies,
    data.azurerm_subnet.enforce_private_link_service_network_policies,
    data.azurerm_subnet.private_endpoint_network_policies_enabled,
    data.azurerm_windows_web_app.site_config.application_stack.docker_container_name,
    data.azurerm_windows_web_app.site_config.application_stack.docker_container_registry,
    data.azurerm_windows_web_app.site_config.application_stack.docker_container_tag]
  5.0.0: [azurerm_ai_services, azurerm_api_management.hostname_configuration.developer_portal.key_vault_id,
    azurerm_api_management.hostname_configuration.management.key_vault_id,
    azurerm_api_management.hostname_configuration.portal.key_vault_id,
    azurerm_api_management.hostname_configuration.proxy.key_vault_id,
    azurerm_api_management.hostname_configuration.scm.key_vault_id, azurerm_api_management.protocols.enable_http2,
    azurerm_api_management.security.enable_backend_ssl30, azurerm_api_management.security.enable_backend_tls10,
    azurerm_api_management.security.enable_backend_tls11, azurerm_api_management.security.enable_frontend_ssl30,
    azurerm_api_management.security.enable_frontend_tls10, azurerm_api_management.security.enable_frontend_tls11,
    azurerm_api_management_custom_domain.developer_portal.key_vault_id,
    azurerm_api_management_custom_domain.gateway.key_vault_id,
    azurerm_api_management_custom_domain.management.key_vault_id,
    azurerm_api_management_custom_domain.portal.key_vault_id, azurerm_api_management_custom_domain.scm.key_vault_id,
    azurerm_app_service, azurerm_app_service_active_slot, azurerm_app_service_hybrid_connection,
    azurerm_app_service_plan, azurerm_app_service_slot, azurerm_app_service_source_control_token,
    azurerm_application_gateway.authentication_certificate,
    azurerm_application_gateway.backend_http_settings.authentication_certificate,
    azurerm_application_gateway.enable_http2, azurerm_application_gateway.ssl_profile.verify_client_cert_issuer_dn,
    azurerm_application_insights.daily_data_cap_notifications_disabled, azurerm_application_insights.disable_ip_masking,
    azurerm_application_insights.local_authentication_disabled, azurerm_automation_account.encryption.key_source,
    azurerm_automation_software_update_configuration, azurerm_batch_certificate, azurerm_batch_pool.certificate,
    azurerm_bot_channel_ms_teams.enable_calling, azurerm_cdn_frontdoor_custom_domain.tls.minimum_tls_version,
    azurerm_cdn_frontdoor_rule.behavior_on_match, azurerm_cdn_frontdoor_rule.conditions.client_port_condition,
    azurerm_cdn_frontdoor_rule.conditions.client_port_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.client_port_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.cookies_condition,
    azurerm_cdn_frontdoor_rule.conditions.cookies_condition.cookie_name,
    azurerm_cdn_frontdoor_rule.conditions.cookies_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.cookies_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.host_name_condition,
    azurerm_cdn_frontdoor_rule.conditions.host_name_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.host_name_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.http_version_condition,
    azurerm_cdn_frontdoor_rule.conditions.http_version_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.http_version_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.is_device_condition,
    azurerm_cdn_frontdoor_rule.conditions.is_device_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.is_device_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.post_args_condition,
    azurerm_cdn_frontdoor_rule.conditions.post_args_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.post_args_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.post_args_condition.post_args_name,
    azurerm_cdn_frontdoor_rule.conditions.query_string_condition,
    azurerm_cdn_frontdoor_rule.conditions.query_string_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.query_string_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.remote_address_condition,
    azurerm_cdn_frontdoor_rule.conditions.remote_address_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.remote_address_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.request_body_condition,
    azurerm_cdn_frontdoor_rule.conditions.request_body_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.request_body_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.request_header_condition,
    azurerm_cdn_frontdoor_rule.conditions.request_header_condition.header_name,
    azurerm_cdn_frontdoor_rule.conditions.request_header_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.request_header_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.request_method_condition,
    azurerm_cdn_frontdoor_rule.conditions.request_method_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.request_method_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.request_scheme_condition,
    azurerm_cdn_frontdoor_rule.conditions.request_scheme_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.request_scheme_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.request_uri_condition,
    azurerm_cdn_frontdoor_rule.conditions.request_uri_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.request_uri_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.server_port_condition,
    azurerm_cdn_frontdoor_rule.conditions.server_port_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.server_port_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.socket_address_condition,
    azurerm_cdn_frontdoor_rule.conditions.socket_address_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.socket_address_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.ssl_protocol_condition,
    azurerm_cdn_frontdoor_rule.conditions.ssl_protocol_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.ssl_protocol_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.url_file_extension_condition,
    azurerm_cdn_frontdoor_rule.conditions.url_file_extension_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.url_file_extension_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.url_filename_condition,
    azurerm_cdn_frontdoor_rule.conditions.url_filename_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.url_filename_condition.negate_condition,
    azurerm_cdn_frontdoor_rule.conditions.url_path_condition,
    azurerm_cdn_frontdoor_rule.conditions.url_path_condition.match_values,
    azurerm_cdn_frontdoor_rule.conditions.url_path_condition.negate_condition,
    azurerm_container_app.template.container.liveness_probe.termination_grace_period_seconds,
    azurerm_container_app.template.container.startup_probe.termination_grace_period_seconds,
    azurerm_container_app_job.template.container.liveness_probe.termination_grace_period_seconds,
    azurerm_container_app_job.template.container.startup_probe.termination_grace_period_seconds,
    azurerm_container_registry.trust_policy_enabled, azurerm_cosmosdb_account.local_authentication_disabled,
    azurerm_cosmosdb_account.managed_hsm_key_id,
    azurerm_data_factory_linked_service_azure_blob_storage.key_vault_sas_token,
    azurerm_data_factory_linked_service_azure_databricks.msi_work_space_resource_id,
    azurerm_data_factory_pipeline.moniter_metrics_after_duration, azurerm_data_protection_backup_instance_postgresql,
    azurerm_data_protection_backup_policy_postgresql, azurerm_databricks_workspace_customer_managed_key,
    azurerm_datadog_monitor_sso_configuration.single_sign_on_enabled, azurerm_disk_encryption_set.managed_hsm_key_id,
    azurerm_eventgrid_event_subscription.eventhub_endpoint_id,
    azurerm_eventgrid_event_subscription.hybrid_connection_endpoint_id,
    azurerm_eventgrid_event_subscription.service_bus_queue_endpoint_id,
    azurerm_eventgrid_event_subscription.service_bus_topic_endpoint_id,
    azurerm_eventgrid_system_topic.metric_arm_resource_id, azurerm_eventgrid_system_topic.source_arm_resource_id,
    azurerm_eventgrid_system_topic_event_subscription.eventhub_endpoint_id,
    azurerm_eventgrid_system_topic_event_subscription.hybrid_connection_endpoint_id,
    azurerm_eventgrid_system_topic_event_subscription.service_bus_queue_endpoint_id,
    azurerm_eventgrid_system_topic_event_subscription.service_bus_topic_endpoint_id, azurerm_eventhub.namespace_name,
    azurerm_eventhub.resource_group_name, azurerm_express_route_connection.enable_internet_security,
    azurerm_express_route_connection.private_link_fast_path_enabled, azurerm_extended_custom_location,
    azurerm_federated_identity_credential.parent_id, azurerm_function_app, azurerm_function_app_slot, azurerm_hpc_cache,
    azurerm_hpc_cache_access_policy, azurerm_hpc_cache_blob_nfs_target, azurerm_hpc_cache_blob_target,
    azurerm_hpc_cache_nfs_target, azurerm_iot_security_solution.recommendations_enabled, azurerm_key_vault.contact,
    azurerm_key_vault.enable_rbac_authorization,
    azurerm_kubernetes_cluster.default_node_pool.kubelet_config.container_log_max_line,
    azurerm_kubernetes_cluster.default_node_pool.linux_os_config.transparent_huge_page_enabled,
    azurerm_kubernetes_cluster_node_pool.kubelet_config.container_log_max_line,
    azurerm_kubernetes_cluster_node_pool.linux_os_config.transparent_huge_page_enabled,
    azurerm_kusto_attached_database_configuration.cluster_resource_id, azurerm_kusto_cluster.language_extensions,
    azurerm_kusto_cluster.virtual_network_configuration, azurerm_kusto_eventgrid_data_connection.eventgrid_resource_id,
    azurerm_kusto_eventgrid_data_connection.managed_identity_resource_id, azurerm_lb_nat_rule.enable_floating_ip,
    azurerm_lb_nat_rule.enable_tcp_reset, azurerm_lb_outbound_rule.enable_tcp_reset, azurerm_lb_rule.enable_floating_ip,
    azurerm_lb_rule.enable_tcp_reset,
    azurerm_linux_virtual_machine_scale_set.automatic_os_upgrade_policy.disable_automatic_rollback,
    azurerm_linux_virtual_machine_scale_set.automatic_os_upgrade_policy.enable_automatic_os_upgrade,
    azurerm_linux_virtual_machine_scale_set.data_disk.ultra_ssd_disk_iops_read_write,
    azurerm_linux_virtual_machine_scale_set.data_disk.ultra_ssd_disk_mbps_read_write,
    azurerm_linux_virtual_machine_scale_set.network_interface.enable_accelerated_networking,
    azurerm_linux_virtual_machine_scale_set.network_interface.enable_ip_forwarding,
    azurerm_linux_web_app.site_config.application_stack.ruby_version,
    azurerm_linux_web_app_slot.site_config.application_stack.ruby_version,
    azurerm_log_analytics_linked_storage_account.workspace_resource_id,
    azurerm_log_analytics_workspace.internet_ingestion_enabled, azurerm_log_analytics_workspace.internet_query_enabled,
    azurerm_log_analytics_workspace.local_authentication_disabled,
    azurerm_logic_app_standard.site_config.public_network_access_enabled, azurerm_maps_creator,
    azurerm_monitor_aad_diagnostic_setting.enabled_log.retention_policy,
    azurerm_monitor_diagnostic_setting.enabled_log.retention_policy, azurerm_monitor_diagnostic_setting.metric,
    azurerm_monitor_diagnostic_setting.metric.retention_policy,
    azurerm_mssql_database.long_term_retention_policy.immutable_backups_enabled,
    azurerm_mssql_database.threat_detection_policy.email_account_admins,
    azurerm_mssql_database_extended_auditing_policy.storage_endpoint,
    azurerm_mssql_managed_database.long_term_retention_policy.immutable_backups_enabled,
    azurerm_mssql_managed_instance_transparent_data_encryption.managed_hsm_key_id,
    azurerm_mssql_server_extended_auditing_policy.storage_endpoint,
    azurerm_mssql_server_security_alert_policy.email_account_admins,
    azurerm_mssql_server_transparent_data_encryption.managed_hsm_key_id,
    azurerm_mssql_virtual_machine.auto_backup.encryption_enabled,
    azurerm_mysql_flexible_server.customer_managed_key.managed_hsm_key_id,
    azurerm_mysql_flexible_server.public_network_access_enabled,
    azurerm_netapp_volume.export_policy_rule.protocols_enabled, azurerm_netapp_volume.mount_ip_addresses,
    azurerm_network_packet_capture, azurerm_network_watcher_flow_log.network_security_group_id,
    azurerm_nginx_deployment.diagnose_support_enabled, azurerm_nginx_deployment.logging_storage_account,
    azurerm_nginx_deployment.managed_resource_group, azurerm_orbital_contact, azurerm_orbital_contact_profile,
    azurerm_orbital_spacecraft, azurerm_orchestrated_virtual_machine_scale_set.data_disk.ultra_ssd_disk_iops_read_write,
    azurerm_orchestrated_virtual_machine_scale_set.data_disk.ultra_ssd_disk_mbps_read_write,
    azurerm_orchestrated_virtual_machine_scale_set.network_interface.enable_accelerated_networking,
    azurerm_orchestrated_virtual_machine_scale_set.network_interface.enable_ip_forwarding,
    azurerm_orchestrated_virtual_machine_scale_set.os_profile.windows_configuration.enable_automatic_updates,
    azurerm_orchestrated_virtual_machine_scale_set.sku_profile.vm_sizes,
    azurerm_policy_set_definition.management_group_id, azurerm_postgresql_active_directory_administrator,
    azurerm_postgresql_configuration, azurerm_postgresql_database, azurerm_postgresql_firewall_rule,
    azurerm_postgresql_server, azurerm_postgresql_server_key, azurerm_postgresql_virtual_network_rule,
    azurerm_private_dns_a_record.resource_group_name, azurerm_private_dns_a_record.zone_name,
    azurerm_private_dns_aaaa_record.resource_group_name, azurerm_private_dns_aaaa_record.zone_name,
    azurerm_private_dns_cname_record.resource_group_name, azurerm_private_dns_cname_record.zone_name,
    azurerm_private_dns_mx_record.resource_group_name, azurerm_private_dns_mx_record.zone_name,
    azurerm_private_dns_ptr_record.resource_group_name, azurerm_private_dns_ptr_record.zone_name,
    azurerm_private_dns_srv_record.resource_group_name, azurerm_private_dns_srv_record.zone_name,
    azurerm_private_dns_txt_record.resource_group_name, azurerm_private_dns_txt_record.zone_name,
    azurerm_private_dns_zone_virtual_network_link.private_dns_zone_name,
    azurerm_private_dns_zone_virtual_network_link.resource_group_name,
    azurerm_private_link_service.enable_proxy_protocol, azurerm_recovery_services_vault.soft_delete_enabled,
    azurerm_redis_enterprise_cluster, azurerm_redis_enterprise_database, azurerm_restore_point_collection,
    azurerm_security_center_auto_provisioning, azurerm_sentinel_alert_rule_fusion.name,
    azurerm_site_recovery_protection_container_mapping.automatic_update.enabled, azurerm_static_site,
    azurerm_static_site_custom_domain, azurerm_storage_account.queue_properties, azurerm_storage_account.static_website,
    azurerm_storage_account_customer_managed_key.key_name, azurerm_storage_account_customer_managed_key.key_vault_id,
    azurerm_storage_account_customer_managed_key.key_vault_uri,
    azurerm_storage_account_customer_managed_key.key_version,
    azurerm_storage_account_customer_managed_key.managed_hsm_key_id, azurerm_storage_blob.storage_account_name,
    azurerm_storage_blob.storage_container_name, azurerm_storage_container.resource_manager_id,
    azurerm_storage_container.storage_account_name, azurerm_storage_queue.resource_manager_id,
    azurerm_storage_queue.storage_account_name, azurerm_storage_share.resource_manager_id,
    azurerm_storage_share.storage_account_name, azurerm_storage_share_directory.storage_share_id,
    azurerm_storage_share_file.storage_share_id, azurerm_storage_table.storage_account_name,
    azurerm_subnet.service_endpoints, azurerm_virtual_network.subnet.service_endpoints,
    azurerm_virtual_network_gateway.enable_bgp, azurerm_virtual_network_gateway_connection.enable_bgp,
    azurerm_windows_virtual_machine.enable_automatic_updates,
    azurerm_windows_virtual_machine_scale_set.automatic_os_upgrade_policy.disable_automatic_rollback,
    azurerm_windows_virtual_machine_scale_set.automatic_os_upgrade_policy.enable_automatic_os_upgrade,
    azurerm_windows_virtual_machine_scale_set.data_disk.ultra_ssd_disk_iops_read_write,
    azurerm_windows_virtual_machine_scale_set.data_disk.ultra_ssd_disk_mbps_read_write,
    azurerm_windows_virtual_machine_scale_set.enable_automatic_updates,
    azurerm_windows_virtual_machine_scale_set.network_interface.enable_accelerated_networking,
    azurerm_windows_virtual_machine_scale_set.network_interface.enable_ip_forwarding,
    data.azurerm_api_management.hostname_configuration.developer_portal.key_vault_id,
    data.azurerm_api_management.hostname_configuration.management.key_vault_id,
    data.azurerm_api_management.hostname_configuration.portal.key_vault_id,
    data.azurerm_api_management.hostname_configuration.proxy.key_vault_id,
    data.azurerm_api_management.hostname_configuration.scm.key_vault_id, data.azurerm_app_service,
    data.azurerm_app_service_plan, data.azurerm_application_gateway.authentication_certificate,
    data.azurerm_application_gateway.backend_http_settings.authentication_certificate, data.azurerm_batch_certificate,
    data.azurerm_batch_pool.certificate, data.azurerm_cdn_frontdoor_custom_domain.tls.minimum_tls_version,
    data.azurerm_container_app.template.container.liveness_probe.termination_grace_period_seconds,
    data.azurerm_container_app.template.container.startup_probe.termination_grace_period_seconds,
    data.azurerm_eventgrid_system_topic.metric_arm_resource_id,
    data.azurerm_eventgrid_system_topic.source_arm_resource_id, data.azurerm_function_app,
    data.azurerm_key_vault.enable_rbac_authorization, data.azurerm_lb_outbound_rule.enable_tcp_reset,
    data.azurerm_lb_rule.enable_floating_ip, data.azurerm_lb_rule.enable_tcp_reset,
    data.azurerm_linux_web_app.site_config.application_stack.ruby_version,
    data.azurerm_logic_app_standard.site_config.public_network_access_enabled,
    data.azurerm_mssql_managed_database.long_term_retention_policy.immutable_backups_enabled,
    data.azurerm_netapp_volume.mount_ip_addresses, data.azurerm_nginx_configuration.protected_file.content,
    data.azurerm_nginx_deployment.diagnose_support_enabled, data.azurerm_nginx_deployment.logging_storage_account,
    data.azurerm_nginx_deployment.managed_resource_group, data.azurerm_postgresql_server,
    data.azurerm_private_link_service.enable_proxy_protocol, data.azurerm_redis_enterprise_database,
    data.azurerm_servicebus_namespace_authorization_rule.namespace_name,
    data.azurerm_servicebus_namespace_authorization_rule.resource_group_name,
    data.azurerm_servicebus_namespace_disaster_recovery_config.namespace_name,
    data.azurerm_servicebus_namespace_disaster_recovery_config.resource_group_name,
    data.azurerm_servicebus_queue.enable_batched_operations, data.azurerm_servicebus_queue.enable_express,
    data.azurerm_servicebus_queue.enable_partitioning, data.azurerm_servicebus_queue.namespace_name,
    data.azurerm_servicebus_queue.resource_group_name, data.azurerm_servicebus_subscription.enable_batched_operations,
    data.azurerm_servicebus_subscription.namespace_name, data.azurerm_servicebus_subscription.resource_group_name,
    data.azurerm_servicebus_subscription.topic_name, data.azurerm_servicebus_topic.enable_batched_operations,
    data.azurerm_servicebus_topic.enable_express, data.azurerm_servicebus_topic.enable_partitioning,
    data.azurerm_servicebus_topic.namespace_name, data.azurerm_servicebus_topic.resource_group_name,
    data.azurerm_storage_blob.storage_account_name, data.azurerm_storage_blob.storage_container_name,
    data.azurerm_storage_container.resource_manager_id, data.azurerm_storage_container.storage_account_name,
    data.azurerm_storage_queue.resource_manager_id, data.azurerm_storage_queue.storage_account_name,
    data.azurerm_storage_share.resource_manager_id, data.azurerm_storage_share.storage_account_name,
    data.azurerm_storage_table.storage_account_name, data.azurerm_subnet.service_endpoints,
    data.azurerm_virtual_machine_scale_set.network_interface.enable_accelerated_networking,
    data.azurerm_virtual_machine_scale_set.network_interface.enable_ip_forwarding,
    data.azurerm_virtual_network_gateway.enable_bgp, data.azurerm_virtual_network_gateway_connection.enable_bgp]
# From the provider's source at each release tag.
added:
  3.0.0: [azurerm_linux_virtual_machine.edge_zone, azurerm_linux_virtual_machine.termination_notification,
    azurerm_managed_disk.edge_zone, azurerm_network_interface.edge_zone, azurerm_public_ip.edge_zone,
    azurerm_storage_account.edge_zone, azurerm_virtual_network.edge_zone, azurerm_virtual_network_gateway.edge_zone,
    azurerm_windows_virtual_machine.edge_zone, azurerm_windows_virtual_machine.termination_notification]
  3.1.0: [azurerm_cognitive_account.custom_question_answering_search_service_id,
    azurerm_kubernetes_cluster.network_profile.ip_versions, azurerm_kubernetes_cluster.oidc_issuer_enabled,
    azurerm_mssql_database.ledger_enabled, azurerm_service_plan.zone_balancing_enabled,
    azurerm_servicebus_namespace.customer_managed_key, azurerm_servicebus_namespace.local_auth_enabled]
  3.3.0: [azurerm_kubernetes_cluster.microsoft_defender]
  3.4.0: [azurerm_kubernetes_cluster.run_command_enabled, azurerm_linux_function_app.sticky_settings,
    azurerm_linux_web_app.sticky_settings, azurerm_windows_function_app.sticky_settings,
    azurerm_windows_web_app.sticky_settings]
  3.5.0: [azurerm_storage_account.cross_tenant_replication_enabled]
  3.8.0: [azurerm_linux_web_app.zip_deploy_file, azurerm_managed_disk.secure_vm_disk_encryption_set_id,
    azurerm_managed_disk.security_type, azurerm_windows_web_app.zip_deploy_file]
  3.9.0: [azurerm_redis_cache.identity]
  3.13.0: [azurerm_kubernetes_cluster_node_pool.capacity_reservation_group_id,
    azurerm_linux_virtual_machine.capacity_reservation_group_id,
    azurerm_windows_virtual_machine.capacity_reservation_group_id]
  3.15.0: [azurerm_storage_account.blob_properties.change_feed_retention_in_days]
  3.16.0: [azurerm_cognitive_account.custom_question_answering_search_service_key]
  3.18.0: [azurerm_subnet.private_endpoint_network_policies_enabled,
    azurerm_subnet.private_link_service_network_policies_enabled]
  3.19.0: [azurerm_application_gateway.global, azurerm_key_vault.public_network_access_enabled,
    azurerm_log_analytics_workspace.cmk_for_query_forced, azurerm_storage_account.default_to_oauth_authentication]
  3.21.0: [azurerm_monitor_diagnostic_setting.log.category_group, azurerm_private_endpoint.ip_configuration,
    azurerm_servicebus_namespace.minimum_tls_version, azurerm_servicebus_namespace.public_network_access_enabled,
    azurerm_storage_account.public_network_access_enabled]
  3.22.0: [azurerm_kubernetes_cluster.edge_zone, azurerm_kubernetes_cluster.windows_profile.gmsa,
    azurerm_mssql_database.maintenance_configuration_name]
  3.24.0: [azurerm_linux_virtual_machine.patch_assessment_mode, azurerm_private_endpoint.custom_network_interface_name,
    azurerm_windows_virtual_machine.patch_assessment_mode]
  3.25.0: [azurerm_cognitive_account.customer_managed_key, azurerm_linux_virtual_machine.gallery_application,
    azurerm_windows_virtual_machine.gallery_application]
  3.26.0: [azurerm_kubernetes_cluster.network_profile.pod_cidrs,
    azurerm_kubernetes_cluster.network_profile.service_cidrs, azurerm_kubernetes_cluster_node_pool.message_of_the_day]
  3.27.0: [azurerm_kubernetes_cluster.workload_identity_enabled, azurerm_mssql_database.import]
  3.28.0: [azurerm_linux_function_app.client_certificate_exclusion_paths,
    azurerm_linux_web_app.client_certificate_exclusion_paths, azurerm_storage_account.immutability_policy,
    azurerm_windows_function_app.client_certificate_exclusion_paths,
    azurerm_windows_web_app.client_certificate_exclusion_paths]
  3.29.0: [azurerm_kubernetes_cluster.workload_autoscaler_profile, azurerm_linux_function_app.storage_account,
    azurerm_windows_function_app.storage_account]
  3.30.0: [azurerm_kubernetes_cluster.web_app_routing, azurerm_monitor_diagnostic_setting.partner_solution_id]
  3.31.0: [azurerm_public_ip.ddos_protection_mode, azurerm_public_ip.ddos_protection_plan_id]
  3.32.0: [azurerm_storage_account.sas_policy]
  3.33.0: [azurerm_cognitive_account.dynamic_throttling_enabled, azurerm_postgresql_flexible_server.authentication]
  3.34.0: [azurerm_managed_disk.upload_size_bytes]
  3.35.0: [azurerm_api_management.security.tls_rsa_with_aes256_gcm_sha384_ciphers_enabled,
    azurerm_kubernetes_cluster.image_cleaner_enabled, azurerm_kubernetes_cluster.image_cleaner_interval_hours,
    azurerm_kubernetes_cluster.network_profile.ebpf_data_plane,
    azurerm_kubernetes_cluster.network_profile.network_plugin_mode, azurerm_kubernetes_cluster.storage_profile,
    azurerm_kubernetes_cluster_node_pool.custom_ca_trust_enabled]
  3.36.0: [azurerm_kubernetes_cluster.monitor_metrics, azurerm_kubernetes_cluster_node_pool.windows_profile,
    azurerm_log_analytics_workspace.allow_resource_only_permissions,
    azurerm_private_endpoint.ip_configuration.member_name, azurerm_storage_account.blob_properties.restore_policy]
  3.39.0: [azurerm_kubernetes_cluster.api_server_access_profile, azurerm_monitor_diagnostic_setting.enabled_log,
    azurerm_mysql_flexible_server.customer_managed_key, azurerm_mysql_flexible_server.identity,
    azurerm_storage_account.allowed_copy_scope]
  3.40.0: [azurerm_kubernetes_cluster.key_management_service]
  3.41.0: [azurerm_databricks_workspace.managed_disk_cmk_key_vault_key_id,
    azurerm_databricks_workspace.managed_disk_cmk_rotation_to_latest_version_enabled,
    azurerm_kubernetes_cluster_node_pool.node_network_profile,
    azurerm_log_analytics_workspace.local_authentication_disabled,
    azurerm_postgresql_flexible_server.customer_managed_key, azurerm_postgresql_flexible_server.identity]
  3.43.0: [azurerm_postgresql_flexible_server.replication_role]
  3.44.0: [azurerm_api_management.delegation]
  3.45.0: [azurerm_linux_web_app.auth_settings_v2, azurerm_windows_web_app.auth_settings_v2]
  3.46.0: [azurerm_key_vault_key.rotation_policy, azurerm_linux_function_app.auth_settings_v2,
    azurerm_windows_function_app.auth_settings_v2]
  3.47.0: [azurerm_kubernetes_cluster.workload_autoscaler_profile.vertical_pod_autoscaler_enabled]
  3.49.0: [azurerm_mysql_flexible_server.customer_managed_key.geo_backup_key_vault_key_id,
    azurerm_mysql_flexible_server.customer_managed_key.geo_backup_user_assigned_identity_id]
  3.50.0: [azurerm_linux_function_app.zip_deploy_file, azurerm_windows_function_app.zip_deploy_file]
  3.54.0: [azurerm_kubernetes_cluster.service_mesh_profile]
  3.55.0: [azurerm_kubernetes_cluster_node_pool.snapshot_id]
  3.56.0: [azurerm_mssql_server.transparent_data_encryption_key_vault_key_id]
  3.62.0: [azurerm_kubernetes_cluster.node_os_channel_upgrade]
  3.63.0: [azurerm_kubernetes_cluster.maintenance_window_auto_upgrade,
    azurerm_kubernetes_cluster.maintenance_window_node_os]
  3.65.0: [azurerm_kubernetes_cluster.service_mesh_profile.external_ingress_gateway_enabled,
    azurerm_kubernetes_cluster.service_mesh_profile.internal_ingress_gateway_enabled]
  3.66.0: [azurerm_postgresql_flexible_server.customer_managed_key.geo_backup_key_vault_key_id,
    azurerm_postgresql_flexible_server.customer_managed_key.geo_backup_user_assigned_identity_id]
  3.67.0: [azurerm_linux_virtual_machine.bypass_platform_safety_checks_on_user_schedule_enabled,
    azurerm_linux_virtual_machine.reboot_setting,
    azurerm_windows_virtual_machine.bypass_platform_safety_checks_on_user_schedule_enabled,
    azurerm_windows_virtual_machine.reboot_setting]
  3.68.0: [azurerm_virtual_network.encryption]
  3.71.0: [azurerm_servicebus_namespace.network_rule_set]
  3.72.0: [azurerm_container_app_environment.dapr_application_insights_connection_string,
    azurerm_postgresql_flexible_server.auto_grow_enabled]
  3.73.0: [azurerm_application_gateway.ssl_profile.verify_client_certificate_revocation,
    azurerm_managed_disk.optimized_frequent_attach_enabled, azurerm_managed_disk.performance_plus_enabled]
  3.74.0: [azurerm_container_app_environment.zone_redundancy_enabled, azurerm_network_interface.auxiliary_mode,
    azurerm_network_interface.auxiliary_sku]
  3.75.0: [azurerm_log_analytics_workspace.data_collection_rule_id,
    azurerm_mysql_flexible_server.storage.io_scaling_enabled]
  3.80.0: [azurerm_cognitive_deployment.version_upgrade_option]
  3.81.0: [azurerm_linux_function_app.ftp_publish_basic_authentication_enabled,
    azurerm_linux_function_app.webdeploy_publish_basic_authentication_enabled,
    azurerm_linux_web_app.ftp_publish_basic_authentication_enabled,
    azurerm_linux_web_app.webdeploy_publish_basic_authentication_enabled,
    azurerm_windows_function_app.ftp_publish_basic_authentication_enabled,
    azurerm_windows_function_app.webdeploy_publish_basic_authentication_enabled,
    azurerm_windows_web_app.ftp_publish_basic_authentication_enabled,
    azurerm_windows_web_app.webdeploy_publish_basic_authentication_enabled]
  3.82.0: [azurerm_kubernetes_cluster_node_pool.gpu_instance, azurerm_log_analytics_workspace.identity]
  3.83.0: [azurerm_redis_cache.redis_configuration.active_directory_authentication_enabled]
  3.84.0: [azurerm_container_app_environment.workload_profile, azurerm_kubernetes_cluster.support_plan,
    azurerm_mssql_database.enclave_type, azurerm_virtual_network_gateway.bgp_route_translation_for_nat_enabled,
    azurerm_virtual_network_gateway.dns_forwarding_enabled,
    azurerm_virtual_network_gateway.ip_sec_replay_protection_enabled, azurerm_virtual_network_gateway.policy_group,
    azurerm_virtual_network_gateway.remote_vnet_traffic_enabled,
    azurerm_virtual_network_gateway.virtual_wan_traffic_enabled,
    azurerm_virtual_network_gateway.vpn_client_configuration.ipsec_policy,
    azurerm_virtual_network_gateway.vpn_client_configuration.radius_server,
    azurerm_virtual_network_gateway.vpn_client_configuration.virtual_network_gateway_client_connection]
  3.85.0: [azurerm_container_app.workload_profile_name,
    azurerm_log_analytics_workspace.immediate_data_purge_on_30_days_enabled,
    azurerm_redis_cache.redis_configuration.storage_account_subscription_id]
  3.87.0: [azurerm_mssql_database.identity,
    azurerm_mssql_database.transparent_data_encryption_key_automatic_rotation_enabled,
    azurerm_mssql_database.transparent_data_encryption_key_vault_key_id]
  3.90.0: [azurerm_cosmosdb_account.partition_merge_enabled, azurerm_cosmosdb_account.restore.gremlin_database,
    azurerm_cosmosdb_account.restore.tables_to_restore,
    azurerm_kubernetes_cluster_node_pool.node_network_profile.allowed_host_ports,
    azurerm_kubernetes_cluster_node_pool.node_network_profile.application_security_group_ids]
  3.91.0: [azurerm_storage_account.local_user_enabled]
  3.92.0: [azurerm_container_app_environment.infrastructure_resource_group_name]
  3.93.0: [azurerm_cosmosdb_account.backup.tier, azurerm_postgresql_flexible_server.storage_tier,
    azurerm_redis_cache.redis_configuration.data_persistence_authentication_method,
    azurerm_servicebus_namespace.premium_messaging_partitions]
  3.94.0: [azurerm_cosmosdb_account.minimal_tls_version, azurerm_linux_virtual_machine.disk_controller_type,
    azurerm_linux_virtual_machine.os_image_notification,
    azurerm_linux_virtual_machine.vm_agent_platform_updates_enabled, azurerm_mssql_database.recovery_point_id,
    azurerm_mssql_database.restore_long_term_retention_backup_id, azurerm_windows_virtual_machine.disk_controller_type,
    azurerm_windows_virtual_machine.os_image_notification,
    azurerm_windows_virtual_machine.vm_agent_platform_updates_enabled]
  3.97.0: [azurerm_storage_account.dns_endpoint_type]
  3.98.0: [azurerm_databricks_workspace.managed_disk_cmk_key_vault_id,
    azurerm_databricks_workspace.managed_services_cmk_key_vault_id, azurerm_mssql_database.secondary_type]
  3.99.0: [azurerm_cosmosdb_account.automatic_failover_enabled, azurerm_cosmosdb_account.free_tier_enabled,
    azurerm_cosmosdb_account.multiple_write_locations_enabled, azurerm_storage_container.default_encryption_scope,
    azurerm_storage_container.encryption_scope_override_enabled]
  3.103.0: [azurerm_subnet.private_endpoint_network_policies]
  3.104.0: [azurerm_databricks_workspace.access_connector_id,
    azurerm_databricks_workspace.default_storage_firewall_enabled]
  3.106.0: [azurerm_container_app_environment.mutual_tls_enabled, azurerm_kubernetes_cluster.cost_analysis_enabled,
    azurerm_kubernetes_cluster_node_pool.upgrade_settings.drain_timeout_in_minutes,
    azurerm_kubernetes_cluster_node_pool.upgrade_settings.node_soak_duration_in_minutes]
  3.107.0: [azurerm_kubernetes_cluster.web_app_routing.dns_zone_ids, azurerm_subnet.default_outbound_access_enabled]
  3.108.0: [azurerm_kubernetes_cluster.network_profile.network_data_plane,
    azurerm_network_interface.accelerated_networking_enabled, azurerm_network_interface.ip_forwarding_enabled]
  3.112.0: [azurerm_kubernetes_cluster.service_mesh_profile.certificate_authority]
  3.114.0: [azurerm_storage_account.https_traffic_only_enabled]
  3.115.0: [azurerm_storage_account.azure_files_authentication.default_share_level_permission]
  3.116.0: [azurerm_cosmosdb_account.burst_capacity_enabled]
  4.0.0: [azurerm_redis_cache.access_keys_authentication_enabled]
  4.6.0: [azurerm_container_app.max_inactive_revisions]
  4.8.0: [azurerm_cosmosdb_account.managed_hsm_key_id,
    azurerm_kubernetes_cluster.auto_scaler_profile.daemonset_eviction_for_empty_nodes_enabled,
    azurerm_kubernetes_cluster.auto_scaler_profile.daemonset_eviction_for_occupied_nodes_enabled,
    azurerm_kubernetes_cluster.auto_scaler_profile.ignore_daemonsets_utilization_enabled]
  4.9.0: [azurerm_public_ip.domain_name_label_scope, azurerm_storage_container.storage_account_id,
    azurerm_storage_share.storage_account_id]
  4.12.0: [azurerm_databricks_workspace.enhanced_security_compliance, azurerm_eventhub.namespace_id]
  4.13.0: [azurerm_cognitive_deployment.dynamic_throttling_enabled]
  4.15.0: [azurerm_virtual_network.private_endpoint_vnet_policies]
  4.16.0: [azurerm_kubernetes_cluster_node_pool.temporary_name_for_rotation]
  4.17.0: [azurerm_cognitive_account.network_acls.bypass, azurerm_container_app_environment.logs_destination]
  4.19.0: [azurerm_service_plan.premium_plan_auto_scale_enabled]
  4.21.0: [azurerm_kubernetes_cluster.upgrade_override, azurerm_mssql_server.administrator_login_password_wo,
    azurerm_mssql_server.administrator_login_password_wo_version,
    azurerm_mysql_flexible_server.administrator_password_wo,
    azurerm_mysql_flexible_server.administrator_password_wo_version,
    azurerm_postgresql_flexible_server.administrator_password_wo,
    azurerm_postgresql_flexible_server.administrator_password_wo_version]
  4.23.0: [azurerm_key_vault_secret.value_wo, azurerm_key_vault_secret.value_wo_version]
  4.24.0: [azurerm_linux_function_app.virtual_network_backup_restore_enabled,
    azurerm_linux_web_app.virtual_network_backup_restore_enabled,
    azurerm_windows_function_app.virtual_network_backup_restore_enabled,
    azurerm_windows_web_app.virtual_network_backup_restore_enabled]
  4.26.0: [azurerm_mssql_server.express_vulnerability_assessment_enabled,
    azurerm_mysql_flexible_server.public_network_access]
  4.27.0: [azurerm_api_management.protocols.http2_enabled, azurerm_api_management.security.backend_ssl30_enabled,
    azurerm_api_management.security.backend_tls10_enabled, azurerm_api_management.security.backend_tls11_enabled,
    azurerm_api_management.security.frontend_ssl30_enabled, azurerm_api_management.security.frontend_tls10_enabled,
    azurerm_api_management.security.frontend_tls11_enabled, azurerm_mysql_flexible_server.storage.log_on_disk_enabled]
  4.31.0: [azurerm_monitor_diagnostic_setting.enabled_metric]
  4.32.0: [azurerm_virtual_network.ip_address_pool]
  4.35.0: [azurerm_log_analytics_workspace.local_authentication_enabled]
  4.36.0: [azurerm_kubernetes_cluster.web_app_routing.default_nginx_controller,
    azurerm_linux_web_app.vnet_image_pull_enabled]
  4.37.0: [azurerm_container_app_environment.identity, azurerm_eventhub.retention_description,
    azurerm_storage_account.provisioned_billing_model_version]
  4.38.0: [azurerm_subnet.ip_address_pool]
  4.40.0: [azurerm_kubernetes_cluster_node_pool.gpu_driver]
  4.42.0: [azurerm_key_vault.rbac_authorization_enabled, azurerm_linux_virtual_machine.os_managed_disk_id,
    azurerm_windows_virtual_machine.os_managed_disk_id]
  4.44.0: [azurerm_kubernetes_cluster.bootstrap_profile]
  4.45.0: [azurerm_kubernetes_cluster.network_profile.advanced_networking, azurerm_subnet.sharing_scope]
  4.46.0: [azurerm_kubernetes_cluster.api_server_access_profile.virtual_network_integration_enabled,
    azurerm_mysql_flexible_server.customer_managed_key.managed_hsm_key_id]
  4.47.0: [azurerm_cognitive_account.network_injection, azurerm_cognitive_account.project_management_enabled]
  4.48.0: [azurerm_kubernetes_cluster.ai_toolchain_operator_enabled]
  4.50.0: [azurerm_container_app_environment.public_network_access]
  4.52.0: [azurerm_application_gateway.backend_http_settings.dedicated_backend_connection_enabled,
    azurerm_windows_web_app.virtual_network_image_pull_enabled]
  4.53.0: [azurerm_kubernetes_cluster_node_pool.upgrade_settings.max_unavailable,
    azurerm_kubernetes_cluster_node_pool.upgrade_settings.undrainable_node_behavior]
  4.57.0: [azurerm_kubernetes_cluster.node_provisioning_profile]
  4.60.0: [azurerm_postgresql_flexible_server.cluster]
  4.62.0: [azurerm_application_gateway.http2_enabled,
    azurerm_application_gateway.ssl_profile.verify_client_certificate_issuer_dn,
    azurerm_virtual_network_gateway.bgp_enabled]
  4.67.0: [azurerm_application_gateway.backend, azurerm_application_gateway.listener,
    azurerm_application_gateway.probe.proxy_protocol_header_enabled, azurerm_application_gateway.routing_rule]
