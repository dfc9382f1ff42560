#!/usr/bin/env bash
# Builds the JavaScript package, lints all the JavaScript and TypeScript, and tests the package and then the page.
set -euo pipefail
cd "$(dirname "$0")/.."

export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false

# Its last step is the build, which type-checks the source.
npm ci --foreground-scripts
npm run --silent lint
npm test --silent

echo "== the page"
# The package is built, so its `prepare` need not run again.
npm ci --prefix web --ignore-scripts
npm test --prefix web --silent
