# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_trajrl_global_optspecs
    string join \n v/version j/json table color= base-url= timeout= no-cache record= replay= demo h/help
end

function __fish_trajrl_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_trajrl_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_trajrl_using_subcommand
    set -l cmd (__fish_trajrl_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c trajrl -n "__fish_trajrl_needs_command" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_needs_command" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_needs_command" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_needs_command" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_needs_command" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_needs_command" -s v -l version -d 'Print the version'
complete -c trajrl -n "__fish_trajrl_needs_command" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_needs_command" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_needs_command" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_needs_command" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_needs_command" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "subnet" -d 'Read the subnet: validators, miners, scores, logs and reports'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "pack" -d 'Build, check and compare packs'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "submit" -d 'Submit a pack: to the platform\'s queue, or as a commitment on chain'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "chain" -d 'Read a subnet from the chain itself'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "config" -d 'Show the settings in force, where each came from, and the folders in use'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "status" -d 'Show whether validators are at work, and how recent submissions fared'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "analyze" -d 'Report on the whole subnet, or on one validator'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "position" -d 'Show whether your packs got in, and when they run'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "validators" -d 'List the validators'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "scores" -d 'Show the scores that one validator gave'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "submissions" -d 'List the 100 newest submissions, with the reason for each refusal'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "miner" -d 'Show one miner: its packs, its scores, and why any was refused'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "download" -d 'Download a miner\'s pack, and verify its hash'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "logs" -d 'List evaluation logs, or open the newest that matches'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -f -a "status" -d 'Show whether validators are at work, and how recent submissions fared'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -f -a "analyze" -d 'Report on the whole subnet, or on one validator'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -f -a "position" -d 'Show whether your packs got in, and when they run'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -f -a "validators" -d 'List the validators'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -f -a "scores" -d 'Show the scores that one validator gave'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -f -a "submissions" -d 'List the 100 newest submissions, with the reason for each refusal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -f -a "miner" -d 'Show one miner: its packs, its scores, and why any was refused'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -f -a "download" -d 'Download a miner\'s pack, and verify its hash'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -f -a "logs" -d 'List evaluation logs, or open the newest that matches'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position validators scores submissions miner download logs help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l last -d 'Cover the epochs that ended in this many hours [default: 24]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l deep-n -d 'How many miners to look at; implies --deep [default: 5]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l scenario -d 'Narrow the scenario tables to this scenario, or to those whose names contain it' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l deep -d 'Add a closer look at each of the top miners'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l logs -d 'Add the newest evaluation logs'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l no-compare -d 'Leave out the validators\' distances from each other'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l dump -d 'In place of the report, write the API\'s replies to dump_*.json, over any earlier dump'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -s u -l uid -d 'A UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l detail -d 'Show everything about each, whatever the terminal\'s width'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l last -d 'Cover the epochs that ended in this many hours [default: 24]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l failed -d 'Only those with the status `failed`'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -s u -l uid -d 'The miner\'s UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -s o -l output -d 'The folder to save into [default: the pack\'s hash]' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l no-save -d 'Verify and show the pack, but write nothing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s v -s V -l validator -d 'Only this validator\'s, by hotkey or UID' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s m -l miner -d 'Only this miner\'s, by hotkey or UID' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s t -l type -d 'Only logs of one pack\'s evaluation, or only of a validator\'s whole cycle' -r -f -a "miner\t''
cycle\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l eval-id -d 'Only those of this evaluation' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l pack-hash -d 'Only this pack\'s, by its hash or the start of it' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l from -d 'Only those made at this time or later' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l to -d 'Only those made at this time or earlier' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s l -l limit -d 'List at most this many' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l dump-to -d 'Unpack the newest match into this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s s -l show -d 'Show what the newest match holds'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l force -d 'Let --dump-to replace files that are already there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "status" -d 'Show whether validators are at work, and how recent submissions fared'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "analyze" -d 'Report on the whole subnet, or on one validator'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "position" -d 'Show whether your packs got in, and when they run'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "validators" -d 'List the validators'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "scores" -d 'Show the scores that one validator gave'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "submissions" -d 'List the 100 newest submissions, with the reason for each refusal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "miner" -d 'Show one miner: its packs, its scores, and why any was refused'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "download" -d 'Download a miner\'s pack, and verify its hash'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "logs" -d 'List evaluation logs, or open the newest that matches'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -f -a "build" -d 'Build a pack.json, ready to host'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -f -a "check" -d 'List everything that is wrong with a pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -f -a "validate" -d 'List everything that is wrong with a pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -f -a "hash" -d 'Print a pack\'s hash'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l policy -d 'Add the policy files in this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -s o -l output -d 'The file to write; an earlier pack there is replaced' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l force -d 'Replace the output even if it is not a pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l policy -d 'Add the policy files in this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l online -d 'Also ask the API for the names of today\'s scenarios'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l policy -d 'Add the policy files in this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l online -d 'Also ask the API for the names of today\'s scenarios'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l policy -d 'Add the policy files in this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from help" -f -a "build" -d 'Build a pack.json, ready to host'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from help" -f -a "check" -d 'List everything that is wrong with a pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from help" -f -a "hash" -d 'Print a pack\'s hash'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l policy -d 'Add the policy files in this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l url -d 'Commit on chain that the pack is hosted at this address' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l fee -d 'The alpha to burn if the platform asks for a fee; 0 never contacts the chain [default: 50]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l receipt -d 'Use a fee that is already paid, and pay none' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l network -d 'finney, archive, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l password-file -d 'A file that holds the password of an encrypted key [default: ask]' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l web -d 'Upload the pack to the platform\'s queue, paying its fee'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -s y -l yes -d 'Go ahead without asking'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l dry-run -d 'Run the checks and show the plan, but send nothing'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l pay-again -d 'Give up a saved receipt that is too small or that the platform has refused, and pay a new fee'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l wait -d 'Follow the submission until it is queued or refused'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l show-url -d 'Show the pack\'s address, which is a secret until the pack is revealed'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments help" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments help" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments help" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments help" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments help" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments help" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments help" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments help" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments help" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments help" -f -a "commitments" -d 'List what hotkeys have committed on a subnet'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l network -d 'finney, archive, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l mine -d 'Only those of your own hotkeys'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from help" -f -a "commitments" -d 'List what hotkeys have committed on a subnet'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l last -d 'Cover the epochs that ended in this many hours [default: 24]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l deep-n -d 'How many miners to look at; implies --deep [default: 5]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l scenario -d 'Narrow the scenario tables to this scenario, or to those whose names contain it' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l deep -d 'Add a closer look at each of the top miners'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l logs -d 'Add the newest evaluation logs'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l no-compare -d 'Leave out the validators\' distances from each other'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l dump -d 'In place of the report, write the API\'s replies to dump_*.json, over any earlier dump'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -s u -l uid -d 'A UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l detail -d 'Show everything about each, whatever the terminal\'s width'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l last -d 'Cover the epochs that ended in this many hours [default: 24]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l failed -d 'Only those with the status `failed`'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -s u -l uid -d 'The miner\'s UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -s o -l output -d 'The folder to save into [default: the pack\'s hash]' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l no-save -d 'Verify and show the pack, but write nothing'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s v -s V -l validator -d 'Only this validator\'s, by hotkey or UID' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s m -l miner -d 'Only this miner\'s, by hotkey or UID' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s t -l type -d 'Only logs of one pack\'s evaluation, or only of a validator\'s whole cycle' -r -f -a "miner\t''
cycle\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l eval-id -d 'Only those of this evaluation' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l pack-hash -d 'Only this pack\'s, by its hash or the start of it' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l from -d 'Only those made at this time or later' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l to -d 'Only those made at this time or earlier' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s l -l limit -d 'List at most this many' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l dump-to -d 'Unpack the newest match into this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s s -l show -d 'Show what the newest match holds'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l force -d 'Let --dump-to replace files that are already there'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l no-cache -d 'Neither read nor write the cache of ended epochs'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "subnet" -d 'Read the subnet: validators, miners, scores, logs and reports'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "pack" -d 'Build, check and compare packs'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "submit" -d 'Submit a pack: to the platform\'s queue, or as a commitment on chain'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "chain" -d 'Read a subnet from the chain itself'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "config" -d 'Show the settings in force, where each came from, and the folders in use'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "status" -d 'Show whether validators are at work, and how recent submissions fared'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "analyze" -d 'Report on the whole subnet, or on one validator'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "position" -d 'Show whether your packs got in, and when they run'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "validators" -d 'List the validators'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "scores" -d 'Show the scores that one validator gave'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "submissions" -d 'List the 100 newest submissions, with the reason for each refusal'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "miner" -d 'Show one miner: its packs, its scores, and why any was refused'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "download" -d 'Download a miner\'s pack, and verify its hash'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "logs" -d 'List evaluation logs, or open the newest that matches'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain config completions status analyze position validators scores submissions miner download logs help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "status" -d 'Show whether validators are at work, and how recent submissions fared'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "analyze" -d 'Report on the whole subnet, or on one validator'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "position" -d 'Show whether your packs got in, and when they run'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "validators" -d 'List the validators'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "scores" -d 'Show the scores that one validator gave'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "submissions" -d 'List the 100 newest submissions, with the reason for each refusal'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "miner" -d 'Show one miner: its packs, its scores, and why any was refused'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "download" -d 'Download a miner\'s pack, and verify its hash'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "logs" -d 'List evaluation logs, or open the newest that matches'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from pack" -f -a "build" -d 'Build a pack.json, ready to host'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from pack" -f -a "check" -d 'List everything that is wrong with a pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from pack" -f -a "hash" -d 'Print a pack\'s hash'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from chain" -f -a "commitments" -d 'List what hotkeys have committed on a subnet'
