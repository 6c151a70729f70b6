# Home Assistant gives a custom integration no tier, so the manifest claims none.
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: done
    comment: No entity polls. The server is looked at every 15 seconds, to keep its cache warm.
  brands: done
  common-modules:
    status: exempt
    comment: There is no coordinator, and the entities share no base. server.py is the runtime object.
  config-flow-test-coverage: done
  config-flow: done
  dependency-transparency: done
  docs-actions: done
  docs-triggers:
    status: exempt
    comment: It has no triggers of its own. Its events are documented with the actions.
  docs-conditions:
    status: exempt
    comment: It has no conditions.
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure: done
  test-before-setup:
    status: exempt
    comment: An entry must load while its server is down, since instant commands need none.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: exempt
    comment: The agent works without its server, and says when that is down. No sensor reads from it.
  integration-owner:
    status: exempt
    comment: The repository has no public address yet, so `codeowners` is empty.
  log-when-unavailable:
    status: exempt
    comment: Nothing becomes unavailable. A request that fails is logged once, with its cause.
  parallel-updates: done
  reauthentication-flow: done
  test-coverage: done

  # Gold
  devices: done
  diagnostics: done
  discovery-update-info:
    status: exempt
    comment: llama-server does not announce itself.
  discovery:
    status: exempt
    comment: llama-server does not announce itself.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: Its devices are the server and the agents that the user adds.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: exempt
    comment: Its few sensors change only with a command or a run.
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: exempt
    comment: A device goes with its entry or subentry.

  # Platinum
  async-dependency: done
  inject-websession: done
  strict-typing: done
