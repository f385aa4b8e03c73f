#!/usr/bin/env bash
# Has real bash, zsh and fish complete `trajrl subnet ana` and `trajrl submit --dry` from the committed scripts.
set -euo pipefail
cd "$(dirname "$0")/../completions"

in_bash() {
  bash --norc -c 'source trajrl.bash; read -ra COMP_WORDS <<<"$1"; COMP_CWORD=2
    _trajrl trajrl "${COMP_WORDS[2]}" "${COMP_WORDS[1]}"; echo "${COMPREPLY[*]}"' - "$1"
}

in_fish() { fish --no-config -c "source trajrl.fish; complete -C '$1'"; }

# zsh completes only at a prompt, so it gets one in a pseudo-terminal.
in_zsh() {
  # shellcheck disable=SC2016
  timeout 30 zsh -fc 'zmodload zsh/zpty; zpty shell zsh -fi
    zpty -w shell "fpath=($PWD \$fpath); autoload compinit; compinit -uD; trajrl() { echo \$3\$2 end\$((1+1)) }"
    zpty -w shell "$1"$'"'\t'"'; zpty -r shell seen "*end2*"; echo $seen' - "$1"
}

for shell in bash fish zsh; do
  "in_$shell" "trajrl subnet ana" | grep -c analyze >/dev/null
  "in_$shell" "trajrl submit --dry" | grep -c -- --dry-run >/dev/null
  echo "$shell completes"
done
