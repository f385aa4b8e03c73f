#compdef trajrl
# Completion for trajrl. It asks the program, which reads only local files.

_trajrl() {
    local program=trajrl typed="${words[1,CURRENT-1]} $QIPREFIX$PREFIX"
    [[ $words[1] == */* ]] && program=${words[1]/#\~/$HOME}

    local -a lines values
    lines=("${(@f)$(command $program __complete zsh "$typed" 2>/dev/null)}")
    values=("${(@)lines[2,-1]}")

    case $lines[1] in
        files) compset -P 1 '--*='; _files ;;
        folders) compset -P 1 '--*='; _files -/ ;;
        values) _describe -V value values -M 'm:{[:lower:][:upper:]}={[:upper:][:lower:]}' ;;
        *) return 1 ;;
    esac
}

# It is either loaded from $fpath, at the first Tab, or sourced.
if [[ $funcstack[1] == _trajrl ]]; then
    _trajrl "$@"
else
    compdef _trajrl trajrl
fi
