#!/usr/bin/env bash
# Installs Tilecart outside the checkout, from a tarball and from a git URL, and converts and serves with each.
# It starts a game with `new`, and runs its scripts.
# It then installs the tarball in a project, and runs test/install/*.check.ts on that.
# It fetches packages, so it is apart from `npm test`. The git install takes what is committed.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT
cd "$work"
printf '#####\n#@$.#\n#####\n' >one.xsb

try() {
  "$1" convert one.xsb -o one.cart
  "$1" run one.cart --moves r | grep '^won'
  : >address
  "$1" serve one.cart --port 0 >address &
  server=$!
  for _ in $(seq 100); do [ -s address ] && break || sleep 0.2; done
  node -e 'fetch(process.argv[1]).then((page) => page.text()).then((text) => process.exit(text.includes("Tilecart") ? 0 : 1))' \
    "$(grep -o 'http[^ ]*' address)"
  kill "$server"
  server=
  echo "$2: convert and serve work"
}

tarball=$work/$(npm pack --silent "$checkout")
npm install --global --prefix packed "$tarball"
try packed/bin/tilecart "From npm pack"
npm install --global --prefix cloned --install-links "git+file://$checkout"
try cloned/bin/tilecart "From a git URL"

packed/bin/tilecart new my-game
(
  cd my-game
  npm install --prefer-offline --no-audit --no-fund
  # With CI set, a missing snapshot fails.
  CI=1 npm test
  npm run typecheck
  npm run build
)
echo "new: the game's test, types and build work"

mkdir project
cd project
echo '{ "type": "module" }' >package.json
npm install --prefer-offline --no-audit --no-fund "$tarball"
# The user's own tools are the checkout's, which saves fetching them.
mkdir -p node_modules/@types
for tool in vite vitest typescript @types/node .bin/vite .bin/vitest .bin/tsc; do
  ln -s "$checkout/node_modules/$tool" "node_modules/$tool"
done
cd "$checkout"
TILECART_PROJECT=$work/project npx vitest run --config test/install/vitest.config.ts
