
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
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand subnet 'Read the subnet: validators, miners, scores, logs and reports'
            cand pack 'Build, check, compare and host packs'
            cand submit 'Submit a pack: to the platform''s queue, or as a commitment on chain'
            cand chain 'Read a subnet from the chain itself'
            cand skills 'Install winning skills for your own coding agents'
            cand soma 'Enter and follow SOMA, subnet 114'
            cand config 'Show the settings in force, where each came from, and the folders in use'
            cand completions 'Print a shell''s completion script'
            cand status 'Show whether validators are at work, and how recent submissions fared'
            cand analyze 'Report on the whole subnet, or on one validator'
            cand position 'Show whether your packs got in, when they run, and how they did'
            cand target 'Show the score that takes the seat, now and as the seat ages'
            cand explain 'Explain why a pack won or lost'
            cand compare 'Tell whether one pack is better than another, or only luckier'
            cand audit 'Replay each epoch''s consensus, and judge each validator'
            cand validator 'Check that one validator is healthy'
            cand watch 'Follow the subnet on a full-screen dashboard, and send alerts'
            cand statement 'Verify one tempo''s signed allocation statement (experimental)'
            cand statements 'Audit the newest signed statements, and add up who was paid (experimental)'
            cand metrics 'Print the subnet''s health as Prometheus metrics'
            cand challenge 'Show the epoch in progress, and the votes so far'
            cand winner 'Show the seated winner, the last epoch, and who held the seat before'
            cand winners 'List every takeover of the seat, and its pack'
            cand queue 'List the packs that are waiting for an epoch, in order'
            cand epoch 'Show one epoch, with every vote'
            cand epochs 'List recent epochs: each challenger, its score, and who held the seat'
            cand leaderboard 'List miners by their last score, with their place in the queue'
            cand backing 'Rank UIDs by the validator stake behind them'
            cand matrix 'Show each top miner''s score from each validator'
            cand miner 'Show one miner: its packs, its scores, and why any was refused'
            cand submissions 'List the 100 newest submissions, with the reason for each refusal'
            cand download 'Download a miner''s pack, and verify its hash'
            cand logs 'List evaluation logs, search them, or open the newest that matches'
            cand validators 'List the validators'
            cand scores 'Show the scores that one validator gave'
            cand activity 'Show which recent epochs a validator took part in'
            cand bench 'List the scenarios of a spec, and who does best on each'
            cand bench-miner 'Show a miner''s best score on each scenario'
            cand events 'List validators'' newest score reports'
            cand progress 'Show how far each validator is through its cycle'
            cand nodes 'List the nodes that send the platform heartbeats'
            cand prices 'Show the prices of TAO and the subnet''s alpha'
            cand stats 'Show the network''s totals of reports, tokens and cost'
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
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand status 'Show whether validators are at work, and how recent submissions fared'
            cand analyze 'Report on the whole subnet, or on one validator'
            cand position 'Show whether your packs got in, when they run, and how they did'
            cand target 'Show the score that takes the seat, now and as the seat ages'
            cand explain 'Explain why a pack won or lost'
            cand compare 'Tell whether one pack is better than another, or only luckier'
            cand audit 'Replay each epoch''s consensus, and judge each validator'
            cand validator 'Check that one validator is healthy'
            cand watch 'Follow the subnet on a full-screen dashboard, and send alerts'
            cand statement 'Verify one tempo''s signed allocation statement (experimental)'
            cand statements 'Audit the newest signed statements, and add up who was paid (experimental)'
            cand metrics 'Print the subnet''s health as Prometheus metrics'
            cand challenge 'Show the epoch in progress, and the votes so far'
            cand winner 'Show the seated winner, the last epoch, and who held the seat before'
            cand winners 'List every takeover of the seat, and its pack'
            cand queue 'List the packs that are waiting for an epoch, in order'
            cand epoch 'Show one epoch, with every vote'
            cand epochs 'List recent epochs: each challenger, its score, and who held the seat'
            cand leaderboard 'List miners by their last score, with their place in the queue'
            cand backing 'Rank UIDs by the validator stake behind them'
            cand matrix 'Show each top miner''s score from each validator'
            cand miner 'Show one miner: its packs, its scores, and why any was refused'
            cand submissions 'List the 100 newest submissions, with the reason for each refusal'
            cand download 'Download a miner''s pack, and verify its hash'
            cand logs 'List evaluation logs, search them, or open the newest that matches'
            cand validators 'List the validators'
            cand scores 'Show the scores that one validator gave'
            cand activity 'Show which recent epochs a validator took part in'
            cand bench 'List the scenarios of a spec, and who does best on each'
            cand bench-miner 'Show a miner''s best score on each scenario'
            cand events 'List validators'' newest score reports'
            cand progress 'Show how far each validator is through its cycle'
            cand nodes 'List the nodes that send the platform heartbeats'
            cand prices 'Show the prices of TAO and the subnet''s alpha'
            cand stats 'Show the network''s totals of reports, tokens and cost'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;subnet;status'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --provider-url 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]'
            cand --master-hotkey 'The key that must have signed them; without it none is valid'
            cand --owner-hotkey 'The key that must get what no miner earned'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;analyze'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand --deep-n 'How many miners to look at; implies --deep [default: 5]'
            cand --scenario 'Narrow the scenario tables to this scenario, or to those whose names contain it'
            cand --provider-url 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]'
            cand --master-hotkey 'The key that must have signed them; without it none is valid'
            cand --owner-hotkey 'The key that must get what no miner earned'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --deep 'Add a closer look at each of the top miners'
            cand --logs 'Add the newest evaluation logs'
            cand --no-compare 'Leave out the validators'' distances from each other'
            cand --dump 'In place of the report, write the API''s replies to dump_*.json, over any earlier dump'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;position'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'A UID, in place of a hotkey'
            cand --uid 'A UID, in place of a hotkey'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --wait 'Wait until the pack is scored; exit 0 if it took the seat, and 4 if not'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;target'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;explain'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The miner''s UID, in place of a hotkey'
            cand --uid 'The miner''s UID, in place of a hotkey'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --winner 'The seated winner''s pack'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;compare'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;audit'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand --validator 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several'
            cand --ignore 'Leave out findings of this kind; repeat it for several'
            cand --fail-on 'The least severity that makes the exit code 4 [default: warning]'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --chain 'Also check validators'' activity, vtrust and weights on chain'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;validator'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand --ignore 'Leave out findings of this kind; repeat it for several'
            cand --fail-on 'The least severity that makes the exit code 4 [default: warning]'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --chain 'Also check validators'' activity, vtrust and weights on chain'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;watch'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --interval 'How often to refresh; the API asks for 30 or more'
            cand --validator 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several'
            cand --ignore 'Leave out findings of this kind; repeat it for several'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand --provider-url 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]'
            cand --master-hotkey 'The key that must have signed them; without it none is valid'
            cand --owner-hotkey 'The key that must get what no miner earned'
            cand --webhook 'Post each event here; Discord and Slack get a message, and any other the event''s JSON'
            cand --exec 'Run this for each event, with the event''s JSON on its stdin'
            cand --on 'Deliver only these events [default: all]'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --once 'Print one snapshot, deliver what is new, and exit'
            cand --chain 'Also check validators'' activity, vtrust and weights on chain'
            cand --test-alert 'Deliver one made-up event, and exit'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;statement'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --prev 'The saved statement of the tempo before, to check that debts carry over'
            cand --save 'Save the statement to a new file, as the provider sent it'
            cand --provider-url 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]'
            cand --master-hotkey 'The key that must have signed them; without it none is valid'
            cand --owner-hotkey 'The key that must get what no miner earned'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --chain 'Say which validators'' weights on chain follow the statements'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;statements'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --tempos 'Cover the N newest tempos; 20 are a day'
            cand --last 'Cover the tempos that ended in this time, such as 12h, 7d or 2w'
            cand -m 'Follow one hotkey, coldkey or UID: supply, penalties, debt, and what the caps cost it'
            cand --miner 'Follow one hotkey, coldkey or UID: supply, penalties, debt, and what the caps cost it'
            cand --provider-url 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]'
            cand --master-hotkey 'The key that must have signed them; without it none is valid'
            cand --owner-hotkey 'The key that must get what no miner earned'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --chain 'Say which validators'' weights on chain follow the statements'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;metrics'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -o 'Replace this file in one step, for node_exporter''s textfile collector'
            cand --output 'Replace this file in one step, for node_exporter''s textfile collector'
            cand --listen 'Serve /metrics on this port or address [default: 127.0.0.1:10911]'
            cand --validator 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several'
            cand --ignore 'Leave out findings of this kind; repeat it for several'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand --provider-url 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]'
            cand --master-hotkey 'The key that must have signed them; without it none is valid'
            cand --owner-hotkey 'The key that must get what no miner earned'
            cand --interval 'How often to refresh; the API asks for 30 or more'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --chain 'Also check validators'' activity, vtrust and weights on chain'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;challenge'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;winner'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --history 'How many past epochs to list; 0 for none'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;winners'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;queue'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -l 'Ask the server for at most this many; it may send more'
            cand --limit 'Ask the server for at most this many; it may send more'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --eligible-only 'Only those that could be picked now'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;epoch'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;epochs'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -l 'How many of the newest ended epochs'
            cand --limit 'How many of the newest ended epochs'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;leaderboard'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;backing'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --chain 'Use the weights on chain'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;matrix'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --top 'How many miners to show'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;miner'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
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
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --failed 'Only those with the status `failed`'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;download'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The miner''s UID, in place of a hotkey'
            cand --uid 'The miner''s UID, in place of a hotkey'
            cand --epoch 'The pack that was scored in this epoch'
            cand -o 'The folder to save into [default: the pack''s hash]'
            cand --output 'The folder to save into [default: the pack''s hash]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --winner 'The seated winner''s pack'
            cand --no-save 'Verify and show the pack, but write nothing'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;logs'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -v 'Only this validator''s, by name, UID or hotkey'
            cand -V 'Only this validator''s, by name, UID or hotkey'
            cand --validator 'Only this validator''s, by name, UID or hotkey'
            cand -m 'Only this miner''s, by hotkey or UID'
            cand --miner 'Only this miner''s, by hotkey or UID'
            cand -t 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle'
            cand --type 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle'
            cand --eval-id 'Only those of this evaluation'
            cand --epoch 'Only those of this epoch'
            cand --pack-hash 'Only this pack''s, by its hash or the start of it'
            cand --from 'Only those made at this time or later'
            cand --to 'Only those made at this time or earlier'
            cand -l 'List or search at most this many'
            cand --limit 'List or search at most this many'
            cand --file 'Print the files that match, or search only them; `!GLOB` leaves files out'
            cand --scenario 'Print the transcript of the scenario whose name holds this, or search only its files'
            cand --dump-to 'Unpack the newest match into this folder'
            cand --grep 'Search every text file of every matching log for a regular expression; repeat it for several'
            cand -C 'Give this many lines before and after each match, up to 100'
            cand --context 'Give this many lines before and after each match, up to 100'
            cand --max-matches 'Give at most this many matching lines, and only count the rest [default: 10000]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -s 'Show what the newest match holds, with what went wrong first'
            cand --show 'Show what the newest match holds, with what went wrong first'
            cand --force 'Let --dump-to replace files that are already there'
            cand -i 'Ignore case'
            cand --ignore-case 'Ignore case'
            cand -F 'Take the pattern as plain text'
            cand --fixed-strings 'Take the pattern as plain text'
            cand -w 'Match only whole words'
            cand --word-regexp 'Match only whole words'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;validators'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --detail 'Show everything about each, whatever the terminal''s width'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;scores'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;activity'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand -l 'List at most this many'
            cand --limit 'List at most this many'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;bench'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --spec 'The spec [default: the latest]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;bench-miner'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --spec 'The spec [default: the latest]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;events'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --since 'Only those from this time on'
            cand -l 'List at most this many'
            cand --limit 'List at most this many'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;progress'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;nodes'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -t 'Only miners, or only validators'
            cand --type 'Only miners, or only validators'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;prices'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;stats'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;subnet;help'= {
            cand status 'status'
            cand analyze 'analyze'
            cand position 'position'
            cand target 'target'
            cand explain 'explain'
            cand compare 'compare'
            cand audit 'audit'
            cand validator 'validator'
            cand watch 'watch'
            cand statement 'statement'
            cand statements 'statements'
            cand metrics 'metrics'
            cand challenge 'challenge'
            cand winner 'winner'
            cand winners 'winners'
            cand queue 'queue'
            cand epoch 'epoch'
            cand epochs 'epochs'
            cand leaderboard 'leaderboard'
            cand backing 'backing'
            cand matrix 'matrix'
            cand miner 'miner'
            cand submissions 'submissions'
            cand download 'download'
            cand logs 'logs'
            cand validators 'validators'
            cand scores 'scores'
            cand activity 'activity'
            cand bench 'bench'
            cand bench-miner 'bench-miner'
            cand events 'events'
            cand progress 'progress'
            cand nodes 'nodes'
            cand prices 'prices'
            cand stats 'stats'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;subnet;help;status'= {
        }
        &'trajrl;subnet;help;analyze'= {
        }
        &'trajrl;subnet;help;position'= {
        }
        &'trajrl;subnet;help;target'= {
        }
        &'trajrl;subnet;help;explain'= {
        }
        &'trajrl;subnet;help;compare'= {
        }
        &'trajrl;subnet;help;audit'= {
        }
        &'trajrl;subnet;help;validator'= {
        }
        &'trajrl;subnet;help;watch'= {
        }
        &'trajrl;subnet;help;statement'= {
        }
        &'trajrl;subnet;help;statements'= {
        }
        &'trajrl;subnet;help;metrics'= {
        }
        &'trajrl;subnet;help;challenge'= {
        }
        &'trajrl;subnet;help;winner'= {
        }
        &'trajrl;subnet;help;winners'= {
        }
        &'trajrl;subnet;help;queue'= {
        }
        &'trajrl;subnet;help;epoch'= {
        }
        &'trajrl;subnet;help;epochs'= {
        }
        &'trajrl;subnet;help;leaderboard'= {
        }
        &'trajrl;subnet;help;backing'= {
        }
        &'trajrl;subnet;help;matrix'= {
        }
        &'trajrl;subnet;help;miner'= {
        }
        &'trajrl;subnet;help;submissions'= {
        }
        &'trajrl;subnet;help;download'= {
        }
        &'trajrl;subnet;help;logs'= {
        }
        &'trajrl;subnet;help;validators'= {
        }
        &'trajrl;subnet;help;scores'= {
        }
        &'trajrl;subnet;help;activity'= {
        }
        &'trajrl;subnet;help;bench'= {
        }
        &'trajrl;subnet;help;bench-miner'= {
        }
        &'trajrl;subnet;help;events'= {
        }
        &'trajrl;subnet;help;progress'= {
        }
        &'trajrl;subnet;help;nodes'= {
        }
        &'trajrl;subnet;help;prices'= {
        }
        &'trajrl;subnet;help;stats'= {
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
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand build 'Build a pack.json, ready to host'
            cand check 'List everything that is wrong with a pack'
            cand validate 'List everything that is wrong with a pack'
            cand hash 'Print a pack''s hash'
            cand diff 'Compare two packs, as you would and as the copy check does'
            cand show 'Show the platform''s record of a submitted pack'
            cand upload 'Host a pack in an S3-compatible bucket'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;pack;build'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --policy 'Add the policy files in this folder'
            cand -o 'The file to write; an earlier pack there is replaced'
            cand --output 'The file to write; an earlier pack there is replaced'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --force 'Replace the output even if it is not a pack'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;pack;check'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --policy 'Add the policy files in this folder'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --online 'Also ask the API for the names of today''s scenarios'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;pack;validate'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --policy 'Add the policy files in this folder'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --online 'Also ask the API for the names of today''s scenarios'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;pack;hash'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --policy 'Add the policy files in this folder'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;pack;diff'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The current pack of this miner'
            cand --uid 'The current pack of this miner'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --winner 'The seated winner''s pack'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;pack;show'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The miner''s UID, in place of a hotkey'
            cand --uid 'The miner''s UID, in place of a hotkey'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --winner 'The seated winner''s pack'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;pack;upload'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --policy 'Add the policy files in this folder'
            cand --bucket 'The bucket''s name'
            cand --endpoint-url 'The storage service [default: Amazon S3]'
            cand --region 'The bucket''s region [default: us-east-1]'
            cand --public-url 'The address at which anyone can read the bucket, such as a short domain'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;pack;help'= {
            cand build 'build'
            cand check 'check'
            cand hash 'hash'
            cand diff 'diff'
            cand show 'show'
            cand upload 'upload'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;pack;help;build'= {
        }
        &'trajrl;pack;help;check'= {
        }
        &'trajrl;pack;help;hash'= {
        }
        &'trajrl;pack;help;diff'= {
        }
        &'trajrl;pack;help;show'= {
        }
        &'trajrl;pack;help;upload'= {
        }
        &'trajrl;pack;help;help'= {
        }
        &'trajrl;submit'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --policy 'Add the policy files in this folder'
            cand --url 'Commit on chain that the pack is hosted at this address'
            cand --note 'Keep this remark with your copy of the pack; it is never sent'
            cand --fee 'The alpha to burn if the platform asks for a fee; 0 never contacts the chain [default: 50]'
            cand --receipt 'Use a fee that is already paid, and pay none'
            cand --pay-again 'Give up this receipt, which the platform will not take, so that a new fee can be paid; repeat it for several'
            cand --bucket 'The bucket''s name'
            cand --endpoint-url 'The storage service [default: Amazon S3]'
            cand --region 'The bucket''s region [default: us-east-1]'
            cand --public-url 'The address at which anyone can read the bucket, such as a short domain'
            cand --netuid 'The subnet [default: 11]'
            cand --finality-timeout 'How long to wait for an extrinsic to be final [default: 120, or --timeout if that is longer]'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --password-file 'A file that holds the password of an encrypted key [default: ask]'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --upload 'Host the pack in your bucket, as `pack upload` does, and commit that address on chain'
            cand --web 'Upload the pack to the platform''s queue, paying its fee'
            cand -y 'Go ahead without asking'
            cand --yes 'Go ahead without asking'
            cand --dry-run 'Run the checks and show the plan, but send nothing'
            cand --wait 'Follow the submission until it is queued or refused'
            cand --show-url 'Show the pack''s address, from which anyone can read it before it is revealed'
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
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand commitments 'List what hotkeys have committed on a subnet'
            cand metagraph 'List a subnet''s neurons, with their stake, earnings and immunity'
            cand weights 'Show each validator''s weights, vtrust and dividends on chain'
            cand health 'Show a subnet''s price, pool, emission, flow and risk of deregistration'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;chain;commitments'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --netuid 'The subnet [default: 11]'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --mine 'Only those of your own hotkeys'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;chain;metagraph'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --uid 'Only these UIDs'
            cand --sort 'The order: rising by UID, and falling by anything else'
            cand --netuid 'The subnet [default: 11]'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --mine 'Only your own hotkeys'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;chain;weights'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --netuid 'The subnet [default: 11]'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;chain;health'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --amount 'The size of the trade to quote slippage for'
            cand --netuid 'The subnet [default: 11]'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;chain;help'= {
            cand commitments 'commitments'
            cand metagraph 'metagraph'
            cand weights 'weights'
            cand health 'health'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;chain;help;commitments'= {
        }
        &'trajrl;chain;help;metagraph'= {
        }
        &'trajrl;chain;help;weights'= {
        }
        &'trajrl;chain;help;health'= {
        }
        &'trajrl;chain;help;help'= {
        }
        &'trajrl;skills'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand list 'List the hub''s skills, or those that are installed'
            cand search 'Search the hub''s skills'
            cand show 'Show one of the hub''s skills'
            cand add 'Install a skill from the subnet, the hub or a pack on disk'
            cand sync 'Update installed skills to the hub''s version, or the seated winner''s pack'
            cand remove 'Remove an installed skill'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;skills;list'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --tag 'Only those with this tag; repeat it to ask for several'
            cand --agent 'Only those for this agent'
            cand -l 'How many to a page'
            cand --limit 'How many to a page'
            cand -p 'Which page, from 1'
            cand --page 'Which page, from 1'
            cand --target 'This folder of skills, in place of the agents'''
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --installed 'Those on this machine; --project and --target imply it'
            cand --project 'The agents'' folders in this project, not in your home'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;skills;search'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --tag 'Only those with this tag; repeat it to ask for several'
            cand --agent 'Only those for this agent'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;skills;show'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --raw 'Print only its SKILL.md, as it is'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;skills;add'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'This miner''s current pack'
            cand --uid 'This miner''s current pack'
            cand --name 'What to call it [default: trajrl-winner, trajrl-uid-N, or its own name]'
            cand --agent 'Only for this agent; repeat it for several [default: those on this machine]'
            cand --target 'This folder of skills, in place of the agents'''
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --winner 'The seated winner''s pack'
            cand --trust 'Keep every key of a miner''s front matter, even allowed-tools and hooks'
            cand --project 'The agents'' folders in this project, not in your home'
            cand --force 'Replace what is there, even a file that you wrote or edited'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;skills;sync'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --agent 'Only for this agent; repeat it for several [default: those on this machine]'
            cand --target 'This folder of skills, in place of the agents'''
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --project 'The agents'' folders in this project, not in your home'
            cand --dry-run 'Show what would change, and write nothing'
            cand --force 'Update those that you have edited too'
            cand --trust 'Keep every key of the winner''s front matter, even allowed-tools and hooks'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;skills;remove'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --agent 'Only for this agent; repeat it for several [default: those on this machine]'
            cand --target 'This folder of skills, in place of the agents'''
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --project 'The agents'' folders in this project, not in your home'
            cand --force 'Remove it even if you wrote or edited it'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;skills;help'= {
            cand list 'list'
            cand search 'search'
            cand show 'show'
            cand add 'add'
            cand sync 'sync'
            cand remove 'remove'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;skills;help;list'= {
        }
        &'trajrl;skills;help;search'= {
        }
        &'trajrl;skills;help;show'= {
        }
        &'trajrl;skills;help;add'= {
        }
        &'trajrl;skills;help;sync'= {
        }
        &'trajrl;skills;help;remove'= {
        }
        &'trajrl;skills;help;help'= {
        }
        &'trajrl;soma'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --platform-url 'SOMA''s platform [default: https://platform.thesoma.ai]'
            cand --dashboard-url 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand rounds 'List the rounds, and how each went'
            cand leaderboard 'Show a round''s standings'
            cand upload 'Enter a solution in the current competition'
            cand key 'Manage the OpenRouter key to which your evaluation runs are billed'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;soma;rounds'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --platform-url 'SOMA''s platform [default: https://platform.thesoma.ai]'
            cand --dashboard-url 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;soma;leaderboard'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --platform-url 'SOMA''s platform [default: https://platform.thesoma.ai]'
            cand --dashboard-url 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]'
            cand --round 'The round''s id, as `soma rounds` lists it [default: the current one]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;soma;upload'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --platform-url 'SOMA''s platform [default: https://platform.thesoma.ai]'
            cand --dashboard-url 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]'
            cand --solution_file 'The same, as SOMA''s own script spells it'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --password-file 'A file that holds the password of an encrypted key [default: ask]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -y 'Go ahead without asking'
            cand --yes 'Go ahead without asking'
            cand --dry-run 'Run the checks and show the plan, but send nothing'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;soma;key'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --platform-url 'SOMA''s platform [default: https://platform.thesoma.ai]'
            cand --dashboard-url 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand add 'Store your OpenRouter key with the platform'
            cand update 'Replace the stored key'
            cand delete 'Delete the stored key'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;soma;key;add'= {
            cand --key-file 'A file that holds the key [default: OPENROUTER_API_KEY, or else ask]'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --password-file 'A file that holds the password of an encrypted key [default: ask]'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --platform-url 'SOMA''s platform [default: https://platform.thesoma.ai]'
            cand --dashboard-url 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;soma;key;update'= {
            cand --key-file 'A file that holds the key [default: OPENROUTER_API_KEY, or else ask]'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --password-file 'A file that holds the password of an encrypted key [default: ask]'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --platform-url 'SOMA''s platform [default: https://platform.thesoma.ai]'
            cand --dashboard-url 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;soma;key;delete'= {
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --password-file 'A file that holds the password of an encrypted key [default: ask]'
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --platform-url 'SOMA''s platform [default: https://platform.thesoma.ai]'
            cand --dashboard-url 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;soma;key;help'= {
            cand add 'Store your OpenRouter key with the platform'
            cand update 'Replace the stored key'
            cand delete 'Delete the stored key'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;soma;key;help;add'= {
        }
        &'trajrl;soma;key;help;update'= {
        }
        &'trajrl;soma;key;help;delete'= {
        }
        &'trajrl;soma;key;help;help'= {
        }
        &'trajrl;soma;help'= {
            cand rounds 'rounds'
            cand leaderboard 'leaderboard'
            cand upload 'upload'
            cand key 'Manage the OpenRouter key to which your evaluation runs are billed'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;soma;help;rounds'= {
        }
        &'trajrl;soma;help;leaderboard'= {
        }
        &'trajrl;soma;help;upload'= {
        }
        &'trajrl;soma;help;key'= {
            cand add 'Store your OpenRouter key with the platform'
            cand update 'Replace the stored key'
            cand delete 'Delete the stored key'
        }
        &'trajrl;soma;help;key;add'= {
        }
        &'trajrl;soma;help;key;update'= {
        }
        &'trajrl;soma;help;key;delete'= {
        }
        &'trajrl;soma;help;help'= {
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
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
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
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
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
            cand --provider-url 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]'
            cand --master-hotkey 'The key that must have signed them; without it none is valid'
            cand --owner-hotkey 'The key that must get what no miner earned'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;analyze'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand --deep-n 'How many miners to look at; implies --deep [default: 5]'
            cand --scenario 'Narrow the scenario tables to this scenario, or to those whose names contain it'
            cand --provider-url 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]'
            cand --master-hotkey 'The key that must have signed them; without it none is valid'
            cand --owner-hotkey 'The key that must get what no miner earned'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --deep 'Add a closer look at each of the top miners'
            cand --logs 'Add the newest evaluation logs'
            cand --no-compare 'Leave out the validators'' distances from each other'
            cand --dump 'In place of the report, write the API''s replies to dump_*.json, over any earlier dump'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;position'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'A UID, in place of a hotkey'
            cand --uid 'A UID, in place of a hotkey'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --wait 'Wait until the pack is scored; exit 0 if it took the seat, and 4 if not'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;target'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;explain'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The miner''s UID, in place of a hotkey'
            cand --uid 'The miner''s UID, in place of a hotkey'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --winner 'The seated winner''s pack'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;compare'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;audit'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand --validator 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several'
            cand --ignore 'Leave out findings of this kind; repeat it for several'
            cand --fail-on 'The least severity that makes the exit code 4 [default: warning]'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --chain 'Also check validators'' activity, vtrust and weights on chain'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;validator'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand --ignore 'Leave out findings of this kind; repeat it for several'
            cand --fail-on 'The least severity that makes the exit code 4 [default: warning]'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --chain 'Also check validators'' activity, vtrust and weights on chain'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;watch'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --interval 'How often to refresh; the API asks for 30 or more'
            cand --validator 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several'
            cand --ignore 'Leave out findings of this kind; repeat it for several'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand --provider-url 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]'
            cand --master-hotkey 'The key that must have signed them; without it none is valid'
            cand --owner-hotkey 'The key that must get what no miner earned'
            cand --webhook 'Post each event here; Discord and Slack get a message, and any other the event''s JSON'
            cand --exec 'Run this for each event, with the event''s JSON on its stdin'
            cand --on 'Deliver only these events [default: all]'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --once 'Print one snapshot, deliver what is new, and exit'
            cand --chain 'Also check validators'' activity, vtrust and weights on chain'
            cand --test-alert 'Deliver one made-up event, and exit'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;statement'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --prev 'The saved statement of the tempo before, to check that debts carry over'
            cand --save 'Save the statement to a new file, as the provider sent it'
            cand --provider-url 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]'
            cand --master-hotkey 'The key that must have signed them; without it none is valid'
            cand --owner-hotkey 'The key that must get what no miner earned'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --chain 'Say which validators'' weights on chain follow the statements'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;statements'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --tempos 'Cover the N newest tempos; 20 are a day'
            cand --last 'Cover the tempos that ended in this time, such as 12h, 7d or 2w'
            cand -m 'Follow one hotkey, coldkey or UID: supply, penalties, debt, and what the caps cost it'
            cand --miner 'Follow one hotkey, coldkey or UID: supply, penalties, debt, and what the caps cost it'
            cand --provider-url 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]'
            cand --master-hotkey 'The key that must have signed them; without it none is valid'
            cand --owner-hotkey 'The key that must get what no miner earned'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --chain 'Say which validators'' weights on chain follow the statements'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;metrics'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -o 'Replace this file in one step, for node_exporter''s textfile collector'
            cand --output 'Replace this file in one step, for node_exporter''s textfile collector'
            cand --listen 'Serve /metrics on this port or address [default: 127.0.0.1:10911]'
            cand --validator 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several'
            cand --ignore 'Leave out findings of this kind; repeat it for several'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand --provider-url 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]'
            cand --master-hotkey 'The key that must have signed them; without it none is valid'
            cand --owner-hotkey 'The key that must get what no miner earned'
            cand --interval 'How often to refresh; the API asks for 30 or more'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --chain 'Also check validators'' activity, vtrust and weights on chain'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;challenge'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;winner'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --history 'How many past epochs to list; 0 for none'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;winners'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;queue'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -l 'Ask the server for at most this many; it may send more'
            cand --limit 'Ask the server for at most this many; it may send more'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --eligible-only 'Only those that could be picked now'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;epoch'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;epochs'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -l 'How many of the newest ended epochs'
            cand --limit 'How many of the newest ended epochs'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;leaderboard'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;backing'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --network 'finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]'
            cand --netuid 'The subnet [default: 11]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --chain 'Use the weights on chain'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;matrix'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --top 'How many miners to show'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;miner'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand -w 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand --wallet.name 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]'
            cand -H 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand --wallet.hotkey 'Its hotkey [default: btcli''s, `default`, or the only one]'
            cand -p 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand --wallet.path 'The folder of wallets [default: ~/.bittensor/wallets]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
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
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --failed 'Only those with the status `failed`'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;download'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The miner''s UID, in place of a hotkey'
            cand --uid 'The miner''s UID, in place of a hotkey'
            cand --epoch 'The pack that was scored in this epoch'
            cand -o 'The folder to save into [default: the pack''s hash]'
            cand --output 'The folder to save into [default: the pack''s hash]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --winner 'The seated winner''s pack'
            cand --no-save 'Verify and show the pack, but write nothing'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;logs'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -v 'Only this validator''s, by name, UID or hotkey'
            cand -V 'Only this validator''s, by name, UID or hotkey'
            cand --validator 'Only this validator''s, by name, UID or hotkey'
            cand -m 'Only this miner''s, by hotkey or UID'
            cand --miner 'Only this miner''s, by hotkey or UID'
            cand -t 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle'
            cand --type 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle'
            cand --eval-id 'Only those of this evaluation'
            cand --epoch 'Only those of this epoch'
            cand --pack-hash 'Only this pack''s, by its hash or the start of it'
            cand --from 'Only those made at this time or later'
            cand --to 'Only those made at this time or earlier'
            cand -l 'List or search at most this many'
            cand --limit 'List or search at most this many'
            cand --file 'Print the files that match, or search only them; `!GLOB` leaves files out'
            cand --scenario 'Print the transcript of the scenario whose name holds this, or search only its files'
            cand --dump-to 'Unpack the newest match into this folder'
            cand --grep 'Search every text file of every matching log for a regular expression; repeat it for several'
            cand -C 'Give this many lines before and after each match, up to 100'
            cand --context 'Give this many lines before and after each match, up to 100'
            cand --max-matches 'Give at most this many matching lines, and only count the rest [default: 10000]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -s 'Show what the newest match holds, with what went wrong first'
            cand --show 'Show what the newest match holds, with what went wrong first'
            cand --force 'Let --dump-to replace files that are already there'
            cand -i 'Ignore case'
            cand --ignore-case 'Ignore case'
            cand -F 'Take the pattern as plain text'
            cand --fixed-strings 'Take the pattern as plain text'
            cand -w 'Match only whole words'
            cand --word-regexp 'Match only whole words'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;validators'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand --detail 'Show everything about each, whatever the terminal''s width'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;scores'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --last 'Cover the epochs that ended in this many hours [default: 24]'
            cand --epochs 'Cover the N newest ended epochs, whatever --last says'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;activity'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand -l 'List at most this many'
            cand --limit 'List at most this many'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;bench'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --spec 'The spec [default: the latest]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;bench-miner'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -u 'The UID, in place of a hotkey'
            cand --uid 'The UID, in place of a hotkey'
            cand --spec 'The spec [default: the latest]'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;events'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand --since 'Only those from this time on'
            cand -l 'List at most this many'
            cand --limit 'List at most this many'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;progress'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;nodes'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -t 'Only miners, or only validators'
            cand --type 'Only miners, or only validators'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;prices'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;stats'= {
            cand --color 'When to use colour'
            cand --base-url 'The API to read [default: https://trajrl.com]'
            cand --timeout 'How long to wait for each request [default: 30]'
            cand --record 'Save this run''s replies and clock to a new file'
            cand --replay 'Repeat a recorded run, offline'
            cand -j 'Print JSON, as in a pipe'
            cand --json 'Print JSON, as in a pipe'
            cand --table 'Print tables, as in a terminal'
            cand --strict 'Exit 3 if anything that a report wanted is missing'
            cand --no-cache 'Ask again for the epochs, logs and statements in the cache, and replace them there'
            cand --demo 'Use built-in, made-up data in place of the API'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'trajrl;help'= {
            cand subnet 'Read the subnet: validators, miners, scores, logs and reports'
            cand pack 'Build, check, compare and host packs'
            cand submit 'submit'
            cand chain 'Read a subnet from the chain itself'
            cand skills 'Install winning skills for your own coding agents'
            cand soma 'Enter and follow SOMA, subnet 114'
            cand config 'config'
            cand completions 'completions'
            cand status 'status'
            cand analyze 'analyze'
            cand position 'position'
            cand target 'target'
            cand explain 'explain'
            cand compare 'compare'
            cand audit 'audit'
            cand validator 'validator'
            cand watch 'watch'
            cand statement 'statement'
            cand statements 'statements'
            cand metrics 'metrics'
            cand challenge 'challenge'
            cand winner 'winner'
            cand winners 'winners'
            cand queue 'queue'
            cand epoch 'epoch'
            cand epochs 'epochs'
            cand leaderboard 'leaderboard'
            cand backing 'backing'
            cand matrix 'matrix'
            cand miner 'miner'
            cand submissions 'submissions'
            cand download 'download'
            cand logs 'logs'
            cand validators 'validators'
            cand scores 'scores'
            cand activity 'activity'
            cand bench 'bench'
            cand bench-miner 'bench-miner'
            cand events 'events'
            cand progress 'progress'
            cand nodes 'nodes'
            cand prices 'prices'
            cand stats 'stats'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'trajrl;help;subnet'= {
            cand status 'status'
            cand analyze 'analyze'
            cand position 'position'
            cand target 'target'
            cand explain 'explain'
            cand compare 'compare'
            cand audit 'audit'
            cand validator 'validator'
            cand watch 'watch'
            cand statement 'statement'
            cand statements 'statements'
            cand metrics 'metrics'
            cand challenge 'challenge'
            cand winner 'winner'
            cand winners 'winners'
            cand queue 'queue'
            cand epoch 'epoch'
            cand epochs 'epochs'
            cand leaderboard 'leaderboard'
            cand backing 'backing'
            cand matrix 'matrix'
            cand miner 'miner'
            cand submissions 'submissions'
            cand download 'download'
            cand logs 'logs'
            cand validators 'validators'
            cand scores 'scores'
            cand activity 'activity'
            cand bench 'bench'
            cand bench-miner 'bench-miner'
            cand events 'events'
            cand progress 'progress'
            cand nodes 'nodes'
            cand prices 'prices'
            cand stats 'stats'
        }
        &'trajrl;help;subnet;status'= {
        }
        &'trajrl;help;subnet;analyze'= {
        }
        &'trajrl;help;subnet;position'= {
        }
        &'trajrl;help;subnet;target'= {
        }
        &'trajrl;help;subnet;explain'= {
        }
        &'trajrl;help;subnet;compare'= {
        }
        &'trajrl;help;subnet;audit'= {
        }
        &'trajrl;help;subnet;validator'= {
        }
        &'trajrl;help;subnet;watch'= {
        }
        &'trajrl;help;subnet;statement'= {
        }
        &'trajrl;help;subnet;statements'= {
        }
        &'trajrl;help;subnet;metrics'= {
        }
        &'trajrl;help;subnet;challenge'= {
        }
        &'trajrl;help;subnet;winner'= {
        }
        &'trajrl;help;subnet;winners'= {
        }
        &'trajrl;help;subnet;queue'= {
        }
        &'trajrl;help;subnet;epoch'= {
        }
        &'trajrl;help;subnet;epochs'= {
        }
        &'trajrl;help;subnet;leaderboard'= {
        }
        &'trajrl;help;subnet;backing'= {
        }
        &'trajrl;help;subnet;matrix'= {
        }
        &'trajrl;help;subnet;miner'= {
        }
        &'trajrl;help;subnet;submissions'= {
        }
        &'trajrl;help;subnet;download'= {
        }
        &'trajrl;help;subnet;logs'= {
        }
        &'trajrl;help;subnet;validators'= {
        }
        &'trajrl;help;subnet;scores'= {
        }
        &'trajrl;help;subnet;activity'= {
        }
        &'trajrl;help;subnet;bench'= {
        }
        &'trajrl;help;subnet;bench-miner'= {
        }
        &'trajrl;help;subnet;events'= {
        }
        &'trajrl;help;subnet;progress'= {
        }
        &'trajrl;help;subnet;nodes'= {
        }
        &'trajrl;help;subnet;prices'= {
        }
        &'trajrl;help;subnet;stats'= {
        }
        &'trajrl;help;pack'= {
            cand build 'build'
            cand check 'check'
            cand hash 'hash'
            cand diff 'diff'
            cand show 'show'
            cand upload 'upload'
        }
        &'trajrl;help;pack;build'= {
        }
        &'trajrl;help;pack;check'= {
        }
        &'trajrl;help;pack;hash'= {
        }
        &'trajrl;help;pack;diff'= {
        }
        &'trajrl;help;pack;show'= {
        }
        &'trajrl;help;pack;upload'= {
        }
        &'trajrl;help;submit'= {
        }
        &'trajrl;help;chain'= {
            cand commitments 'commitments'
            cand metagraph 'metagraph'
            cand weights 'weights'
            cand health 'health'
        }
        &'trajrl;help;chain;commitments'= {
        }
        &'trajrl;help;chain;metagraph'= {
        }
        &'trajrl;help;chain;weights'= {
        }
        &'trajrl;help;chain;health'= {
        }
        &'trajrl;help;skills'= {
            cand list 'list'
            cand search 'search'
            cand show 'show'
            cand add 'add'
            cand sync 'sync'
            cand remove 'remove'
        }
        &'trajrl;help;skills;list'= {
        }
        &'trajrl;help;skills;search'= {
        }
        &'trajrl;help;skills;show'= {
        }
        &'trajrl;help;skills;add'= {
        }
        &'trajrl;help;skills;sync'= {
        }
        &'trajrl;help;skills;remove'= {
        }
        &'trajrl;help;soma'= {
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
        &'trajrl;help;target'= {
        }
        &'trajrl;help;explain'= {
        }
        &'trajrl;help;compare'= {
        }
        &'trajrl;help;audit'= {
        }
        &'trajrl;help;validator'= {
        }
        &'trajrl;help;watch'= {
        }
        &'trajrl;help;statement'= {
        }
        &'trajrl;help;statements'= {
        }
        &'trajrl;help;metrics'= {
        }
        &'trajrl;help;challenge'= {
        }
        &'trajrl;help;winner'= {
        }
        &'trajrl;help;winners'= {
        }
        &'trajrl;help;queue'= {
        }
        &'trajrl;help;epoch'= {
        }
        &'trajrl;help;epochs'= {
        }
        &'trajrl;help;leaderboard'= {
        }
        &'trajrl;help;backing'= {
        }
        &'trajrl;help;matrix'= {
        }
        &'trajrl;help;miner'= {
        }
        &'trajrl;help;submissions'= {
        }
        &'trajrl;help;download'= {
        }
        &'trajrl;help;logs'= {
        }
        &'trajrl;help;validators'= {
        }
        &'trajrl;help;scores'= {
        }
        &'trajrl;help;activity'= {
        }
        &'trajrl;help;bench'= {
        }
        &'trajrl;help;bench-miner'= {
        }
        &'trajrl;help;events'= {
        }
        &'trajrl;help;progress'= {
        }
        &'trajrl;help;nodes'= {
        }
        &'trajrl;help;prices'= {
        }
        &'trajrl;help;stats'= {
        }
        &'trajrl;help;help'= {
        }
    ]
    $completions[$command]
}
