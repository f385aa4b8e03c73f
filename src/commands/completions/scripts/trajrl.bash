# shellcheck shell=bash
# Completion for trajrl. It asks the program, which reads only local files.

_trajrl() {
    local program=trajrl typed=${COMP_LINE:0:COMP_POINT} kind value
    [[ $1 == */* ]] && program=${1/#\~/$HOME}
    [[ $typed ]] || typed=${COMP_WORDS[*]:0:COMP_CWORD+1}

    COMPREPLY=()
    {
        IFS= read -r kind
        while IFS= read -r value; do
            # As bash is usually set up, a word starts afresh after --flag=.
            [[ $2 == *=* ]] || value=${value#*=}
            COMPREPLY+=("$value")
        done
    } < <(command "$program" __complete bash "$typed" 2>/dev/null)

    case $kind in
        files) compopt -o default 2>/dev/null ;;
        folders) compopt -o dirnames 2>/dev/null ;;
    esac
    return 0
}

if type compopt >/dev/null 2>&1; then
    complete -F _trajrl trajrl
else
    # Bash 3 cannot be told when files are wanted, so it offers them when there is nothing else.
    complete -o default -F _trajrl trajrl
fi
