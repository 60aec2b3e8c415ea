#!/bin/sh
# Usage: clone.sh URL
# Goes from a clone to a first verdict.
# shellcheck source=.ci/install/expect.sh
. "$(dirname "$0")/expect.sh"

git -c advice.detachedHead=false clone --quiet "$1" "my clone"
cd "my clone"
expect 1 "not started" ./upsolve check
echo "// A first try." | tee -a workspace/disc/1-*.cpp >/dev/null
expect 1 "wrong answer" ./upsolve check
[ -z "$(git status --porcelain)" ] || fail "git sees changes: $(git status --porcelain)"
