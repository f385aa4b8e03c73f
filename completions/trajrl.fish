# Completion for trajrl. It asks the program, which reads only local files.

function __trajrl_complete
    set -l program (commandline --current-process --tokenize)[1]
    string match --quiet -- '*/*' $program; or set program trajrl
    set program (string replace --regex -- '^~' $HOME $program)
    command --query $program; or return

    set -l typed (commandline --current-process --cut-at-cursor)
    set -l lines (command $program __complete fish "$typed" 2>/dev/null)
    set -l token (commandline --current-token --cut-at-cursor)

    switch "$lines[1]"
        case files
            # A command that has no completions gets fish's own for files.
            complete --do-complete "__trajrl_files $token"
        case folders
            complete --do-complete "__trajrl_files $token" | string match --entire --regex '/$'
        case values
            string join -- \n $lines[2..]
    end
end

complete --command trajrl --no-files --keep-order --arguments '(__trajrl_complete)'
