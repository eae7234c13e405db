#!/bin/sh
# Installs the real agents from npm and tests the backends with them. Linux only. Arguments go to vitest.
set -eu
cd "$(dirname "$0")"

if ! npm ls --prefix programs >/dev/null 2>&1; then
  npm install --prefix programs --no-package-lock --no-audit --no-fund --ignore-scripts
  npm rebuild --prefix programs opencode-ai # Its install script puts the executable in place.
fi

root=../../..
[ -f $root/dist/cli.js ] || (cd $root && node_modules/.bin/tsup --silent) # The plugin runs the built command line.
$root/node_modules/.bin/tsc --project tsconfig.json
exec sh offline.sh $root/node_modules/.bin/vitest run "$@"
