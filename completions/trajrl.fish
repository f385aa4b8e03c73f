# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_trajrl_global_optspecs
    string join \n v/version j/json table format= section= q/jq= color= base-url= timeout= strict no-cache record= replay= offline demo h/help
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

complete -c trajrl -n "__fish_trajrl_needs_command" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_needs_command" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_needs_command" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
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
complete -c trajrl -n "__fish_trajrl_needs_command" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_needs_command" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_needs_command" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_needs_command" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_needs_command" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "subnet" -d 'Read the subnet: validators, miners, scores, logs and reports'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "pack" -d 'Build, check, compare and host packs'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "submit" -d 'Submit a pack: to the platform\'s queue, or as a commitment on chain'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "chain" -d 'Read a subnet from the chain itself'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "history" -d 'Keep the subnet\'s history in SQLite, for any period and for --offline'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "skills" -d 'Install winning skills for your own coding agents'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "soma" -d 'Enter and follow SOMA, subnet 114'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "config" -d 'Show the settings in force, where each came from, and the folders in use'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "status" -d 'Show whether validators are at work, and how recent submissions fared'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "analyze" -d 'Report on the whole subnet, or on one validator'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "position" -d 'Show whether your packs got in, when they run, and how they did'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "target" -d 'Show the score that takes the seat, now and as the seat ages'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "explain" -d 'Explain why a pack won or lost'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "compare" -d 'Tell whether one pack is better than another, or only luckier'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "audit" -d 'Replay each epoch\'s consensus, and judge each validator'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "validator" -d 'Check that one validator is healthy'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "watch" -d 'Follow the subnet on a full-screen dashboard, and send alerts'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "statement" -d 'Verify one tempo\'s signed allocation statement (experimental)'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "statements" -d 'Audit the newest signed statements, and add up who was paid (experimental)'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "metrics" -d 'Print the subnet\'s health as Prometheus metrics'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "challenge" -d 'Show the epoch in progress, and the votes so far'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "winner" -d 'Show the seated winner, the last epoch, and who held the seat before'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "winners" -d 'List every takeover of the seat, and its pack'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "queue" -d 'List the packs that are waiting for an epoch, in order'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "epoch" -d 'Show one epoch, with every vote'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "epochs" -d 'List recent epochs: each challenger, its score, and who held the seat'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "trend" -d 'Show how scores, epochs and validators have changed over time'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "leaderboard" -d 'List miners by their last score, with their place in the queue'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "backing" -d 'Rank UIDs by the validator stake behind them'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "matrix" -d 'Show each top miner\'s score from each validator'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "miner" -d 'Show one miner: its packs, its scores, and why any was refused'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "submissions" -d 'List the 100 newest submissions, with the reason for each refusal'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "download" -d 'Download a miner\'s pack, and verify its hash'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "logs" -d 'List evaluation logs, search them, or open the newest that matches'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "validators" -d 'List the validators'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "scores" -d 'Show the scores that one validator gave'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "activity" -d 'Show which recent epochs a validator took part in'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "bench" -d 'List the scenarios of a spec, and who does best on each'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "bench-miner" -d 'Show a miner\'s best score on each scenario'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "events" -d 'List validators\' newest score reports'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "progress" -d 'Show how far each validator is through its cycle'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "nodes" -d 'List the nodes that send the platform heartbeats'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "prices" -d 'Show the prices of TAO and the subnet\'s alpha'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "stats" -d 'Show the network\'s totals of reports, tokens and cost'
complete -c trajrl -n "__fish_trajrl_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "status" -d 'Show whether validators are at work, and how recent submissions fared'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "analyze" -d 'Report on the whole subnet, or on one validator'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "position" -d 'Show whether your packs got in, when they run, and how they did'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "target" -d 'Show the score that takes the seat, now and as the seat ages'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "explain" -d 'Explain why a pack won or lost'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "compare" -d 'Tell whether one pack is better than another, or only luckier'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "audit" -d 'Replay each epoch\'s consensus, and judge each validator'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "validator" -d 'Check that one validator is healthy'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "watch" -d 'Follow the subnet on a full-screen dashboard, and send alerts'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "statement" -d 'Verify one tempo\'s signed allocation statement (experimental)'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "statements" -d 'Audit the newest signed statements, and add up who was paid (experimental)'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "metrics" -d 'Print the subnet\'s health as Prometheus metrics'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "challenge" -d 'Show the epoch in progress, and the votes so far'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "winner" -d 'Show the seated winner, the last epoch, and who held the seat before'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "winners" -d 'List every takeover of the seat, and its pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "queue" -d 'List the packs that are waiting for an epoch, in order'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "epoch" -d 'Show one epoch, with every vote'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "epochs" -d 'List recent epochs: each challenger, its score, and who held the seat'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "trend" -d 'Show how scores, epochs and validators have changed over time'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "leaderboard" -d 'List miners by their last score, with their place in the queue'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "backing" -d 'Rank UIDs by the validator stake behind them'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "matrix" -d 'Show each top miner\'s score from each validator'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "miner" -d 'Show one miner: its packs, its scores, and why any was refused'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "submissions" -d 'List the 100 newest submissions, with the reason for each refusal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "download" -d 'Download a miner\'s pack, and verify its hash'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "logs" -d 'List evaluation logs, search them, or open the newest that matches'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "validators" -d 'List the validators'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "scores" -d 'Show the scores that one validator gave'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "activity" -d 'Show which recent epochs a validator took part in'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "bench" -d 'List the scenarios of a spec, and who does best on each'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "bench-miner" -d 'Show a miner\'s best score on each scenario'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "events" -d 'List validators\' newest score reports'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "progress" -d 'Show how far each validator is through its cycle'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "nodes" -d 'List the nodes that send the platform heartbeats'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "prices" -d 'Show the prices of TAO and the subnet\'s alpha'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "stats" -d 'Show the network\'s totals of reports, tokens and cost'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and not __fish_seen_subcommand_from status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l provider-url -d 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l master-hotkey -d 'The key that must have signed them; without it none is valid' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l owner-hotkey -d 'The key that must get what no miner earned' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from status" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l deep-n -d 'How many miners to look at; implies --deep [default: 5]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l scenario -d 'Narrow the scenario tables to this scenario, or to those whose names contain it' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l provider-url -d 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l master-hotkey -d 'The key that must have signed them; without it none is valid' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l owner-hotkey -d 'The key that must get what no miner earned' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l deep -d 'Add a closer look at each of the top miners'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l logs -d 'Add the newest evaluation logs'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l no-compare -d 'Leave out the validators\' distances from each other'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -l dump -d 'In place of the report, write the API\'s replies to dump_*.json, over any earlier dump'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from analyze" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -s u -l uid -d 'A UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -l wait -d 'Wait until the pack is scored; exit 0 if it took the seat, and 4 if not'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from position" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from target" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -s u -l uid -d 'The miner\'s UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -l winner -d 'The seated winner\'s pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from explain" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from compare" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l validator -d 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l ignore -d 'Leave out findings of this kind; repeat it for several' -r -f -a "subnet_halted\t''
seat_uid_reassigned\t''
offline_validator\t''
inactive_on_chain\t''
rejecting_validator\t''
degraded_validator\t''
consensus_mismatch\t''
quorum_missed\t''
incomplete_vote\t''
wrong_pack_vote\t''
biased_validator\t''
stuck_validator\t''
blind_scenario\t''
silent_validator\t''
flaky_validator\t''
stale_weights\t''
weights_off_seat\t''
split_weights\t''
weights_mismatch\t''
low_vtrust\t''
outdated_validator\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l fail-on -d 'The least severity that makes the exit code 4 [default: warning]' -r -f -a "warning\t''
error\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -l chain -d 'Also check validators\' activity, vtrust and weights on chain'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from audit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l ignore -d 'Leave out findings of this kind; repeat it for several' -r -f -a "subnet_halted\t''
seat_uid_reassigned\t''
offline_validator\t''
inactive_on_chain\t''
rejecting_validator\t''
degraded_validator\t''
consensus_mismatch\t''
quorum_missed\t''
incomplete_vote\t''
wrong_pack_vote\t''
biased_validator\t''
stuck_validator\t''
blind_scenario\t''
silent_validator\t''
flaky_validator\t''
stale_weights\t''
weights_off_seat\t''
split_weights\t''
weights_mismatch\t''
low_vtrust\t''
outdated_validator\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l fail-on -d 'The least severity that makes the exit code 4 [default: warning]' -r -f -a "warning\t''
error\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -l chain -d 'Also check validators\' activity, vtrust and weights on chain'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validator" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l interval -d 'How often to refresh; the API asks for 30 or more' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l validator -d 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l ignore -d 'Leave out findings of this kind; repeat it for several' -r -f -a "subnet_halted\t''
seat_uid_reassigned\t''
offline_validator\t''
inactive_on_chain\t''
rejecting_validator\t''
degraded_validator\t''
consensus_mismatch\t''
quorum_missed\t''
incomplete_vote\t''
wrong_pack_vote\t''
biased_validator\t''
stuck_validator\t''
blind_scenario\t''
silent_validator\t''
flaky_validator\t''
stale_weights\t''
weights_off_seat\t''
split_weights\t''
weights_mismatch\t''
low_vtrust\t''
outdated_validator\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l provider-url -d 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l master-hotkey -d 'The key that must have signed them; without it none is valid' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l owner-hotkey -d 'The key that must get what no miner earned' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l webhook -d 'Post each event here; Discord and Slack get a message, and any other the event\'s JSON' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l exec -d 'Run this for each event, with the event\'s JSON on its stdin' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l on -d 'Deliver only these events [default: all]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l once -d 'Print one snapshot, deliver what is new, and exit'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l chain -d 'Also check validators\' activity, vtrust and weights on chain'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -l test-alert -d 'Deliver one made-up event, and exit'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from watch" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l prev -d 'The saved statement of the tempo before, to check that debts carry over' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l save -d 'Save the statement to a new file, as the provider sent it' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l provider-url -d 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l master-hotkey -d 'The key that must have signed them; without it none is valid' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l owner-hotkey -d 'The key that must get what no miner earned' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -l chain -d 'Say which validators\' weights on chain follow the statements'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statement" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l tempos -d 'Cover the N newest tempos; 20 are a day' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l last -d 'Cover the tempos that ended in this time, such as 12h, 7d or 2w' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -s m -l miner -d 'Follow one hotkey, coldkey or UID: supply, penalties, debt, and what the caps cost it' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l provider-url -d 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l master-hotkey -d 'The key that must have signed them; without it none is valid' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l owner-hotkey -d 'The key that must get what no miner earned' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -l chain -d 'Say which validators\' weights on chain follow the statements'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from statements" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -s o -l output -d 'Replace this file in one step, for node_exporter\'s textfile collector' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l listen -d 'Serve /metrics on this port or address [default: 127.0.0.1:10911]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l validator -d 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l ignore -d 'Leave out findings of this kind; repeat it for several' -r -f -a "subnet_halted\t''
seat_uid_reassigned\t''
offline_validator\t''
inactive_on_chain\t''
rejecting_validator\t''
degraded_validator\t''
consensus_mismatch\t''
quorum_missed\t''
incomplete_vote\t''
wrong_pack_vote\t''
biased_validator\t''
stuck_validator\t''
blind_scenario\t''
silent_validator\t''
flaky_validator\t''
stale_weights\t''
weights_off_seat\t''
split_weights\t''
weights_mismatch\t''
low_vtrust\t''
outdated_validator\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l provider-url -d 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l master-hotkey -d 'The key that must have signed them; without it none is valid' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l owner-hotkey -d 'The key that must get what no miner earned' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l interval -d 'How often to refresh; the API asks for 30 or more' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -l chain -d 'Also check validators\' activity, vtrust and weights on chain'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from metrics" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from challenge" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -l history -d 'How many past epochs to list; 0 for none' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winner" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from winners" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -s l -l limit -d 'Ask the server for at most this many; it may send more' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -l eligible-only -d 'Only those that could be picked now'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from queue" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epoch" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -s l -l limit -d 'Only so many of the newest [default: 20, or all of a period or a miner]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l miner -d 'Only this miner\'s, by hotkey or UID; repeat it for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -l mine -d 'Only those of your own hotkeys'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from epochs" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l by -d 'How long a period is, in UTC; a week starts on Monday' -r -f -a "day\t''
week\t''
spec\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from trend" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from leaderboard" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -l chain -d 'Use the weights on chain'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from backing" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l top -d 'How many miners to show' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from matrix" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from miner" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l miner -d 'Only this miner\'s, by hotkey or UID; repeat it for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l failed -d 'Only those with the status `failed`'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -l mine -d 'Only those of your own hotkeys'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from submissions" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -s u -l uid -d 'The miner\'s UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l epoch -d 'The pack that was scored in this epoch' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -s o -l output -d 'The folder to save into [default: the pack\'s hash]' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l winner -d 'The seated winner\'s pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -l no-save -d 'Verify and show the pack, but write nothing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from download" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s v -s V -l validator -d 'Only this validator\'s, by name, UID or hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s m -l miner -d 'Only this miner\'s, by hotkey or UID' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s t -l type -d 'Only logs of one pack\'s evaluation, or only of a validator\'s whole cycle' -r -f -a "miner\t''
cycle\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l eval-id -d 'Only those of this evaluation' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l epoch -d 'Only those of this epoch' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l pack-hash -d 'Only this pack\'s, by its hash or the start of it' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l last -d 'Only those made in this long, up to now or to --to: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l from -d 'Only those made at this time or later' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l to -d 'Only those made at this time or earlier' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s l -l limit -d 'List or search at most this many' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l file -d 'Print the files that match, or search only them; `!GLOB` leaves files out' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l scenario -d 'Print the transcript of the scenario whose name holds this, or search only its files' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l dump-to -d 'Unpack the newest match into this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l grep -d 'Search every text file of every matching log for a regular expression; repeat it for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s C -l context -d 'Give this many lines before and after each match, up to 100' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l max-matches -d 'Give at most this many matching lines, and only count the rest [default: 10000]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s s -l show -d 'Show what the newest match holds, with what went wrong first'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -l force -d 'Let --dump-to replace files that are already there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s i -l ignore-case -d 'Ignore case'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s F -l fixed-strings -d 'Take the pattern as plain text'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s w -l word-regexp -d 'Match only whole words'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from logs" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -l detail -d 'Show everything about each, whatever the terminal\'s width'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from validators" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from scores" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -s l -l limit -d 'List at most this many' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from activity" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -l spec -d 'The spec [default: the latest]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -l spec -d 'The spec [default: the latest]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from bench-miner" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -l since -d 'Only those from this time on' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -s l -l limit -d 'List at most this many' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from events" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from progress" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -s t -l type -d 'Only miners, or only validators' -r -f -a "miner\t''
validator\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from nodes" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from prices" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from stats" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "status"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "analyze"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "position"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "target"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "explain"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "compare"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "audit"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "validator"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "watch"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "statement"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "statements"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "metrics"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "challenge"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "winner"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "winners"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "queue"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "epoch"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "epochs"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "trend"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "leaderboard"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "backing"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "matrix"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "miner"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "submissions"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "download"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "logs"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "validators"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "scores"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "activity"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "bench"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "bench-miner"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "events"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "progress"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "nodes"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "prices"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "stats"
complete -c trajrl -n "__fish_trajrl_using_subcommand subnet; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -f -a "build" -d 'Build a pack.json, ready to host'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -f -a "check" -d 'List everything that is wrong with a pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -f -a "validate" -d 'List everything that is wrong with a pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -f -a "hash" -d 'Print a pack\'s hash'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -f -a "diff" -d 'Compare two packs, as you would and as the copy check does'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -f -a "show" -d 'Show the platform\'s record of a submitted pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -f -a "upload" -d 'Host a pack in an S3-compatible bucket'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and not __fish_seen_subcommand_from build check validate hash diff show upload help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l policy -d 'Add the policy files in this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -s o -l output -d 'The file to write; an earlier pack there is replaced' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -l force -d 'Replace the output even if it is not a pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from build" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l policy -d 'Add the policy files in this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -l online -d 'Also ask the API for the names of today\'s scenarios'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l policy -d 'Add the policy files in this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -l online -d 'Also ask the API for the names of today\'s scenarios'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from validate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l policy -d 'Add the policy files in this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from hash" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -s u -l uid -d 'The current pack of this miner' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -l winner -d 'The seated winner\'s pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from diff" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -s u -l uid -d 'The miner\'s UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -l winner -d 'The seated winner\'s pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from show" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l policy -d 'Add the policy files in this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l bucket -d 'The bucket\'s name' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l endpoint-url -d 'The storage service [default: Amazon S3]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l region -d 'The bucket\'s region [default: us-east-1]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l public-url -d 'The address at which anyone can read the bucket, such as a short domain' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from upload" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from help" -f -a "build"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from help" -f -a "check"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from help" -f -a "hash"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from help" -f -a "diff"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from help" -f -a "show"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from help" -f -a "upload"
complete -c trajrl -n "__fish_trajrl_using_subcommand pack; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l policy -d 'Add the policy files in this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l url -d 'Commit on chain that the pack is hosted at this address' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l note -d 'Keep this remark with your copy of the pack; it is never sent' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l fee -d 'The alpha to burn if the platform asks for a fee; 0 never contacts the chain [default: 50]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l receipt -d 'Use a fee that is already paid, and pay none' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l pay-again -d 'Give up this receipt, which the platform will not take, so that a new fee can be paid; repeat it for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l bucket -d 'The bucket\'s name' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l endpoint-url -d 'The storage service [default: Amazon S3]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l region -d 'The bucket\'s region [default: us-east-1]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l public-url -d 'The address at which anyone can read the bucket, such as a short domain' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l finality-timeout -d 'How long to wait for an extrinsic to be final [default: 120, or --timeout if that is longer]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l password-file -d 'A file that holds the password of an encrypted key [default: ask]' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l upload -d 'Host the pack in your bucket, as `pack upload` does, and commit that address on chain'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l web -d 'Upload the pack to the platform\'s queue, paying its fee'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -s y -l yes -d 'Go ahead without asking'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l dry-run -d 'Run the checks and show the plan, but send nothing'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l wait -d 'Follow the submission until it is queued or refused'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -l show-url -d 'Show the pack\'s address, from which anyone can read it before it is revealed'
complete -c trajrl -n "__fish_trajrl_using_subcommand submit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -f -a "commitments" -d 'List what hotkeys have committed on a subnet'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -f -a "metagraph" -d 'List a subnet\'s neurons, with their stake, earnings and immunity'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -f -a "weights" -d 'Show each validator\'s weights, vtrust and dividends on chain'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -f -a "health" -d 'Show a subnet\'s price, pool, emission, flow and risk of deregistration'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and not __fish_seen_subcommand_from commitments metagraph weights health help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -l mine -d 'Only those of your own hotkeys'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from commitments" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l uid -d 'Only these UIDs' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l sort -d 'The order: rising by UID, and falling by anything else' -r -f -a "uid\t''
stake\t''
incentive\t''
dividends\t''
emission\t''
vtrust\t''
last-update\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -l mine -d 'Only your own hotkeys'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from metagraph" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from weights" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l amount -d 'The size of the trade to quote slippage for' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from health" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from help" -f -a "commitments"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from help" -f -a "metagraph"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from help" -f -a "weights"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from help" -f -a "health"
complete -c trajrl -n "__fish_trajrl_using_subcommand chain; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -f -a "sync" -d 'Store whatever the local history lacks'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -f -a "status" -d 'Show the history\'s range, gaps, size and path'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -f -a "query" -d 'Run SQL on the history'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and not __fish_seen_subcommand_from sync status query help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l provider-url -d 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l master-hotkey -d 'The key that must have signed them; without it none is valid' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l owner-hotkey -d 'The key that must get what no miner earned' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -l packs -d 'Also store the contents of every revealed pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from sync" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from status" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from query" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from help" -f -a "sync"
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from help" -f -a "status"
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from help" -f -a "query"
complete -c trajrl -n "__fish_trajrl_using_subcommand history; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -f -a "list" -d 'List the hub\'s skills, or those that are installed'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -f -a "search" -d 'Search the hub\'s skills'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -f -a "show" -d 'Show one of the hub\'s skills'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -f -a "add" -d 'Install a skill from the subnet, the hub or a pack on disk, or trajrl\'s own'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -f -a "sync" -d 'Update installed skills to the hub\'s version, the seated winner\'s pack, or this trajrl\'s own'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -f -a "remove" -d 'Remove an installed skill'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and not __fish_seen_subcommand_from list search show add sync remove help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l tag -d 'Only those with this tag; repeat it to ask for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l agent -d 'Only those for this agent' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -s l -l limit -d 'How many to a page' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -s p -l page -d 'Which page, from 1' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l target -d 'This folder of skills, in place of the agents\'' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l installed -d 'Those on this machine; --project and --target imply it'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -l project -d 'The agents\' folders in this project, not in your home'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l tag -d 'Only those with this tag; repeat it to ask for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l agent -d 'Only those for this agent' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from search" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -l raw -d 'Print only its SKILL.md, as it is'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from show" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -s u -l uid -d 'This miner\'s current pack' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l name -d 'What to call it [default: trajrl-winner, trajrl-uid-N, or its own name]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l agent -d 'Only for this agent; repeat it for several [default: those on this machine]' -r -f -a "claude-code\t''
codex\t''
cursor\t''
openclaw\t''
hermes\t''
generic\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l target -d 'This folder of skills, in place of the agents\'' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l winner -d 'The seated winner\'s pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l self -d 'trajrl\'s own skill, which teaches an agent to analyse the subnet'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l trust -d 'Keep every key of a miner\'s front matter, even allowed-tools and hooks'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l project -d 'The agents\' folders in this project, not in your home'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -l force -d 'Replace what is there, even a file that you wrote or edited'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l agent -d 'Only for this agent; repeat it for several [default: those on this machine]' -r -f -a "claude-code\t''
codex\t''
cursor\t''
openclaw\t''
hermes\t''
generic\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l target -d 'This folder of skills, in place of the agents\'' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l project -d 'The agents\' folders in this project, not in your home'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l dry-run -d 'Show what would change, and write nothing'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l force -d 'Update those that you have edited too'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -l trust -d 'Keep every key of the winner\'s front matter, even allowed-tools and hooks'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from sync" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l agent -d 'Only for this agent; repeat it for several [default: those on this machine]' -r -f -a "claude-code\t''
codex\t''
cursor\t''
openclaw\t''
hermes\t''
generic\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l target -d 'This folder of skills, in place of the agents\'' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l project -d 'The agents\' folders in this project, not in your home'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -l force -d 'Remove it even if you wrote or edited it'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from help" -f -a "list"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from help" -f -a "search"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from help" -f -a "show"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from help" -f -a "add"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from help" -f -a "sync"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from help" -f -a "remove"
complete -c trajrl -n "__fish_trajrl_using_subcommand skills; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l platform-url -d 'SOMA\'s platform [default: https://platform.thesoma.ai]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l dashboard-url -d 'SOMA\'s dashboard page [default: https://thesoma.ai/dashboard]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -f -a "rounds" -d 'List the rounds, and how each went'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -f -a "leaderboard" -d 'Show a round\'s standings'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -f -a "upload" -d 'Enter a solution in the current competition'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -f -a "key" -d 'Manage the OpenRouter key to which your evaluation runs are billed'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and not __fish_seen_subcommand_from rounds leaderboard upload key help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l platform-url -d 'SOMA\'s platform [default: https://platform.thesoma.ai]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l dashboard-url -d 'SOMA\'s dashboard page [default: https://thesoma.ai/dashboard]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from rounds" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l platform-url -d 'SOMA\'s platform [default: https://platform.thesoma.ai]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l dashboard-url -d 'SOMA\'s dashboard page [default: https://thesoma.ai/dashboard]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l round -d 'The round\'s id, as `soma rounds` lists it [default: the current one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from leaderboard" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l platform-url -d 'SOMA\'s platform [default: https://platform.thesoma.ai]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l dashboard-url -d 'SOMA\'s dashboard page [default: https://thesoma.ai/dashboard]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l solution_file -d 'The same, as SOMA\'s own script spells it' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l password-file -d 'A file that holds the password of an encrypted key [default: ask]' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -s y -l yes -d 'Go ahead without asking'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -l dry-run -d 'Run the checks and show the plan, but send nothing'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from upload" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l platform-url -d 'SOMA\'s platform [default: https://platform.thesoma.ai]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l dashboard-url -d 'SOMA\'s dashboard page [default: https://thesoma.ai/dashboard]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -f -a "add" -d 'Store your OpenRouter key with the platform'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -f -a "update" -d 'Replace the stored key'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -f -a "delete" -d 'Delete the stored key'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from key" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from help" -f -a "rounds"
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from help" -f -a "leaderboard"
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from help" -f -a "upload"
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from help" -f -a "key" -d 'Manage the OpenRouter key to which your evaluation runs are billed'
complete -c trajrl -n "__fish_trajrl_using_subcommand soma; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand config" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand completions" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l provider-url -d 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l master-hotkey -d 'The key that must have signed them; without it none is valid' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l owner-hotkey -d 'The key that must get what no miner earned' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand status" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l deep-n -d 'How many miners to look at; implies --deep [default: 5]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l scenario -d 'Narrow the scenario tables to this scenario, or to those whose names contain it' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l provider-url -d 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l master-hotkey -d 'The key that must have signed them; without it none is valid' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l owner-hotkey -d 'The key that must get what no miner earned' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l deep -d 'Add a closer look at each of the top miners'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l logs -d 'Add the newest evaluation logs'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l no-compare -d 'Leave out the validators\' distances from each other'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -l dump -d 'In place of the report, write the API\'s replies to dump_*.json, over any earlier dump'
complete -c trajrl -n "__fish_trajrl_using_subcommand analyze" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -s u -l uid -d 'A UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -l wait -d 'Wait until the pack is scored; exit 0 if it took the seat, and 4 if not'
complete -c trajrl -n "__fish_trajrl_using_subcommand position" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand target" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -s u -l uid -d 'The miner\'s UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -l winner -d 'The seated winner\'s pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand explain" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand compare" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l validator -d 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l ignore -d 'Leave out findings of this kind; repeat it for several' -r -f -a "subnet_halted\t''
seat_uid_reassigned\t''
offline_validator\t''
inactive_on_chain\t''
rejecting_validator\t''
degraded_validator\t''
consensus_mismatch\t''
quorum_missed\t''
incomplete_vote\t''
wrong_pack_vote\t''
biased_validator\t''
stuck_validator\t''
blind_scenario\t''
silent_validator\t''
flaky_validator\t''
stale_weights\t''
weights_off_seat\t''
split_weights\t''
weights_mismatch\t''
low_vtrust\t''
outdated_validator\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l fail-on -d 'The least severity that makes the exit code 4 [default: warning]' -r -f -a "warning\t''
error\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -l chain -d 'Also check validators\' activity, vtrust and weights on chain'
complete -c trajrl -n "__fish_trajrl_using_subcommand audit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l ignore -d 'Leave out findings of this kind; repeat it for several' -r -f -a "subnet_halted\t''
seat_uid_reassigned\t''
offline_validator\t''
inactive_on_chain\t''
rejecting_validator\t''
degraded_validator\t''
consensus_mismatch\t''
quorum_missed\t''
incomplete_vote\t''
wrong_pack_vote\t''
biased_validator\t''
stuck_validator\t''
blind_scenario\t''
silent_validator\t''
flaky_validator\t''
stale_weights\t''
weights_off_seat\t''
split_weights\t''
weights_mismatch\t''
low_vtrust\t''
outdated_validator\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l fail-on -d 'The least severity that makes the exit code 4 [default: warning]' -r -f -a "warning\t''
error\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -l chain -d 'Also check validators\' activity, vtrust and weights on chain'
complete -c trajrl -n "__fish_trajrl_using_subcommand validator" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l interval -d 'How often to refresh; the API asks for 30 or more' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l validator -d 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l ignore -d 'Leave out findings of this kind; repeat it for several' -r -f -a "subnet_halted\t''
seat_uid_reassigned\t''
offline_validator\t''
inactive_on_chain\t''
rejecting_validator\t''
degraded_validator\t''
consensus_mismatch\t''
quorum_missed\t''
incomplete_vote\t''
wrong_pack_vote\t''
biased_validator\t''
stuck_validator\t''
blind_scenario\t''
silent_validator\t''
flaky_validator\t''
stale_weights\t''
weights_off_seat\t''
split_weights\t''
weights_mismatch\t''
low_vtrust\t''
outdated_validator\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l provider-url -d 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l master-hotkey -d 'The key that must have signed them; without it none is valid' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l owner-hotkey -d 'The key that must get what no miner earned' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l webhook -d 'Post each event here; Discord and Slack get a message, and any other the event\'s JSON' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l exec -d 'Run this for each event, with the event\'s JSON on its stdin' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l on -d 'Deliver only these events [default: all]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l once -d 'Print one snapshot, deliver what is new, and exit'
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l chain -d 'Also check validators\' activity, vtrust and weights on chain'
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -l test-alert -d 'Deliver one made-up event, and exit'
complete -c trajrl -n "__fish_trajrl_using_subcommand watch" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l prev -d 'The saved statement of the tempo before, to check that debts carry over' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l save -d 'Save the statement to a new file, as the provider sent it' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l provider-url -d 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l master-hotkey -d 'The key that must have signed them; without it none is valid' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l owner-hotkey -d 'The key that must get what no miner earned' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -l chain -d 'Say which validators\' weights on chain follow the statements'
complete -c trajrl -n "__fish_trajrl_using_subcommand statement" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l tempos -d 'Cover the N newest tempos; 20 are a day' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l last -d 'Cover the tempos that ended in this time, such as 12h, 7d or 2w' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -s m -l miner -d 'Follow one hotkey, coldkey or UID: supply, penalties, debt, and what the caps cost it' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l provider-url -d 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l master-hotkey -d 'The key that must have signed them; without it none is valid' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l owner-hotkey -d 'The key that must get what no miner earned' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -l chain -d 'Say which validators\' weights on chain follow the statements'
complete -c trajrl -n "__fish_trajrl_using_subcommand statements" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -s o -l output -d 'Replace this file in one step, for node_exporter\'s textfile collector' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l listen -d 'Serve /metrics on this port or address [default: 127.0.0.1:10911]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l validator -d 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l ignore -d 'Leave out findings of this kind; repeat it for several' -r -f -a "subnet_halted\t''
seat_uid_reassigned\t''
offline_validator\t''
inactive_on_chain\t''
rejecting_validator\t''
degraded_validator\t''
consensus_mismatch\t''
quorum_missed\t''
incomplete_vote\t''
wrong_pack_vote\t''
biased_validator\t''
stuck_validator\t''
blind_scenario\t''
silent_validator\t''
flaky_validator\t''
stale_weights\t''
weights_off_seat\t''
split_weights\t''
weights_mismatch\t''
low_vtrust\t''
outdated_validator\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l provider-url -d 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l master-hotkey -d 'The key that must have signed them; without it none is valid' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l owner-hotkey -d 'The key that must get what no miner earned' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l interval -d 'How often to refresh; the API asks for 30 or more' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -l chain -d 'Also check validators\' activity, vtrust and weights on chain'
complete -c trajrl -n "__fish_trajrl_using_subcommand metrics" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand challenge" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -l history -d 'How many past epochs to list; 0 for none' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand winner" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand winners" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -s l -l limit -d 'Ask the server for at most this many; it may send more' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -l eligible-only -d 'Only those that could be picked now'
complete -c trajrl -n "__fish_trajrl_using_subcommand queue" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand epoch" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -s l -l limit -d 'Only so many of the newest [default: 20, or all of a period or a miner]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l miner -d 'Only this miner\'s, by hotkey or UID; repeat it for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -l mine -d 'Only those of your own hotkeys'
complete -c trajrl -n "__fish_trajrl_using_subcommand epochs" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l by -d 'How long a period is, in UTC; a week starts on Monday' -r -f -a "day\t''
week\t''
spec\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand trend" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand leaderboard" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l network -d 'finney, archive, latent-lite, test, devnet, local, or a node\'s ws:// or wss:// address [default: finney]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l netuid -d 'The subnet [default: 11]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -l chain -d 'Use the weights on chain'
complete -c trajrl -n "__fish_trajrl_using_subcommand backing" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l top -d 'How many miners to show' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand matrix" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand miner" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l miner -d 'Only this miner\'s, by hotkey or UID; repeat it for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -s w -l wallet.name -d 'The wallet, or WALLET/HOTKEY [default: btcli\'s, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -s H -l wallet.hotkey -d 'Its hotkey [default: btcli\'s, `default`, or the only one]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -s p -l wallet.path -d 'The folder of wallets [default: ~/.bittensor/wallets]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l failed -d 'Only those with the status `failed`'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -l mine -d 'Only those of your own hotkeys'
complete -c trajrl -n "__fish_trajrl_using_subcommand submissions" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -s u -l uid -d 'The miner\'s UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l epoch -d 'The pack that was scored in this epoch' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -s o -l output -d 'The folder to save into [default: the pack\'s hash]' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l winner -d 'The seated winner\'s pack'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -l no-save -d 'Verify and show the pack, but write nothing'
complete -c trajrl -n "__fish_trajrl_using_subcommand download" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s v -s V -l validator -d 'Only this validator\'s, by name, UID or hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s m -l miner -d 'Only this miner\'s, by hotkey or UID' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s t -l type -d 'Only logs of one pack\'s evaluation, or only of a validator\'s whole cycle' -r -f -a "miner\t''
cycle\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l eval-id -d 'Only those of this evaluation' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l epoch -d 'Only those of this epoch' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l pack-hash -d 'Only this pack\'s, by its hash or the start of it' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l last -d 'Only those made in this long, up to now or to --to: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l from -d 'Only those made at this time or later' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l to -d 'Only those made at this time or earlier' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s l -l limit -d 'List or search at most this many' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l file -d 'Print the files that match, or search only them; `!GLOB` leaves files out' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l scenario -d 'Print the transcript of the scenario whose name holds this, or search only its files' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l dump-to -d 'Unpack the newest match into this folder' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l grep -d 'Search every text file of every matching log for a regular expression; repeat it for several' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s C -l context -d 'Give this many lines before and after each match, up to 100' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l max-matches -d 'Give at most this many matching lines, and only count the rest [default: 10000]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s s -l show -d 'Show what the newest match holds, with what went wrong first'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -l force -d 'Let --dump-to replace files that are already there'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s i -l ignore-case -d 'Ignore case'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s F -l fixed-strings -d 'Take the pattern as plain text'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s w -l word-regexp -d 'Match only whole words'
complete -c trajrl -n "__fish_trajrl_using_subcommand logs" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -l detail -d 'Show everything about each, whatever the terminal\'s width'
complete -c trajrl -n "__fish_trajrl_using_subcommand validators" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l last -d 'Cover the epochs that ended in this long: 36h, 7d, 2w, or a number of hours' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l from -d 'Cover those that ended at this time or later, in UTC unless it has a zone' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l to -d 'Cover those that ended before this time; a date is its first moment' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l spec -d 'Cover only the epochs of this spec' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l epochs -d 'Cover the N newest ended epochs, whatever --last says' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand scores" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -s l -l limit -d 'List at most this many' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand activity" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -l spec -d 'The spec [default: the latest]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -s u -l uid -d 'The UID, in place of a hotkey' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -l spec -d 'The spec [default: the latest]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand bench-miner" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -l since -d 'Only those from this time on' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -s l -l limit -d 'List at most this many' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand events" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand progress" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -s t -l type -d 'Only miners, or only validators' -r -f -a "miner\t''
validator\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand nodes" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand prices" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -l format -d 'How to write the result' -r -f -a "table\t''
json\t''
csv\t''
markdown\t''
html\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -l section -d 'Show only this part of the result, in full; a wrong name lists the right ones' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -s q -l jq -d 'Filter the JSON with a jq expression; strings are printed bare' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -l base-url -d 'The API to read [default: https://trajrl.com]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -l timeout -d 'How long to wait for each request [default: 30]' -r
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -l record -d 'Save this run\'s replies and clock to a new file' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -l replay -d 'Repeat a recorded run, offline' -r -F
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -s j -l json -d 'Print JSON, as in a pipe'
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -l table -d 'Print tables, as in a terminal'
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -l strict -d 'Exit 3 if anything that a report wanted is missing'
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -l no-cache -d 'Ask again for the epochs, logs and statements in the cache, and replace them there'
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -l offline -d 'Answer from the local history alone, as of its last sync'
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -l demo -d 'Use built-in, made-up data in place of the API'
complete -c trajrl -n "__fish_trajrl_using_subcommand stats" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "subnet" -d 'Read the subnet: validators, miners, scores, logs and reports'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "pack" -d 'Build, check, compare and host packs'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "submit"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "chain" -d 'Read a subnet from the chain itself'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "history" -d 'Keep the subnet\'s history in SQLite, for any period and for --offline'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "skills" -d 'Install winning skills for your own coding agents'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "soma" -d 'Enter and follow SOMA, subnet 114'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "config"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "completions"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "status"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "analyze"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "position"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "target"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "explain"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "compare"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "audit"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "validator"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "watch"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "statement"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "statements"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "metrics"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "challenge"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "winner"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "winners"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "queue"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "epoch"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "epochs"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "trend"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "leaderboard"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "backing"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "matrix"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "miner"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "submissions"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "download"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "logs"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "validators"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "scores"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "activity"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "bench"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "bench-miner"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "events"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "progress"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "nodes"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "prices"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "stats"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and not __fish_seen_subcommand_from subnet pack submit chain history skills soma config completions status analyze position target explain compare audit validator watch statement statements metrics challenge winner winners queue epoch epochs trend leaderboard backing matrix miner submissions download logs validators scores activity bench bench-miner events progress nodes prices stats help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "status"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "analyze"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "position"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "target"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "explain"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "compare"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "audit"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "validator"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "watch"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "statement"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "statements"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "metrics"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "challenge"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "winner"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "winners"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "queue"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "epoch"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "epochs"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "trend"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "leaderboard"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "backing"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "matrix"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "miner"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "submissions"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "download"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "logs"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "validators"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "scores"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "activity"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "bench"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "bench-miner"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "events"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "progress"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "nodes"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "prices"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from subnet" -f -a "stats"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from pack" -f -a "build"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from pack" -f -a "check"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from pack" -f -a "hash"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from pack" -f -a "diff"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from pack" -f -a "show"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from pack" -f -a "upload"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from chain" -f -a "commitments"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from chain" -f -a "metagraph"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from chain" -f -a "weights"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from chain" -f -a "health"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from history" -f -a "sync"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from history" -f -a "status"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from history" -f -a "query"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from skills" -f -a "list"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from skills" -f -a "search"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from skills" -f -a "show"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from skills" -f -a "add"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from skills" -f -a "sync"
complete -c trajrl -n "__fish_trajrl_using_subcommand help; and __fish_seen_subcommand_from skills" -f -a "remove"
