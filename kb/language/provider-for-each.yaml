format: 1
title: A provider and its resources share one for_each
match:
  summary: ^Provider configuration for_each matches
causes:
  - id: same-collection
    confidence: confirmed
    title: Removing an element would remove the provider instance along with what it must destroy
    explanation: A provider instance has to outlive its resources by one apply.
    fixes:
      - description: >-
          Give the resource or module a subset of the provider's collection, for example by filtering on an `enabled`
          attribute. Switch an element off and apply before you delete it.
    examples:
      - log: |
          Warning: Provider configuration for_each matches resource

            on main.tf line 7, in resource "random_pet" "a":
             7:   for_each = var.r

          This provider configuration uses the same for_each expression as a resource,
          which means that subsequent removal of elements from this collection would
          cause a planning error.

          OpenTofu relies on a provider instance to destroy resource instances that are
          associated with it, and so the provider instance must outlive all of its
          resource instances by at least one plan/apply round. For removal of instances
          to succeed in future you must structure the configuration so that the
          provider block's for_each expression can produce a superset of the instances
          of the resources associated with the provider configuration. Refer to the
          OpenTofu documentation for specific suggestions.

          To destroy this object before removing the provider configuration, consider
          first performing a targeted destroy:
              tofu apply -destroy -target=random_pet.a
references: ['https://opentofu.org/docs/language/providers/configuration/']
