#!/usr/bin/env bash
# Types lines into real bash, zsh and fish, presses Tab and Enter, and checks the arguments that
# arrive. The names come from the stand-in API, which is stopped before the first Tab.
# Usage: check_completions.sh BINARY
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
binary=$(realpath "${1:-$project/target/debug/trajrl}")
home=$(mktemp -d)
trap 'kill "${server:-}" 2>/dev/null || true; rm -rf "$home"' EXIT

in_home() {
  env -i HOME="$home" PATH="$home/bin:$PATH" LANG=C.UTF-8 TERM=xterm fish_features=no-query-term \
    TRAJRL_BASE_URL="$base" BT_NETWORK=ws://127.0.0.1:1 "$@"
}

learn_names() {
  mkfifo address
  python3 -B "$project/tests/standin/serve.py" >address &
  server=$!
  read -r base <address
  rename_validators

  in_home "$binary" status >/dev/null
  pack=$(in_home "$binary" winner | jq -r '[.. | .pack_hash? // empty][0]')
  kill "$server"
}

# One name needs quoting, and another would do harm on a command line.
rename_validators() {
  python3 - "$base" <<'END'
import json, sys, urllib.request

fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
reply = json.load(fetch(f"{sys.argv[1]}/api/validators"))
renamed = {"Birch": "Birch Grove", "Dune": "$(touch pwned)`touch pwned`"}
for validator in reply["validators"]:
    validator["name"] = renamed.get(validator["name"], validator["name"])
fault = {"path": "^/api/validators", "status": 200, "body": reply}
fetch(f"{sys.argv[1]}/_fault", json.dumps(fault).encode())
END
}

furnish() {
  mkdir -p bin .bittensor/wallets/{mine,other}/hotkeys "my packs"
  touch .bittensor/wallets/{mine/hotkeys/first,other/hotkeys/fifth} SKILL.md "my notes"

  # In place of the program: it answers a Tab, and writes down anything else.
  cat >bin/trajrl <<END
#!/bin/sh
[ "\$1" = __complete ] && exec "$binary" "\$@"
(IFS='|'; echo "\$*") >>"$home/arrived"
END
  chmod +x bin/trajrl
}

# Each is what is typed before the Tab, and the arguments that must arrive.
list_cases() {
  cases=(
    "subnet ana" "subnet|analyze"
    "leade" "leaderboard"
    "submit --dry" "submit|--dry-run"
    "validator ast" "validator|Aster"
    "validator Él" "validator|Élan"
    "validator Bi" "validator|Birch Grove"
    "audit --validator=Bi" "audit|--validator=Birch Grove"
    "validator 17" "validator|17"
    "audit --ignore stale_weights,stu" "audit|--ignore|stale_weights,stuck_validator"
    "miner 5Grwv" "miner|5GrwvaEF5zXb26Fz9rcQpDWS57CtERHpNehXCPcNoHGKutQY"
    "download ${pack:0:6}" "download|$pack"
    "logs --scenario regex" "logs|--scenario|regex-log"
    "submit --wallet.name mi" "submit|--wallet.name|mine"
    "submit --wallet-name other --wallet.hotkey fi" "submit|--wallet-name|other|--wallet.hotkey|fifth"
    "chain health --network fin" "chain|health|--network|finney"
    "pack check SK" "pack|check|SKILL.md"
    "status --replay=SK" "status|--replay=SKILL.md"
    "download 63 --output my" "download|63|--output|my packs"
    "validator SK" "validator|SK"
  )
}

# A shell completes only at a prompt, so zsh gives each one in a pseudo-terminal.
type_into() {
  # shellcheck disable=SC2016
  in_home timeout 120 zsh -fc 'zmodload zsh/zpty; zpty shell $1; shift
    for line; do zpty -w shell "$line"; done
    zpty -r shell >screen' - "$@"
}

check() {
  local shell=$1 setup=$2 lines=() index
  : >arrived
  : >expected
  for ((index = 0; index < ${#cases[@]}; index += 2)); do
    lines+=("trajrl ${cases[index]}"$'\t')
    echo "${cases[index + 1]}" >>expected
  done

  type_into "$shell" "$setup" "${lines[@]}" exit || true
  sed 's,/$,,' arrived | diff expected -
  [ ! -e pwned ]
  echo "$shell completes $((${#cases[@]} / 2)) lines"
}

cd "$home"
learn_names
furnish
list_cases
scripts=$project/completions

check "bash --norc -i" "source '$scripts/trajrl.bash'"
check "zsh -fi" "fpath=('$scripts' \$fpath); autoload compinit; compinit -uD"
check "fish --no-config -i" "source '$scripts/trajrl.fish'"
