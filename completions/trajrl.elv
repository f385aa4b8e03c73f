
use builtin;
use str;

set edit:completion:arg-completer[trajrl] = {|@words|
    fn spaces {|n|
        builtin:repeat $n ' ' | str:join ''
    }
    fn cand {|text desc|
        edit:complex-candidate $text &display=$text' '(spaces (- 14 (wcswidth $text)))$desc
    }
    var command = 'trajrl'
    for word $words[1..-1] {
        if (str:has-prefix $word '-') {
            break
        }
        set command = $command';'$word
    }
    var completions = [
        &'trajrl'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -v 'Print the version'
            cand --version 'Print the version'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand subnet 'Read the subnet: validators, miners, scores, logs and reports'
            cand pack 'Build, check and compare packs'
            cand submit 'Submit a pack: to the platform''s queue, or as a commitment on chain'
            cand chain 'Read a subnet from the chain itself'
            cand config 'Show the settings in force, where each came from, and the folders in use'
            cand completions 'Print a shell''s completion script'
            cand status 'Show whether validators are at work, and how recent submissions fared'
            cand analyze 'Report on the whole subnet, or on one validator'
            cand position 'Show whether your packs got in, and when they run'
            cand validators 'List the validators'
            cand scores 'Show the scores that one validator gave'
            cand submissions 'List the 100 newest submissions, with the reason for each refusal'
            cand miner 'Show one miner: its packs, its scores, and why any was refused'
            cand download 'Download a miner''s pack, and verify its hash'
            cand logs 'List evaluation logs, or open the newest that matches'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;subnet'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand status 'Show whether validators are at work, and how recent submissions fared'
            cand analyze 'Report on the whole subnet, or on one validator'
            cand position 'Show whether your packs got in, and when they run'
            cand validators 'List the validators'
            cand scores 'Show the scores that one validator gave'
            cand submissions 'List the 100 newest submissions, with the reason for each refusal'
            cand miner 'Show one miner: its packs, its scores, and why any was refused'
            cand download 'Download a miner''s pack, and verify its hash'
            cand logs 'List evaluation logs, or open the newest that matches'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;subnet;status'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;analyze'= {
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand --deep-n 'How many miners to look at; implies --deep [default: 5]'
            cand --scenario 'Narrow the scenario tables to this scenario, or to those whose names contain it'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --deep 'Add a closer look at each of the top miners'
            cand --logs 'Add the newest evaluation logs'
            cand --no-compare 'Leave out the validators'' distances from each other'
            cand --dump 'In place of the report, write the API''s replies to dump_*.json, over any earlier dump'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;position'= {
            cand -u 'A UID, in place of a hotkey'
            cand --uid 'A UID, in place of a hotkey'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;validators'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --detail 'Show everything about each, whatever the terminal''s width'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;scores'= {
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;submissions'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --failed 'Only those with the status `failed`'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;miner'= {
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;download'= {
            cand -u 'The miner''s UID, in place of a hotkey'
            cand --uid 'The miner''s UID, in place of a hotkey'
            cand -o 'The folder to save into [default: the pack''s hash]'
            cand --output 'The folder to save into [default: the pack''s hash]'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --no-save 'Verify and show the pack, but write nothing'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;logs'= {
            cand -v 'Only this validator''s, by hotkey or UID'
            cand -V 'Only this validator''s, by hotkey or UID'
            cand --validator 'Only this validator''s, by hotkey or UID'
            cand -m 'Only this miner''s, by hotkey or UID'
            cand --miner 'Only this miner''s, by hotkey or UID'
            cand -t 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle'
            cand --type 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle'
            cand --eval-id 'Only those of this evaluation'
            cand --pack-hash 'Only this pack''s, by its hash or the start of it'
            cand --from 'Only those made at this time or later'
            cand --to 'Only those made at this time or earlier'
            cand -l 'List at most this many'
            cand --limit 'List at most this many'
            cand --dump-to 'Unpack the newest match into this folder'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -s 'Show what the newest match holds'
            cand --show 'Show what the newest match holds'
            cand --force 'Let --dump-to replace files that are already there'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;help'= {
            cand status 'Show whether validators are at work, and how recent submissions fared'
            cand analyze 'Report on the whole subnet, or on one validator'
            cand position 'Show whether your packs got in, and when they run'
            cand validators 'List the validators'
            cand scores 'Show the scores that one validator gave'
            cand submissions 'List the 100 newest submissions, with the reason for each refusal'
            cand miner 'Show one miner: its packs, its scores, and why any was refused'
            cand download 'Download a miner''s pack, and verify its hash'
            cand logs 'List evaluation logs, or open the newest that matches'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;subnet;help;status'= {
        }
        &'trajrl;subnet;help;analyze'= {
        }
        &'trajrl;subnet;help;position'= {
        }
        &'trajrl;subnet;help;validators'= {
        }
        &'trajrl;subnet;help;scores'= {
        }
        &'trajrl;subnet;help;submissions'= {
        }
        &'trajrl;subnet;help;miner'= {
        }
        &'trajrl;subnet;help;download'= {
        }
        &'trajrl;subnet;help;logs'= {
        }
        &'trajrl;subnet;help;help'= {
        }
        &'trajrl;pack'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand build 'Build a pack.json, ready to host'
            cand check 'List everything that is wrong with a pack'
            cand validate 'List everything that is wrong with a pack'
            cand hash 'Print a pack''s hash'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;pack;build'= {
            cand --policy 'Add the policy files in this folder'
            cand -o 'The file to write; an earlier pack there is replaced'
            cand --output 'The file to write; an earlier pack there is replaced'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --force 'Replace the output even if it is not a pack'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;pack;check'= {
            cand --policy 'Add the policy files in this folder'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --online 'Also ask the API for the names of today''s scenarios'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;pack;validate'= {
            cand --policy 'Add the policy files in this folder'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --online 'Also ask the API for the names of today''s scenarios'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;pack;hash'= {
            cand --policy 'Add the policy files in this folder'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;pack;help'= {
            cand build 'Build a pack.json, ready to host'
            cand check 'List everything that is wrong with a pack'
            cand hash 'Print a pack''s hash'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;pack;help;build'= {
        }
        &'trajrl;pack;help;check'= {
        }
        &'trajrl;pack;help;hash'= {
        }
        &'trajrl;pack;help;help'= {
        }
        &'trajrl;submit'= {
            cand --policy 'Add the policy files in this folder'
            cand --url 'Commit on chain that the pack is hosted at this address'
            cand --fee 'The alpha to burn if the platform asks for a fee; 0 never contacts the chain [default: 50]'
            cand --receipt 'Use a fee that is already paid, and pay none'
            cand --network 'finney, archive, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --password-file 'A file that holds the password of an encrypted key [default: ask]'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --web 'Upload the pack to the platform''s queue, paying its fee'
            cand -y 'Go ahead without asking'
            cand --yes 'Go ahead without asking'
            cand --dry-run 'Run the checks and show the plan, but send nothing'
            cand --pay-again 'Give up a saved receipt that is too small or that the platform has refused, and pay a new fee'
            cand --wait 'Follow the submission until it is queued or refused'
            cand --show-url 'Show the pack''s address, which is a secret until the pack is revealed'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;chain'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand commitments 'List what hotkeys have committed on a subnet'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;chain;commitments'= {
            cand --network 'finney, archive, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --mine 'Only those of your own hotkeys'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;chain;help'= {
            cand commitments 'List what hotkeys have committed on a subnet'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;chain;help;commitments'= {
        }
        &'trajrl;chain;help;help'= {
        }
        &'trajrl;config'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;completions'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;status'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;analyze'= {
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand --deep-n 'How many miners to look at; implies --deep [default: 5]'
            cand --scenario 'Narrow the scenario tables to this scenario, or to those whose names contain it'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --deep 'Add a closer look at each of the top miners'
            cand --logs 'Add the newest evaluation logs'
            cand --no-compare 'Leave out the validators'' distances from each other'
            cand --dump 'In place of the report, write the API''s replies to dump_*.json, over any earlier dump'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;position'= {
            cand -u 'A UID, in place of a hotkey'
            cand --uid 'A UID, in place of a hotkey'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;validators'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --detail 'Show everything about each, whatever the terminal''s width'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;scores'= {
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;submissions'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --failed 'Only those with the status `failed`'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;miner'= {
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;download'= {
            cand -u 'The miner''s UID, in place of a hotkey'
            cand --uid 'The miner''s UID, in place of a hotkey'
            cand -o 'The folder to save into [default: the pack''s hash]'
            cand --output 'The folder to save into [default: the pack''s hash]'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --no-save 'Verify and show the pack, but write nothing'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;logs'= {
            cand -v 'Only this validator''s, by hotkey or UID'
            cand -V 'Only this validator''s, by hotkey or UID'
            cand --validator 'Only this validator''s, by hotkey or UID'
            cand -m 'Only this miner''s, by hotkey or UID'
            cand --miner 'Only this miner''s, by hotkey or UID'
            cand -t 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle'
            cand --type 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle'
            cand --eval-id 'Only those of this evaluation'
            cand --pack-hash 'Only this pack''s, by its hash or the start of it'
            cand --from 'Only those made at this time or later'
            cand --to 'Only those made at this time or earlier'
            cand -l 'List at most this many'
            cand --limit 'List at most this many'
            cand --dump-to 'Unpack the newest match into this folder'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -s 'Show what the newest match holds'
            cand --show 'Show what the newest match holds'
            cand --force 'Let --dump-to replace files that are already there'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --no-cache 'Neither read nor write the cache of ended epochs'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;help'= {
            cand subnet 'Read the subnet: validators, miners, scores, logs and reports'
            cand pack 'Build, check and compare packs'
            cand submit 'Submit a pack: to the platform''s queue, or as a commitment on chain'
            cand chain 'Read a subnet from the chain itself'
            cand config 'Show the settings in force, where each came from, and the folders in use'
            cand completions 'Print a shell''s completion script'
            cand status 'Show whether validators are at work, and how recent submissions fared'
            cand analyze 'Report on the whole subnet, or on one validator'
            cand position 'Show whether your packs got in, and when they run'
            cand validators 'List the validators'
            cand scores 'Show the scores that one validator gave'
            cand submissions 'List the 100 newest submissions, with the reason for each refusal'
            cand miner 'Show one miner: its packs, its scores, and why any was refused'
            cand download 'Download a miner''s pack, and verify its hash'
            cand logs 'List evaluation logs, or open the newest that matches'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;help;subnet'= {
            cand status 'Show whether validators are at work, and how recent submissions fared'
            cand analyze 'Report on the whole subnet, or on one validator'
            cand position 'Show whether your packs got in, and when they run'
            cand validators 'List the validators'
            cand scores 'Show the scores that one validator gave'
            cand submissions 'List the 100 newest submissions, with the reason for each refusal'
            cand miner 'Show one miner: its packs, its scores, and why any was refused'
            cand download 'Download a miner''s pack, and verify its hash'
            cand logs 'List evaluation logs, or open the newest that matches'
        }
        &'trajrl;help;subnet;status'= {
        }
        &'trajrl;help;subnet;analyze'= {
        }
        &'trajrl;help;subnet;position'= {
        }
        &'trajrl;help;subnet;validators'= {
        }
        &'trajrl;help;subnet;scores'= {
        }
        &'trajrl;help;subnet;submissions'= {
        }
        &'trajrl;help;subnet;miner'= {
        }
        &'trajrl;help;subnet;download'= {
        }
        &'trajrl;help;subnet;logs'= {
        }
        &'trajrl;help;pack'= {
            cand build 'Build a pack.json, ready to host'
            cand check 'List everything that is wrong with a pack'
            cand hash 'Print a pack''s hash'
        }
        &'trajrl;help;pack;build'= {
        }
        &'trajrl;help;pack;check'= {
        }
        &'trajrl;help;pack;hash'= {
        }
        &'trajrl;help;submit'= {
        }
        &'trajrl;help;chain'= {
            cand commitments 'List what hotkeys have committed on a subnet'
        }
        &'trajrl;help;chain;commitments'= {
        }
        &'trajrl;help;config'= {
        }
        &'trajrl;help;completions'= {
        }
        &'trajrl;help;status'= {
        }
        &'trajrl;help;analyze'= {
        }
        &'trajrl;help;position'= {
        }
        &'trajrl;help;validators'= {
        }
        &'trajrl;help;scores'= {
        }
        &'trajrl;help;submissions'= {
        }
        &'trajrl;help;miner'= {
        }
        &'trajrl;help;download'= {
        }
        &'trajrl;help;logs'= {
        }
        &'trajrl;help;help'= {
        }
    ]
    $completions[$command]
}
