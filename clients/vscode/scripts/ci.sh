#!/usr/bin/env bash
# Installs what a step needs on Debian, then runs it.
#   ci.sh check               types, lint, format, and the settings against the server's schema
#   ci.sh test [WHEEL]        packages the extension and tries it in code-server
#   ci.sh screenshot [WHEEL]  packages it and renews docs/images/vscode.png
set -euo pipefail
step=${1:?name a step: check, test or screenshot}
wheel=${2:+$(realpath "$2")}
cd "$(dirname "$0")/.."

[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --no-audit --no-fund

if [ "$step" != check ]; then
  if ! command -v chromium >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core >/dev/null
  fi
  tools=$(realpath -m ../../.tools/code-server)
  [ -x "$tools/bin/code-server" ] || micromamba create -y -q -p "$tools" -c conda-forge code-server
  export CODE_SERVER=$tools/bin/code-server
  npm run --silent package -- ${wheel:+"$wheel"}
fi
npm run --silent "$step"
