# Settings that azurerm moved or gave another form. docs/upgrades.md describes the keys.
format: 1
rewrites:
  provider.skip_provider_registration:
    - {when: {resource_provider_registrations: .+, old: 'false'}, remove: true}
    - {to: resource_provider_registrations, values: {'true': '"none"', 'false': '"legacy"', 'null': '"legacy"'}}
  provider.enhanced_validation: {to: features.enhanced_validation}

  # Networks.
  azurerm_subnet.enforce_private_link_endpoint_network_policies:
    to: private_endpoint_network_policies
    values: {'true': '"Disabled"', 'false': '"Enabled"', 'null': '"Enabled"'}
    read: here.private_endpoint_network_policies == "Disabled"
  azurerm_subnet.private_endpoint_network_policies_enabled:
    to: private_endpoint_network_policies
    values: {'true': '"Enabled"', 'false': '"Disabled"', 'null': '"Enabled"'}
    read: here.private_endpoint_network_policies == "Enabled"
  data.azurerm_subnet.enforce_private_link_endpoint_network_policies:
    {use: [private_endpoint_network_policies], read: here.private_endpoint_network_policies == "Disabled"}
  data.azurerm_subnet.private_endpoint_network_policies_enabled:
    {use: [private_endpoint_network_policies], read: here.private_endpoint_network_policies == "Enabled"}
  '{,data.}azurerm_subnet.service_endpoints':
    write: |
      dynamic "service_endpoint" {
        for_each = old
        content {
          service = service_endpoint.value
        }
      }
    read: here.service_endpoint[*].service
    examples:
      - from: 4.74.0
        before: service_endpoints = ["Microsoft.Sql"]
        after: |
          dynamic "service_endpoint" {
            for_each = ["Microsoft.Sql"]
            content {
              service = service_endpoint.value
            }
          }
  azurerm_virtual_network.subnet.service_endpoints: {use: [service_endpoint]}
  azurerm_public_ip{,_prefix}.availability_zone: &zone
    - {when: {old: '"No-Zone"'}, remove: true}
    - when: {old: '"[123]"'}
      to: zones
      value: '[old]'
      examples:
        - before: |
            resource "azurerm_public_ip" "gate" {
              sku               = "Standard"
              availability_zone = "2"
            }
          after: |
            resource "azurerm_public_ip" "gate" {
              sku               = "Standard"
              zones = ["2"]
            }
    - use: [zones]
      note: For "Zone-Redundant", list the zones that the state shows. Any other list replaces the resource.
  azurerm_lb.frontend_ip_configuration.availability_zone: *zone
  azurerm_managed_disk.zones:
    to: zone
    value: one(old)
    examples:
      - before: zones = ["1"]
        after: zone = "1"
  azurerm_web_application_firewall_policy.managed_rules.managed_rule_set.rule_group_override.disabled_rules:
    write: |
      dynamic "rule" {
        for_each = old
        content {
          id      = rule.value
          enabled = false
        }
      }
    examples:
      - before: |
          managed_rules {
            managed_rule_set {
              rule_group_override {
                disabled_rules = ["920300"]
              }
            }
          }
        after: |
          managed_rules {
            managed_rule_set {
              rule_group_override {
                dynamic "rule" {
                  for_each = ["920300"]
                  content {
                    id      = rule.value
                    enabled = false
                  }
                }
              }
            }
          }

  # Monitoring.
  azurerm_monitor{,_aad}_diagnostic_setting.log:
    - {when: {old.enabled: 'false'}, remove: true}
    - when: {old.enabled: 'true|'}
      to: enabled_log
      inside: &switched-on
        enabled: {remove: true}
        retention_policy:
          - {when: {old.enabled: 'false'}, remove: true}
          - {when: {old.days: '0|'}, remove: true}
      examples:
        - before: |
            log {
              category = "AuditEvent"
              enabled  = true

              retention_policy {
                enabled = false
              }
            }

            log {
              category = "Requests"
              enabled  = false
            }
          after: |
            enabled_log {
              category = "AuditEvent"
            }
    - to: enabled_log
      only_if: coalesce(old.enabled, true)
      inside: *switched-on
      examples:
        - before: |
            dynamic "log" {
              for_each = [["AuditEvent", true], ["Requests", false]]
              content {
                category = log.value[0]
                enabled  = log.value[1]
              }
            }

            log {
              category = "Errors"
              enabled  = terraform.workspace == "live"
            }
          after: |
            dynamic "enabled_log" {
              for_each = [for item in [["AuditEvent", true], ["Requests", false]] : item if coalesce(item[1], true)]
              iterator = log
              content {
                category = log.value[0]
              }
            }

            dynamic "enabled_log" {
              for_each = coalesce(terraform.workspace == "live", true) ? [1] : []
              content {
                category = "Errors"
              }
            }
      note: Write one `enabled_log` for each category that is switched on, and none for the others.
  azurerm_monitor_diagnostic_setting.metric:
    - {when: {old.enabled: 'false'}, remove: true}
    - when: {old.enabled: 'true|'}
      to: enabled_metric
      inside: *switched-on
      examples:
        - before: |
            metric {
              category = "AllMetrics"
            }
          after: |
            enabled_metric {
              category = "AllMetrics"
            }
    - to: enabled_metric
      only_if: coalesce(old.enabled, true)
      inside: *switched-on
      note: Write one `enabled_metric` for each category that is switched on. Retention is for an
        azurerm_storage_management_policy.
  azurerm_monitor{,_aad}_diagnostic_setting.enabled_log.retention_policy:
    - {when: {old.enabled: 'false'}, remove: true}
    - {when: {old.days: '0|'}, remove: true}
    - use: [azurerm_storage_management_policy]
  azurerm_application_insights.daily_data_cap_notifications_disabled:
    {to: daily_data_cap_notifications_enabled, values: &opposite {'true': 'false', 'false': 'true'}}
  azurerm_application_insights.disable_ip_masking: {to: ip_masking_enabled, values: *opposite}
  azurerm_{application_insights,cosmosdb_account}.local_authentication_disabled:
    {to: local_authentication_enabled, values: *opposite}
  azurerm_log_analytics_workspace.internet_ingestion_enabled:
    to: internet_ingestion_access_type
    values: &enabled {'true': '"Enabled"', 'false': '"Disabled"'}
    read: here.internet_ingestion_access_type == "Enabled"
  azurerm_log_analytics_workspace.internet_query_enabled:
    {to: internet_query_access_type, values: *enabled, read: here.internet_query_access_type == "Enabled"}

  # Compute and apps.
  azurerm_{linux,windows}_virtual_machine_scale_set.scale_in_policy: {to: scale_in.rule}
  azurerm_{linux,windows}_virtual_machine_scale_set.automatic_os_upgrade_policy.disable_automatic_rollback:
    {to: automatic_rollback_enabled, values: *opposite}
  azurerm_{linux,windows}_virtual_machine_scale_set.gallery_applications:
    to: gallery_application
    inside: {package_reference_id: {to: version_id}, configuration_reference_blob_uri: {to: configuration_blob_uri}}
    examples:
      - before: |
          gallery_applications {
            package_reference_id = "/versions/1"
          }
        after: |
          gallery_application {
            version_id = "/versions/1"
          }
  azurerm_{managed_disk,snapshot}.encryption_settings.enabled:
    - {when: {old: 'true'}, remove: true}
    - note: &presence The block switches it on. To have it off, leave the whole block out.
  '{azurerm_container_registry.encryption,azurerm_site_recovery_protection_container_mapping.automatic_update}.enabled':
    - {when: {old: 'true'}, remove: true}
    - note: *presence
  azurerm_{linux,windows}_web_app{,_slot}.site_config.auto_heal_enabled:
    - {when: {old: 'true'}, remove: true}
    - {unless: {auto_heal_setting: .+}, remove: true}
    - note: An `auto_heal_setting` block switches it on. To have it off, leave that block out.
  ? '{azurerm_linux_web_app{,_slot}.site_config.application_stack.docker_image{,_tag},
    azurerm_windows_web_app{,_slot}.site_config.application_stack.docker_container_{name,registry,tag}}'
  : use: [docker_image_name, docker_registry_url]
    note: The name is IMAGE:TAG without the registry. Move the DOCKER_REGISTRY_SERVER settings out of `app_settings`
      too, into
      `docker_registry_url`, `docker_registry_username` and `docker_registry_password`.
  azurerm_windows_web_app{,_slot}.site_config.application_stack.python_version:
    - {when: {python: .+}, remove: true}
    - write: python = true
      only_if: old != ""
      examples:
        - before: |
            site_config {
              application_stack {
                python_version = "3.4.0"
              }
            }
          after: |
            site_config {
              application_stack {
                python = true
              }
            }
  azurerm_container_registry.network_rule_set.virtual_network:
    note: A registry takes no service endpoints. Reach it from that subnet through an azurerm_private_endpoint, and then
      delete the rule.
  azurerm_logic_app_standard.site_config.public_network_access_enabled: {to: ../public_network_access, values: *enabled}
  azurerm_container_registry.retention_policy:
    - {when: {old: '.*\bretention_policy"? *\{.*', old.enabled: 'false|'}, remove: true}
    - when: {old.days: .+}
      only_if: coalesce(old.enabled, false)
      write: retention_policy_in_days = old.days
      examples:
        - before: |
            retention_policy {
              days    = 30
              enabled = true
            }
          after: retention_policy_in_days = 30
    - {when: {old.enabled: .+}, only_if: 'coalesce(old.enabled, false)', write: retention_policy_in_days = 7}
    - use: [retention_policy_in_days]
  azurerm_container_registry.trust_policy:
    - {when: {old.enabled: 'false'}, remove: true}
    - to: .
      use: [trust_policy_enabled]
      inside: {enabled: {to: trust_policy_enabled}}
      examples:
        - to: 4.74.0
          before: |
            trust_policy {
              enabled = true
            }
          after: trust_policy_enabled = true
  azurerm_container_registry.trust_policy_enabled:
    - {when: {old: 'false|null'}, remove: true}
    - note: Azure has withdrawn content trust. Sign images in another way, such as with Notation, and delete it.
  azurerm_cognitive_deployment.scale:
    to: sku
    inside: {type: {to: name}}
    examples:
      - before: |
          scale {
            type     = "Standard"
            capacity = 10
          }
        after: |
          sku {
            name     = "Standard"
            capacity = 10
          }
  azurerm_api_management_api.soap_pass_through: {to: api_type, values: {'true': '"soap"', 'false': '"http"'}}

  # Data.
  azurerm_mssql_database.threat_detection_policy.email_account_admins:
    to: email_account_admins_enabled
    value: old == "Enabled"
    examples:
      - before: |
          threat_detection_policy {
            email_account_admins = "Enabled"
          }
        after: |
          threat_detection_policy {
            email_account_admins_enabled = true
          }
  azurerm_{eventhub,servicebus}_namespace.zone_redundant:
    {remove: true, note: Azure makes a namespace zone redundant wherever the region has zones.}
  '{,data.}azurerm_cosmosdb_account.connection_strings':
    use: [primary_sql_connection_string, primary_mongodb_connection_string]
    note: Each of the secondary and read-only strings has a name of its own too.
  azurerm_key_vault.contact: {use: [azurerm_key_vault_certificate_contacts]}
  azurerm_recovery_services_vault.soft_delete_enabled:
    - {when: {old: 'true'}, remove: true}
    - note: Soft delete cannot be switched off. Delete the setting.

  # Settings that became resources.
  azurerm_storage_account.static_website:
    note: Move the settings to that resource, and import it by the account's id.
    split: {type: azurerm_storage_account_static_website, start: storage_account_id = self.id, overwrites: true}
    import_id: self.id
    to: .
    examples:
      - from: 4.74.0
        before: |
          static_website {
            index_document = "index.html"
          }
        after: |
          resource "azurerm_storage_account" "a" {
          }

          resource "azurerm_storage_account_static_website" "a" {
            storage_account_id = azurerm_storage_account.a.id
            index_document     = "index.html"
          }

          import {
            to = azurerm_storage_account_static_website.a
            id = azurerm_storage_account.a.id
          }
  azurerm_storage_account.queue_properties:
    note: Move the settings to that resource, and import it by the account's id. Leave out metrics that are switched
      off.
    split: {type: azurerm_storage_account_queue_properties, start: storage_account_id = self.id, overwrites: true}
    import_id: self.id
    to: .
    inside:
      '{hour,minute}_metrics':
        - {when: {old.enabled: 'false'}, remove: true}
        - {when: {old.enabled: 'true'}, inside: {enabled: {remove: true}}}
        - note: It depends on `enabled`.
    examples:
      - from: 4.74.0
        before: |
          queue_properties {
            hour_metrics {
              enabled = true
              version = "1.0"
            }
          }
        after: |
          resource "azurerm_storage_account" "a" {
          }

          resource "azurerm_storage_account_queue_properties" "a" {
            storage_account_id = azurerm_storage_account.a.id

            hour_metrics {
              version = "1.0"
            }
          }

          import {
            to = azurerm_storage_account_queue_properties.a
            id = azurerm_storage_account.a.id
          }
  azurerm_api_management.policy:
    note: Move the policy to that resource, and import it by the service's id.
    split: {type: azurerm_api_management_policy, start: api_management_id = self.id}
    import_id: self.id
    to: .
    examples:
      - before: |
          policy {
            xml_content = "<policies/>"
          }
        after: |
          resource "azurerm_api_management" "a" {
          }

          resource "azurerm_api_management_policy" "a" {
            api_management_id = azurerm_api_management.a.id
            xml_content       = "<policies/>"
          }

          import {
            to = azurerm_api_management_policy.a
            id = azurerm_api_management.a.id
          }
  azurerm_synapse_workspace.aad_admin:
    note: Move the settings to that resource, and import it as WORKSPACE_ID/administrators/activeDirectory.
    split: {type: azurerm_synapse_workspace_aad_admin, start: synapse_workspace_id = self.id, overwrites: true}
    import_id: '"${self.id}/administrators/activeDirectory"'
    to: .
    examples:
      - before: |
          aad_admin {
            login     = "admins"
            object_id = "00000000-0000-0000-0000-000000000001"
            tenant_id = "00000000-0000-0000-0000-000000000002"
          }
        after: |
          resource "azurerm_synapse_workspace" "a" {
          }

          resource "azurerm_synapse_workspace_aad_admin" "a" {
            synapse_workspace_id = azurerm_synapse_workspace.a.id
            login                = "admins"
            object_id            = "00000000-0000-0000-0000-000000000001"
            tenant_id            = "00000000-0000-0000-0000-000000000002"
          }

          import {
            to = azurerm_synapse_workspace_aad_admin.a
            id = "${azurerm_synapse_workspace.a.id}/administrators/activeDirectory"
          }
  azurerm_synapse_workspace.sql_aad_admin:
    note: Move the settings to that resource, and import it as WORKSPACE_ID/sqlAdministrators/activeDirectory.
    split: {type: azurerm_synapse_workspace_sql_aad_admin, start: synapse_workspace_id = self.id, overwrites: true}
    import_id: '"${self.id}/sqlAdministrators/activeDirectory"'
    to: .
    examples:
      - before: |
          sql_aad_admin {
            login     = "admins"
            object_id = "00000000-0000-0000-0000-000000000001"
            tenant_id = "00000000-0000-0000-0000-000000000002"
          }
        after: |
          resource "azurerm_synapse_workspace" "a" {
          }

          resource "azurerm_synapse_workspace_sql_aad_admin" "a" {
            synapse_workspace_id = azurerm_synapse_workspace.a.id
            login                = "admins"
            object_id            = "00000000-0000-0000-0000-000000000001"
            tenant_id            = "00000000-0000-0000-0000-000000000002"
          }

          import {
            to = azurerm_synapse_workspace_sql_aad_admin.a
            id = "${azurerm_synapse_workspace.a.id}/sqlAdministrators/activeDirectory"
          }
