
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'trajrl' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'trajrl'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'trajrl' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Print the version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print the version')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('subnet', 'subnet', [CompletionResultType]::ParameterValue, 'Read the subnet: validators, miners, scores, logs and reports')
            [CompletionResult]::new('pack', 'pack', [CompletionResultType]::ParameterValue, 'Build, check, compare and host packs')
            [CompletionResult]::new('submit', 'submit', [CompletionResultType]::ParameterValue, 'Submit a pack: to the platform''s queue, or as a commitment on chain')
            [CompletionResult]::new('chain', 'chain', [CompletionResultType]::ParameterValue, 'Read a subnet from the chain itself')
            [CompletionResult]::new('history', 'history', [CompletionResultType]::ParameterValue, 'Keep the subnet''s history in SQLite, for any period and for --offline')
            [CompletionResult]::new('skills', 'skills', [CompletionResultType]::ParameterValue, 'Install winning skills for your own coding agents')
            [CompletionResult]::new('soma', 'soma', [CompletionResultType]::ParameterValue, 'Enter and follow SOMA, subnet 114')
            [CompletionResult]::new('doctor', 'doctor', [CompletionResultType]::ParameterValue, 'Check the servers, the clock, the settings and the wallets')
            [CompletionResult]::new('config', 'config', [CompletionResultType]::ParameterValue, 'Show the settings in force, where each came from, and the folders in use')
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'List the commands for a script or an agent, or describe one command''s JSON')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show who is paid, and whether the validators are at work')
            [CompletionResult]::new('me', 'me', [CompletionResultType]::ParameterValue, 'Show how your hotkeys stand, what they earn, and what needs action')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'Report on the whole subnet, or on one validator')
            [CompletionResult]::new('position', 'position', [CompletionResultType]::ParameterValue, 'Show whether your packs got in, when they run, and how they did')
            [CompletionResult]::new('target', 'target', [CompletionResultType]::ParameterValue, 'Show the score that takes the seat, now and as the seat ages')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'Explain why a pack won or lost')
            [CompletionResult]::new('compare', 'compare', [CompletionResultType]::ParameterValue, 'Tell whether one pack is better than another, or only luckier')
            [CompletionResult]::new('audit', 'audit', [CompletionResultType]::ParameterValue, 'List what is wrong with the validators, and what to do about it')
            [CompletionResult]::new('validator', 'validator', [CompletionResultType]::ParameterValue, 'Check that one validator is healthy')
            [CompletionResult]::new('watch', 'watch', [CompletionResultType]::ParameterValue, 'Follow the subnet on a full-screen dashboard, and send alerts')
            [CompletionResult]::new('statement', 'statement', [CompletionResultType]::ParameterValue, 'Verify one tempo''s signed allocation statement (experimental)')
            [CompletionResult]::new('statements', 'statements', [CompletionResultType]::ParameterValue, 'Audit the newest signed statements, and add up who was paid (experimental)')
            [CompletionResult]::new('metrics', 'metrics', [CompletionResultType]::ParameterValue, 'Print the subnet''s health as Prometheus metrics')
            [CompletionResult]::new('challenge', 'challenge', [CompletionResultType]::ParameterValue, 'Show the epoch in progress, and the votes so far')
            [CompletionResult]::new('winner', 'winner', [CompletionResultType]::ParameterValue, 'Show the seated winner, the last epoch, and who held the seat before')
            [CompletionResult]::new('winners', 'winners', [CompletionResultType]::ParameterValue, 'List every takeover of the seat, and its pack')
            [CompletionResult]::new('queue', 'queue', [CompletionResultType]::ParameterValue, 'List the packs that are waiting for an epoch, in order')
            [CompletionResult]::new('epoch', 'epoch', [CompletionResultType]::ParameterValue, 'Show one epoch, with every vote')
            [CompletionResult]::new('epochs', 'epochs', [CompletionResultType]::ParameterValue, 'List recent epochs: each challenger, its score, and who held the seat')
            [CompletionResult]::new('trend', 'trend', [CompletionResultType]::ParameterValue, 'Show how earnings, the price, the burn and the contest have changed over time')
            [CompletionResult]::new('leaderboard', 'leaderboard', [CompletionResultType]::ParameterValue, 'List miners by their last score, with their place in the queue')
            [CompletionResult]::new('backing', 'backing', [CompletionResultType]::ParameterValue, 'Rank UIDs by the validator stake behind them, beside what each is paid')
            [CompletionResult]::new('matrix', 'matrix', [CompletionResultType]::ParameterValue, 'Show each top miner''s score from each validator')
            [CompletionResult]::new('miner', 'miner', [CompletionResultType]::ParameterValue, 'Show one miner: its packs, its scores, and why any was refused')
            [CompletionResult]::new('submissions', 'submissions', [CompletionResultType]::ParameterValue, 'List the 100 newest submissions, with the reason for each refusal')
            [CompletionResult]::new('download', 'download', [CompletionResultType]::ParameterValue, 'Download a miner''s pack, and verify its hash')
            [CompletionResult]::new('logs', 'logs', [CompletionResultType]::ParameterValue, 'List evaluation logs, search them, or open the newest that matches')
            [CompletionResult]::new('validators', 'validators', [CompletionResultType]::ParameterValue, 'List the validators')
            [CompletionResult]::new('scores', 'scores', [CompletionResultType]::ParameterValue, 'Show the scores that one validator gave')
            [CompletionResult]::new('activity', 'activity', [CompletionResultType]::ParameterValue, 'Show which recent epochs a validator took part in')
            [CompletionResult]::new('bench', 'bench', [CompletionResultType]::ParameterValue, 'List the scenarios of a spec, and who does best on each')
            [CompletionResult]::new('bench-miner', 'bench-miner', [CompletionResultType]::ParameterValue, 'Show a miner''s best score on each scenario')
            [CompletionResult]::new('events', 'events', [CompletionResultType]::ParameterValue, 'List validators'' newest score reports')
            [CompletionResult]::new('progress', 'progress', [CompletionResultType]::ParameterValue, 'Show how far each validator is through its cycle')
            [CompletionResult]::new('nodes', 'nodes', [CompletionResultType]::ParameterValue, 'List the nodes that send the platform heartbeats')
            [CompletionResult]::new('prices', 'prices', [CompletionResultType]::ParameterValue, 'Show the prices of TAO and the subnet''s alpha')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Show the network''s totals of reports, tokens and cost')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;subnet' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show who is paid, and whether the validators are at work')
            [CompletionResult]::new('me', 'me', [CompletionResultType]::ParameterValue, 'Show how your hotkeys stand, what they earn, and what needs action')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'Report on the whole subnet, or on one validator')
            [CompletionResult]::new('position', 'position', [CompletionResultType]::ParameterValue, 'Show whether your packs got in, when they run, and how they did')
            [CompletionResult]::new('target', 'target', [CompletionResultType]::ParameterValue, 'Show the score that takes the seat, now and as the seat ages')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'Explain why a pack won or lost')
            [CompletionResult]::new('compare', 'compare', [CompletionResultType]::ParameterValue, 'Tell whether one pack is better than another, or only luckier')
            [CompletionResult]::new('audit', 'audit', [CompletionResultType]::ParameterValue, 'List what is wrong with the validators, and what to do about it')
            [CompletionResult]::new('validator', 'validator', [CompletionResultType]::ParameterValue, 'Check that one validator is healthy')
            [CompletionResult]::new('watch', 'watch', [CompletionResultType]::ParameterValue, 'Follow the subnet on a full-screen dashboard, and send alerts')
            [CompletionResult]::new('statement', 'statement', [CompletionResultType]::ParameterValue, 'Verify one tempo''s signed allocation statement (experimental)')
            [CompletionResult]::new('statements', 'statements', [CompletionResultType]::ParameterValue, 'Audit the newest signed statements, and add up who was paid (experimental)')
            [CompletionResult]::new('metrics', 'metrics', [CompletionResultType]::ParameterValue, 'Print the subnet''s health as Prometheus metrics')
            [CompletionResult]::new('challenge', 'challenge', [CompletionResultType]::ParameterValue, 'Show the epoch in progress, and the votes so far')
            [CompletionResult]::new('winner', 'winner', [CompletionResultType]::ParameterValue, 'Show the seated winner, the last epoch, and who held the seat before')
            [CompletionResult]::new('winners', 'winners', [CompletionResultType]::ParameterValue, 'List every takeover of the seat, and its pack')
            [CompletionResult]::new('queue', 'queue', [CompletionResultType]::ParameterValue, 'List the packs that are waiting for an epoch, in order')
            [CompletionResult]::new('epoch', 'epoch', [CompletionResultType]::ParameterValue, 'Show one epoch, with every vote')
            [CompletionResult]::new('epochs', 'epochs', [CompletionResultType]::ParameterValue, 'List recent epochs: each challenger, its score, and who held the seat')
            [CompletionResult]::new('trend', 'trend', [CompletionResultType]::ParameterValue, 'Show how earnings, the price, the burn and the contest have changed over time')
            [CompletionResult]::new('leaderboard', 'leaderboard', [CompletionResultType]::ParameterValue, 'List miners by their last score, with their place in the queue')
            [CompletionResult]::new('backing', 'backing', [CompletionResultType]::ParameterValue, 'Rank UIDs by the validator stake behind them, beside what each is paid')
            [CompletionResult]::new('matrix', 'matrix', [CompletionResultType]::ParameterValue, 'Show each top miner''s score from each validator')
            [CompletionResult]::new('miner', 'miner', [CompletionResultType]::ParameterValue, 'Show one miner: its packs, its scores, and why any was refused')
            [CompletionResult]::new('submissions', 'submissions', [CompletionResultType]::ParameterValue, 'List the 100 newest submissions, with the reason for each refusal')
            [CompletionResult]::new('download', 'download', [CompletionResultType]::ParameterValue, 'Download a miner''s pack, and verify its hash')
            [CompletionResult]::new('logs', 'logs', [CompletionResultType]::ParameterValue, 'List evaluation logs, search them, or open the newest that matches')
            [CompletionResult]::new('validators', 'validators', [CompletionResultType]::ParameterValue, 'List the validators')
            [CompletionResult]::new('scores', 'scores', [CompletionResultType]::ParameterValue, 'Show the scores that one validator gave')
            [CompletionResult]::new('activity', 'activity', [CompletionResultType]::ParameterValue, 'Show which recent epochs a validator took part in')
            [CompletionResult]::new('bench', 'bench', [CompletionResultType]::ParameterValue, 'List the scenarios of a spec, and who does best on each')
            [CompletionResult]::new('bench-miner', 'bench-miner', [CompletionResultType]::ParameterValue, 'Show a miner''s best score on each scenario')
            [CompletionResult]::new('events', 'events', [CompletionResultType]::ParameterValue, 'List validators'' newest score reports')
            [CompletionResult]::new('progress', 'progress', [CompletionResultType]::ParameterValue, 'Show how far each validator is through its cycle')
            [CompletionResult]::new('nodes', 'nodes', [CompletionResultType]::ParameterValue, 'List the nodes that send the platform heartbeats')
            [CompletionResult]::new('prices', 'prices', [CompletionResultType]::ParameterValue, 'Show the prices of TAO and the subnet''s alpha')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Show the network''s totals of reports, tokens and cost')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;subnet;status' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;me' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Add what the hotkeys earned over this length of time, from the tempos that `history sync` has stored')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Leave out findings of this kind; repeat it for several')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;analyze' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('--deep-n', '--deep-n', [CompletionResultType]::ParameterName, 'How many miners to look at; implies --deep [default: 5]')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'Narrow the scenario tables to this scenario, or to those whose names contain this text')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--deep', '--deep', [CompletionResultType]::ParameterName, 'Add a closer look at each of the top miners')
            [CompletionResult]::new('--logs', '--logs', [CompletionResultType]::ParameterName, 'Add the newest evaluation logs')
            [CompletionResult]::new('--no-compare', '--no-compare', [CompletionResultType]::ParameterName, 'Leave out the comparison of the validators'' scores with each other')
            [CompletionResult]::new('--dump', '--dump', [CompletionResultType]::ParameterName, 'In place of the report, write the API''s replies to dump_*.json, replacing any earlier dump')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;position' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'A UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'A UID, in place of a hotkey')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--wait', '--wait', [CompletionResultType]::ParameterName, 'Wait until the pack is scored; exit 0 if it took the seat, and 4 if not')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;target' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;explain' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--winner', '--winner', [CompletionResultType]::ParameterName, 'The seated winner''s pack')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;compare' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;audit' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('--validator', '--validator', [CompletionResultType]::ParameterName, 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Leave out findings of this kind; repeat it for several')
            [CompletionResult]::new('--fail-on', '--fail-on', [CompletionResultType]::ParameterName, 'Exit 4 if a finding is at least this severe [default: warning]')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;validator' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Leave out findings of this kind; repeat it for several')
            [CompletionResult]::new('--fail-on', '--fail-on', [CompletionResultType]::ParameterName, 'Exit 4 if a finding is at least this severe [default: warning]')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;watch' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--interval', '--interval', [CompletionResultType]::ParameterName, 'How often to refresh; the API asks for 30 seconds or more')
            [CompletionResult]::new('--validator', '--validator', [CompletionResultType]::ParameterName, 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Leave out findings of this kind; repeat it for several')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('--webhook', '--webhook', [CompletionResultType]::ParameterName, 'Post each event to this URL; Discord and Slack get a message, and others get the event''s JSON')
            [CompletionResult]::new('--exec', '--exec', [CompletionResultType]::ParameterName, 'Run this program for each event, with the event''s JSON on its stdin')
            [CompletionResult]::new('--ping', '--ping', [CompletionResultType]::ParameterName, 'Call this URL after each successful refresh, so that a monitor notices if `watch` has stopped')
            [CompletionResult]::new('--on', '--on', [CompletionResultType]::ParameterName, 'Deliver these events, or `all` [default: those that are not routine]')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--once', '--once', [CompletionResultType]::ParameterName, 'Print one snapshot, deliver what is new, and exit')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('--test-alert', '--test-alert', [CompletionResultType]::ParameterName, 'Deliver one made-up event, and exit')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;statement' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--prev', '--prev', [CompletionResultType]::ParameterName, 'The saved statement of the previous tempo, to check that debts carry over')
            [CompletionResult]::new('--save', '--save', [CompletionResultType]::ParameterName, 'Save the statement to a new file, as the provider sent it')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Say which validators'' weights on chain follow the statements')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;statements' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--tempos', '--tempos', [CompletionResultType]::ParameterName, 'Cover the N newest tempos; 20 tempos make a day')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the tempos that ended within this length of time, such as 12h, 7d or 2w')
            [CompletionResult]::new('-m', '-m', [CompletionResultType]::ParameterName, 'Follow one hotkey, coldkey or UID: supply, penalties, debt, and what the caps cost it')
            [CompletionResult]::new('--miner', '--miner', [CompletionResultType]::ParameterName, 'Follow one hotkey, coldkey or UID: supply, penalties, debt, and what the caps cost it')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Say which validators'' weights on chain follow the statements')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;metrics' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Replace this file in one step, for node_exporter''s textfile collector')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Replace this file in one step, for node_exporter''s textfile collector')
            [CompletionResult]::new('--listen', '--listen', [CompletionResultType]::ParameterName, 'Serve /metrics on this port or address [default: 127.0.0.1:10911]')
            [CompletionResult]::new('--validator', '--validator', [CompletionResultType]::ParameterName, 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Leave out findings of this kind; repeat it for several')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('--interval', '--interval', [CompletionResultType]::ParameterName, 'How often to refresh; the API asks for 30 seconds or more')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;challenge' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;winner' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--history', '--history', [CompletionResultType]::ParameterName, 'How many past epochs to list; 0 for none')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;winners' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;queue' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-l', '-l', [CompletionResultType]::ParameterName, 'Ask the server for at most this many; it may send more')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'Ask the server for at most this many; it may send more')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--eligible-only', '--eligible-only', [CompletionResultType]::ParameterName, 'Only packs that could be picked for an epoch now')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;epoch' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;epochs' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-l', '-l', [CompletionResultType]::ParameterName, 'List at most this many of the newest epochs [default: 20, or all for a period or a miner]')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many of the newest epochs [default: 20, or all for a period or a miner]')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--miner', '--miner', [CompletionResultType]::ParameterName, 'Only this miner, by hotkey or UID; repeat it for several')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--mine', '--mine', [CompletionResultType]::ParameterName, 'Only your own hotkeys')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;trend' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'How long a period is, in UTC; a week starts on Monday')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API, and so leave out the contest''s figures')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;leaderboard' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;backing' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;matrix' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many miners to show')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;miner' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;submissions' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--miner', '--miner', [CompletionResultType]::ParameterName, 'Only this miner, by hotkey or UID; repeat it for several')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--failed', '--failed', [CompletionResultType]::ParameterName, 'Only submissions with the status `failed`')
            [CompletionResult]::new('--mine', '--mine', [CompletionResultType]::ParameterName, 'Only your own hotkeys')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;download' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('--epoch', '--epoch', [CompletionResultType]::ParameterName, 'The pack that was scored in this epoch')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'The folder to save into [default: the pack''s hash]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'The folder to save into [default: the pack''s hash]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--winner', '--winner', [CompletionResultType]::ParameterName, 'The seated winner''s pack')
            [CompletionResult]::new('--no-save', '--no-save', [CompletionResultType]::ParameterName, 'Verify and show the pack, but write nothing')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;logs' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Only this validator''s logs, by name, UID or hotkey')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Only this validator''s logs, by name, UID or hotkey')
            [CompletionResult]::new('--validator', '--validator', [CompletionResultType]::ParameterName, 'Only this validator''s logs, by name, UID or hotkey')
            [CompletionResult]::new('-m', '-m', [CompletionResultType]::ParameterName, 'Only this miner''s logs, by hotkey or UID')
            [CompletionResult]::new('--miner', '--miner', [CompletionResultType]::ParameterName, 'Only this miner''s logs, by hotkey or UID')
            [CompletionResult]::new('-t', '-t', [CompletionResultType]::ParameterName, 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle')
            [CompletionResult]::new('--type', '--type', [CompletionResultType]::ParameterName, 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle')
            [CompletionResult]::new('--eval-id', '--eval-id', [CompletionResultType]::ParameterName, 'Only logs of this evaluation')
            [CompletionResult]::new('--epoch', '--epoch', [CompletionResultType]::ParameterName, 'Only logs of this epoch')
            [CompletionResult]::new('--pack-hash', '--pack-hash', [CompletionResultType]::ParameterName, 'Only this pack''s logs, by its hash or the start of it')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Only logs made within this length of time before now, or before --to: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Only logs made at this time or later')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Only logs made at this time or earlier')
            [CompletionResult]::new('-l', '-l', [CompletionResultType]::ParameterName, 'List or search at most this many')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List or search at most this many')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'Print the files that match, or search only them; `!GLOB` leaves files out')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'Print the transcript of the scenario whose name contains this text, or search only its files')
            [CompletionResult]::new('--dump-to', '--dump-to', [CompletionResultType]::ParameterName, 'Unpack the newest matching log into this folder')
            [CompletionResult]::new('--grep', '--grep', [CompletionResultType]::ParameterName, 'Search every text file of every matching log for a regular expression; repeat it for several')
            [CompletionResult]::new('-C', '-C ', [CompletionResultType]::ParameterName, 'Give this many lines before and after each match, up to 100')
            [CompletionResult]::new('--context', '--context', [CompletionResultType]::ParameterName, 'Give this many lines before and after each match, up to 100')
            [CompletionResult]::new('--max-matches', '--max-matches', [CompletionResultType]::ParameterName, 'Give at most this many matching lines, and only count the rest [default: 10000]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-s', '-s', [CompletionResultType]::ParameterName, 'Summarise the newest matching log, starting with what went wrong')
            [CompletionResult]::new('--show', '--show', [CompletionResultType]::ParameterName, 'Summarise the newest matching log, starting with what went wrong')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Let --dump-to replace files that are already there')
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Ignore case')
            [CompletionResult]::new('--ignore-case', '--ignore-case', [CompletionResultType]::ParameterName, 'Ignore case')
            [CompletionResult]::new('-F', '-F ', [CompletionResultType]::ParameterName, 'Take the pattern as plain text')
            [CompletionResult]::new('--fixed-strings', '--fixed-strings', [CompletionResultType]::ParameterName, 'Take the pattern as plain text')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'Match only whole words')
            [CompletionResult]::new('--word-regexp', '--word-regexp', [CompletionResultType]::ParameterName, 'Match only whole words')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;validators' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--detail', '--detail', [CompletionResultType]::ParameterName, 'Show every detail of each validator, however narrow the terminal is')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;scores' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;activity' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('-l', '-l', [CompletionResultType]::ParameterName, 'List at most this many')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;bench' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'The spec [default: the latest]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;bench-miner' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'The spec [default: the latest]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;events' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only reports from this time on')
            [CompletionResult]::new('-l', '-l', [CompletionResultType]::ParameterName, 'List at most this many')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;progress' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;nodes' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-t', '-t', [CompletionResultType]::ParameterName, 'Only miners, or only validators')
            [CompletionResult]::new('--type', '--type', [CompletionResultType]::ParameterName, 'Only miners, or only validators')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;prices' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;stats' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;help' {
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'status')
            [CompletionResult]::new('me', 'me', [CompletionResultType]::ParameterValue, 'me')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'analyze')
            [CompletionResult]::new('position', 'position', [CompletionResultType]::ParameterValue, 'position')
            [CompletionResult]::new('target', 'target', [CompletionResultType]::ParameterValue, 'target')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'explain')
            [CompletionResult]::new('compare', 'compare', [CompletionResultType]::ParameterValue, 'compare')
            [CompletionResult]::new('audit', 'audit', [CompletionResultType]::ParameterValue, 'audit')
            [CompletionResult]::new('validator', 'validator', [CompletionResultType]::ParameterValue, 'validator')
            [CompletionResult]::new('watch', 'watch', [CompletionResultType]::ParameterValue, 'watch')
            [CompletionResult]::new('statement', 'statement', [CompletionResultType]::ParameterValue, 'statement')
            [CompletionResult]::new('statements', 'statements', [CompletionResultType]::ParameterValue, 'statements')
            [CompletionResult]::new('metrics', 'metrics', [CompletionResultType]::ParameterValue, 'metrics')
            [CompletionResult]::new('challenge', 'challenge', [CompletionResultType]::ParameterValue, 'challenge')
            [CompletionResult]::new('winner', 'winner', [CompletionResultType]::ParameterValue, 'winner')
            [CompletionResult]::new('winners', 'winners', [CompletionResultType]::ParameterValue, 'winners')
            [CompletionResult]::new('queue', 'queue', [CompletionResultType]::ParameterValue, 'queue')
            [CompletionResult]::new('epoch', 'epoch', [CompletionResultType]::ParameterValue, 'epoch')
            [CompletionResult]::new('epochs', 'epochs', [CompletionResultType]::ParameterValue, 'epochs')
            [CompletionResult]::new('trend', 'trend', [CompletionResultType]::ParameterValue, 'trend')
            [CompletionResult]::new('leaderboard', 'leaderboard', [CompletionResultType]::ParameterValue, 'leaderboard')
            [CompletionResult]::new('backing', 'backing', [CompletionResultType]::ParameterValue, 'backing')
            [CompletionResult]::new('matrix', 'matrix', [CompletionResultType]::ParameterValue, 'matrix')
            [CompletionResult]::new('miner', 'miner', [CompletionResultType]::ParameterValue, 'miner')
            [CompletionResult]::new('submissions', 'submissions', [CompletionResultType]::ParameterValue, 'submissions')
            [CompletionResult]::new('download', 'download', [CompletionResultType]::ParameterValue, 'download')
            [CompletionResult]::new('logs', 'logs', [CompletionResultType]::ParameterValue, 'logs')
            [CompletionResult]::new('validators', 'validators', [CompletionResultType]::ParameterValue, 'validators')
            [CompletionResult]::new('scores', 'scores', [CompletionResultType]::ParameterValue, 'scores')
            [CompletionResult]::new('activity', 'activity', [CompletionResultType]::ParameterValue, 'activity')
            [CompletionResult]::new('bench', 'bench', [CompletionResultType]::ParameterValue, 'bench')
            [CompletionResult]::new('bench-miner', 'bench-miner', [CompletionResultType]::ParameterValue, 'bench-miner')
            [CompletionResult]::new('events', 'events', [CompletionResultType]::ParameterValue, 'events')
            [CompletionResult]::new('progress', 'progress', [CompletionResultType]::ParameterValue, 'progress')
            [CompletionResult]::new('nodes', 'nodes', [CompletionResultType]::ParameterValue, 'nodes')
            [CompletionResult]::new('prices', 'prices', [CompletionResultType]::ParameterValue, 'prices')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'stats')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;subnet;help;status' {
            break
        }
        'trajrl;subnet;help;me' {
            break
        }
        'trajrl;subnet;help;analyze' {
            break
        }
        'trajrl;subnet;help;position' {
            break
        }
        'trajrl;subnet;help;target' {
            break
        }
        'trajrl;subnet;help;explain' {
            break
        }
        'trajrl;subnet;help;compare' {
            break
        }
        'trajrl;subnet;help;audit' {
            break
        }
        'trajrl;subnet;help;validator' {
            break
        }
        'trajrl;subnet;help;watch' {
            break
        }
        'trajrl;subnet;help;statement' {
            break
        }
        'trajrl;subnet;help;statements' {
            break
        }
        'trajrl;subnet;help;metrics' {
            break
        }
        'trajrl;subnet;help;challenge' {
            break
        }
        'trajrl;subnet;help;winner' {
            break
        }
        'trajrl;subnet;help;winners' {
            break
        }
        'trajrl;subnet;help;queue' {
            break
        }
        'trajrl;subnet;help;epoch' {
            break
        }
        'trajrl;subnet;help;epochs' {
            break
        }
        'trajrl;subnet;help;trend' {
            break
        }
        'trajrl;subnet;help;leaderboard' {
            break
        }
        'trajrl;subnet;help;backing' {
            break
        }
        'trajrl;subnet;help;matrix' {
            break
        }
        'trajrl;subnet;help;miner' {
            break
        }
        'trajrl;subnet;help;submissions' {
            break
        }
        'trajrl;subnet;help;download' {
            break
        }
        'trajrl;subnet;help;logs' {
            break
        }
        'trajrl;subnet;help;validators' {
            break
        }
        'trajrl;subnet;help;scores' {
            break
        }
        'trajrl;subnet;help;activity' {
            break
        }
        'trajrl;subnet;help;bench' {
            break
        }
        'trajrl;subnet;help;bench-miner' {
            break
        }
        'trajrl;subnet;help;events' {
            break
        }
        'trajrl;subnet;help;progress' {
            break
        }
        'trajrl;subnet;help;nodes' {
            break
        }
        'trajrl;subnet;help;prices' {
            break
        }
        'trajrl;subnet;help;stats' {
            break
        }
        'trajrl;subnet;help;help' {
            break
        }
        'trajrl;pack' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('build', 'build', [CompletionResultType]::ParameterValue, 'Build a pack.json, ready to host')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'List everything that is wrong with a pack')
            [CompletionResult]::new('validate', 'validate', [CompletionResultType]::ParameterValue, 'List everything that is wrong with a pack')
            [CompletionResult]::new('hash', 'hash', [CompletionResultType]::ParameterValue, 'Print a pack''s hash')
            [CompletionResult]::new('diff', 'diff', [CompletionResultType]::ParameterValue, 'Show the differences between two packs, and how similar the copy check finds them')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show the platform''s record of a submitted pack')
            [CompletionResult]::new('upload', 'upload', [CompletionResultType]::ParameterValue, 'Host a pack in an S3-compatible bucket')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;pack;build' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--policy', '--policy', [CompletionResultType]::ParameterName, 'Add the policy files in this folder')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'The file to write; an earlier pack there is replaced')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'The file to write; an earlier pack there is replaced')
            [CompletionResult]::new('--allow', '--allow', [CompletionResultType]::ParameterName, 'Go ahead despite this kind of danger, which --yes alone does not allow; repeat it for several')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace the output even if it is not a pack')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;pack;check' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--policy', '--policy', [CompletionResultType]::ParameterName, 'Add the policy files in this folder')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--online', '--online', [CompletionResultType]::ParameterName, 'Also ask the API for the names of today''s scenarios')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;pack;validate' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--policy', '--policy', [CompletionResultType]::ParameterName, 'Add the policy files in this folder')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--online', '--online', [CompletionResultType]::ParameterName, 'Also ask the API for the names of today''s scenarios')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;pack;hash' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--policy', '--policy', [CompletionResultType]::ParameterName, 'Add the policy files in this folder')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;pack;diff' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The current pack of this miner')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The current pack of this miner')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--winner', '--winner', [CompletionResultType]::ParameterName, 'The seated winner''s pack')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;pack;show' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--winner', '--winner', [CompletionResultType]::ParameterName, 'The seated winner''s pack')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;pack;upload' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--policy', '--policy', [CompletionResultType]::ParameterName, 'Add the policy files in this folder')
            [CompletionResult]::new('--allow', '--allow', [CompletionResultType]::ParameterName, 'Go ahead despite this kind of danger, which --yes alone does not allow; repeat it for several')
            [CompletionResult]::new('--bucket', '--bucket', [CompletionResultType]::ParameterName, 'The bucket''s name')
            [CompletionResult]::new('--endpoint-url', '--endpoint-url', [CompletionResultType]::ParameterName, 'The storage service [default: Amazon S3]')
            [CompletionResult]::new('--region', '--region', [CompletionResultType]::ParameterName, 'The bucket''s region [default: us-east-1]')
            [CompletionResult]::new('--public-url', '--public-url', [CompletionResultType]::ParameterName, 'The address at which anyone can read the bucket, such as a short domain')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Run the checks and show the address, but send nothing')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;pack;help' {
            [CompletionResult]::new('build', 'build', [CompletionResultType]::ParameterValue, 'build')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'check')
            [CompletionResult]::new('hash', 'hash', [CompletionResultType]::ParameterValue, 'hash')
            [CompletionResult]::new('diff', 'diff', [CompletionResultType]::ParameterValue, 'diff')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'show')
            [CompletionResult]::new('upload', 'upload', [CompletionResultType]::ParameterValue, 'upload')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;pack;help;build' {
            break
        }
        'trajrl;pack;help;check' {
            break
        }
        'trajrl;pack;help;hash' {
            break
        }
        'trajrl;pack;help;diff' {
            break
        }
        'trajrl;pack;help;show' {
            break
        }
        'trajrl;pack;help;upload' {
            break
        }
        'trajrl;pack;help;help' {
            break
        }
        'trajrl;submit' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--policy', '--policy', [CompletionResultType]::ParameterName, 'Add the policy files in this folder')
            [CompletionResult]::new('--url', '--url', [CompletionResultType]::ParameterName, 'Commit on chain that the pack is hosted at this address')
            [CompletionResult]::new('--note', '--note', [CompletionResultType]::ParameterName, 'Keep this remark with your copy of the pack; it is never sent')
            [CompletionResult]::new('--allow', '--allow', [CompletionResultType]::ParameterName, 'Go ahead despite this kind of danger, which --yes alone does not allow; repeat it for several')
            [CompletionResult]::new('--fee', '--fee', [CompletionResultType]::ParameterName, 'The alpha to burn if the platform asks for a fee; 0 never contacts the chain [default: 50]')
            [CompletionResult]::new('--receipt', '--receipt', [CompletionResultType]::ParameterName, 'Use a fee that is already paid, and pay none')
            [CompletionResult]::new('--pay-again', '--pay-again', [CompletionResultType]::ParameterName, 'Give up a receipt that the platform will not accept, so that a new fee can be paid; repeat it for several')
            [CompletionResult]::new('--bucket', '--bucket', [CompletionResultType]::ParameterName, 'The bucket''s name')
            [CompletionResult]::new('--endpoint-url', '--endpoint-url', [CompletionResultType]::ParameterName, 'The storage service [default: Amazon S3]')
            [CompletionResult]::new('--region', '--region', [CompletionResultType]::ParameterName, 'The bucket''s region [default: us-east-1]')
            [CompletionResult]::new('--public-url', '--public-url', [CompletionResultType]::ParameterName, 'The address at which anyone can read the bucket, such as a short domain')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--finality-timeout', '--finality-timeout', [CompletionResultType]::ParameterName, 'How long to wait for an extrinsic to be final [default: 120, or --timeout if that is longer]')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--password-file', '--password-file', [CompletionResultType]::ParameterName, 'A file that holds the password of an encrypted key [default: ask]')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--upload', '--upload', [CompletionResultType]::ParameterName, 'Host the pack in your bucket, as `pack upload` does, and commit that address on chain')
            [CompletionResult]::new('--web', '--web', [CompletionResultType]::ParameterName, 'Upload the pack to the platform''s queue, paying its fee')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Go ahead without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Go ahead without asking')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Run the checks and show the plan, but send nothing')
            [CompletionResult]::new('--wait', '--wait', [CompletionResultType]::ParameterName, 'Follow the submission until it is queued or refused')
            [CompletionResult]::new('--show-url', '--show-url', [CompletionResultType]::ParameterName, 'Show the pack''s address, from which anyone can read it before it is revealed')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;chain' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('commitments', 'commitments', [CompletionResultType]::ParameterValue, 'List what hotkeys have committed on a subnet')
            [CompletionResult]::new('metagraph', 'metagraph', [CompletionResultType]::ParameterValue, 'List a subnet''s neurons, with their stake, earnings and risk of losing their UID')
            [CompletionResult]::new('weights', 'weights', [CompletionResultType]::ParameterValue, 'Show each validator''s weights, vtrust and dividends on chain')
            [CompletionResult]::new('settings', 'settings', [CompletionResultType]::ParameterValue, 'Show the settings that a subnet''s owner has chosen')
            [CompletionResult]::new('changes', 'changes', [CompletionResultType]::ParameterValue, 'Show what has changed on a subnet: registrations, who is paid, weights and settings')
            [CompletionResult]::new('health', 'health', [CompletionResultType]::ParameterValue, 'Show a subnet''s price, pool, emission, flow and risk of deregistration')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;chain;commitments' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--mine', '--mine', [CompletionResultType]::ParameterName, 'Only the commitments of your own hotkeys')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;chain;metagraph' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'Only these UIDs')
            [CompletionResult]::new('--sort', '--sort', [CompletionResultType]::ParameterName, 'What to sort by; UID and pruning rank go lowest first, and the others highest first')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--mine', '--mine', [CompletionResultType]::ParameterName, 'Only your own hotkeys')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;chain;weights' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not ask the API for the validators'' names')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;chain;settings' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;chain;changes' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'How far back to look: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Start at this block, or this time in UTC')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'End at this block or time [default: now]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;chain;health' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--amount', '--amount', [CompletionResultType]::ParameterName, 'The size of the trade to quote slippage for')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;chain;help' {
            [CompletionResult]::new('commitments', 'commitments', [CompletionResultType]::ParameterValue, 'commitments')
            [CompletionResult]::new('metagraph', 'metagraph', [CompletionResultType]::ParameterValue, 'metagraph')
            [CompletionResult]::new('weights', 'weights', [CompletionResultType]::ParameterValue, 'weights')
            [CompletionResult]::new('settings', 'settings', [CompletionResultType]::ParameterValue, 'settings')
            [CompletionResult]::new('changes', 'changes', [CompletionResultType]::ParameterValue, 'changes')
            [CompletionResult]::new('health', 'health', [CompletionResultType]::ParameterValue, 'health')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;chain;help;commitments' {
            break
        }
        'trajrl;chain;help;metagraph' {
            break
        }
        'trajrl;chain;help;weights' {
            break
        }
        'trajrl;chain;help;settings' {
            break
        }
        'trajrl;chain;help;changes' {
            break
        }
        'trajrl;chain;help;health' {
            break
        }
        'trajrl;chain;help;help' {
            break
        }
        'trajrl;history' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('sync', 'sync', [CompletionResultType]::ParameterValue, 'Download and store whatever the local history lacks')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show the history''s range, gaps, size and path')
            [CompletionResult]::new('query', 'query', [CompletionResultType]::ParameterValue, 'Run SQL on the history')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;history;sync' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Also store the chain''s tempos back to this time, or for this long, from an archive node')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--packs', '--packs', [CompletionResultType]::ParameterName, 'Also store the contents of every revealed pack')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;history;status' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;history;query' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;history;help' {
            [CompletionResult]::new('sync', 'sync', [CompletionResultType]::ParameterValue, 'sync')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'status')
            [CompletionResult]::new('query', 'query', [CompletionResultType]::ParameterValue, 'query')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;history;help;sync' {
            break
        }
        'trajrl;history;help;status' {
            break
        }
        'trajrl;history;help;query' {
            break
        }
        'trajrl;history;help;help' {
            break
        }
        'trajrl;skills' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List the hub''s skills, or those that are installed')
            [CompletionResult]::new('search', 'search', [CompletionResultType]::ParameterValue, 'Search the hub''s skills')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show one of the hub''s skills')
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Install a skill from the subnet, the hub or a pack on disk, or install trajrl''s own')
            [CompletionResult]::new('sync', 'sync', [CompletionResultType]::ParameterValue, 'Update installed skills to the hub''s version, the seated winner''s pack, or this trajrl''s own')
            [CompletionResult]::new('remove', 'remove', [CompletionResultType]::ParameterValue, 'Remove an installed skill')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;skills;list' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'Only skills with this tag; repeat it to ask for several')
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'Only skills for this agent')
            [CompletionResult]::new('-l', '-l', [CompletionResultType]::ParameterName, 'How many skills to list on a page')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'How many skills to list on a page')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'Which page, from 1')
            [CompletionResult]::new('--page', '--page', [CompletionResultType]::ParameterName, 'Which page, from 1')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'Use this folder of skills in place of the agents'' folders')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--installed', '--installed', [CompletionResultType]::ParameterName, 'List the skills installed on this machine; --project and --target imply this')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'Use the agents'' folders in this project, not those in your home folder')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;skills;search' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'Only skills with this tag; repeat it to ask for several')
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'Only skills for this agent')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;skills;show' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print only its SKILL.md, as it is')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;skills;add' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'This miner''s current pack')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'This miner''s current pack')
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'What to call it [default: trajrl-winner, trajrl-uid-N, or its own name]')
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'Only for this agent; repeat it for several [default: those on this machine]')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'Use this folder of skills in place of the agents'' folders')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--winner', '--winner', [CompletionResultType]::ParameterName, 'The seated winner''s pack')
            [CompletionResult]::new('--self', '--self', [CompletionResultType]::ParameterName, 'trajrl''s own skill, which teaches an agent to analyse the subnet')
            [CompletionResult]::new('--trust', '--trust', [CompletionResultType]::ParameterName, 'Let the skill keep its shell commands, and keys such as allowed-tools and hooks')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'Use the agents'' folders in this project, not those in your home folder')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace what is there, even a file that you wrote or edited')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;skills;sync' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'Only for this agent; repeat it for several [default: those on this machine]')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'Use this folder of skills in place of the agents'' folders')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'Use the agents'' folders in this project, not those in your home folder')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Show what would change, and write nothing')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Also update skills that you have edited')
            [CompletionResult]::new('--trust', '--trust', [CompletionResultType]::ParameterName, 'Let skills keep their shell commands, and keys such as allowed-tools and hooks')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;skills;remove' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'Only for this agent; repeat it for several [default: those on this machine]')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'Use this folder of skills in place of the agents'' folders')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'Use the agents'' folders in this project, not those in your home folder')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Remove it even if you wrote or edited it')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;skills;help' {
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'list')
            [CompletionResult]::new('search', 'search', [CompletionResultType]::ParameterValue, 'search')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'show')
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'add')
            [CompletionResult]::new('sync', 'sync', [CompletionResultType]::ParameterValue, 'sync')
            [CompletionResult]::new('remove', 'remove', [CompletionResultType]::ParameterValue, 'remove')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;skills;help;list' {
            break
        }
        'trajrl;skills;help;search' {
            break
        }
        'trajrl;skills;help;show' {
            break
        }
        'trajrl;skills;help;add' {
            break
        }
        'trajrl;skills;help;sync' {
            break
        }
        'trajrl;skills;help;remove' {
            break
        }
        'trajrl;skills;help;help' {
            break
        }
        'trajrl;soma' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--platform-url', '--platform-url', [CompletionResultType]::ParameterName, 'SOMA''s platform [default: https://platform.thesoma.ai]')
            [CompletionResult]::new('--dashboard-url', '--dashboard-url', [CompletionResultType]::ParameterName, 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('rounds', 'rounds', [CompletionResultType]::ParameterValue, 'List the rounds, and how each went')
            [CompletionResult]::new('leaderboard', 'leaderboard', [CompletionResultType]::ParameterValue, 'Show a round''s standings')
            [CompletionResult]::new('upload', 'upload', [CompletionResultType]::ParameterValue, 'Enter a solution in the current competition')
            [CompletionResult]::new('key', 'key', [CompletionResultType]::ParameterValue, 'Manage the OpenRouter key to which your evaluation runs are billed')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;soma;rounds' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--platform-url', '--platform-url', [CompletionResultType]::ParameterName, 'SOMA''s platform [default: https://platform.thesoma.ai]')
            [CompletionResult]::new('--dashboard-url', '--dashboard-url', [CompletionResultType]::ParameterName, 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;soma;leaderboard' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--platform-url', '--platform-url', [CompletionResultType]::ParameterName, 'SOMA''s platform [default: https://platform.thesoma.ai]')
            [CompletionResult]::new('--dashboard-url', '--dashboard-url', [CompletionResultType]::ParameterName, 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]')
            [CompletionResult]::new('--round', '--round', [CompletionResultType]::ParameterName, 'The round''s id, as `soma rounds` lists it [default: the current one]')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;soma;upload' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--platform-url', '--platform-url', [CompletionResultType]::ParameterName, 'SOMA''s platform [default: https://platform.thesoma.ai]')
            [CompletionResult]::new('--dashboard-url', '--dashboard-url', [CompletionResultType]::ParameterName, 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]')
            [CompletionResult]::new('--solution_file', '--solution_file', [CompletionResultType]::ParameterName, 'The solution''s Python source, given with the flag that SOMA''s own script uses')
            [CompletionResult]::new('--allow', '--allow', [CompletionResultType]::ParameterName, 'Go ahead despite this kind of danger, which --yes alone does not allow; repeat it for several')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--password-file', '--password-file', [CompletionResultType]::ParameterName, 'A file that holds the password of an encrypted key [default: ask]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Go ahead without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Go ahead without asking')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Run the checks and show the plan, but send nothing')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;soma;key' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--platform-url', '--platform-url', [CompletionResultType]::ParameterName, 'SOMA''s platform [default: https://platform.thesoma.ai]')
            [CompletionResult]::new('--dashboard-url', '--dashboard-url', [CompletionResultType]::ParameterName, 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Store your OpenRouter key with the platform')
            [CompletionResult]::new('update', 'update', [CompletionResultType]::ParameterValue, 'Replace the stored key')
            [CompletionResult]::new('delete', 'delete', [CompletionResultType]::ParameterValue, 'Delete the stored key')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;soma;key;add' {
            [CompletionResult]::new('--key-file', '--key-file', [CompletionResultType]::ParameterName, 'A file that holds the key [default: OPENROUTER_API_KEY, or else ask]')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--password-file', '--password-file', [CompletionResultType]::ParameterName, 'A file that holds the password of an encrypted key [default: ask]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--platform-url', '--platform-url', [CompletionResultType]::ParameterName, 'SOMA''s platform [default: https://platform.thesoma.ai]')
            [CompletionResult]::new('--dashboard-url', '--dashboard-url', [CompletionResultType]::ParameterName, 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;soma;key;update' {
            [CompletionResult]::new('--key-file', '--key-file', [CompletionResultType]::ParameterName, 'A file that holds the key [default: OPENROUTER_API_KEY, or else ask]')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--password-file', '--password-file', [CompletionResultType]::ParameterName, 'A file that holds the password of an encrypted key [default: ask]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--platform-url', '--platform-url', [CompletionResultType]::ParameterName, 'SOMA''s platform [default: https://platform.thesoma.ai]')
            [CompletionResult]::new('--dashboard-url', '--dashboard-url', [CompletionResultType]::ParameterName, 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;soma;key;delete' {
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--password-file', '--password-file', [CompletionResultType]::ParameterName, 'A file that holds the password of an encrypted key [default: ask]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--platform-url', '--platform-url', [CompletionResultType]::ParameterName, 'SOMA''s platform [default: https://platform.thesoma.ai]')
            [CompletionResult]::new('--dashboard-url', '--dashboard-url', [CompletionResultType]::ParameterName, 'SOMA''s dashboard page [default: https://thesoma.ai/dashboard]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;soma;key;help' {
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Store your OpenRouter key with the platform')
            [CompletionResult]::new('update', 'update', [CompletionResultType]::ParameterValue, 'Replace the stored key')
            [CompletionResult]::new('delete', 'delete', [CompletionResultType]::ParameterValue, 'Delete the stored key')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;soma;key;help;add' {
            break
        }
        'trajrl;soma;key;help;update' {
            break
        }
        'trajrl;soma;key;help;delete' {
            break
        }
        'trajrl;soma;key;help;help' {
            break
        }
        'trajrl;soma;help' {
            [CompletionResult]::new('rounds', 'rounds', [CompletionResultType]::ParameterValue, 'rounds')
            [CompletionResult]::new('leaderboard', 'leaderboard', [CompletionResultType]::ParameterValue, 'leaderboard')
            [CompletionResult]::new('upload', 'upload', [CompletionResultType]::ParameterValue, 'upload')
            [CompletionResult]::new('key', 'key', [CompletionResultType]::ParameterValue, 'Manage the OpenRouter key to which your evaluation runs are billed')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;soma;help;rounds' {
            break
        }
        'trajrl;soma;help;leaderboard' {
            break
        }
        'trajrl;soma;help;upload' {
            break
        }
        'trajrl;soma;help;key' {
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Store your OpenRouter key with the platform')
            [CompletionResult]::new('update', 'update', [CompletionResultType]::ParameterValue, 'Replace the stored key')
            [CompletionResult]::new('delete', 'delete', [CompletionResultType]::ParameterValue, 'Delete the stored key')
            break
        }
        'trajrl;soma;help;key;add' {
            break
        }
        'trajrl;soma;help;key;update' {
            break
        }
        'trajrl;soma;help;key;delete' {
            break
        }
        'trajrl;soma;help;help' {
            break
        }
        'trajrl;doctor' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;config' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;schema' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;completions' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;status' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;me' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Add what the hotkeys earned over this length of time, from the tempos that `history sync` has stored')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Leave out findings of this kind; repeat it for several')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;analyze' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('--deep-n', '--deep-n', [CompletionResultType]::ParameterName, 'How many miners to look at; implies --deep [default: 5]')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'Narrow the scenario tables to this scenario, or to those whose names contain this text')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--deep', '--deep', [CompletionResultType]::ParameterName, 'Add a closer look at each of the top miners')
            [CompletionResult]::new('--logs', '--logs', [CompletionResultType]::ParameterName, 'Add the newest evaluation logs')
            [CompletionResult]::new('--no-compare', '--no-compare', [CompletionResultType]::ParameterName, 'Leave out the comparison of the validators'' scores with each other')
            [CompletionResult]::new('--dump', '--dump', [CompletionResultType]::ParameterName, 'In place of the report, write the API''s replies to dump_*.json, replacing any earlier dump')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;position' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'A UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'A UID, in place of a hotkey')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--wait', '--wait', [CompletionResultType]::ParameterName, 'Wait until the pack is scored; exit 0 if it took the seat, and 4 if not')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;target' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;explain' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--winner', '--winner', [CompletionResultType]::ParameterName, 'The seated winner''s pack')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;compare' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;audit' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('--validator', '--validator', [CompletionResultType]::ParameterName, 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Leave out findings of this kind; repeat it for several')
            [CompletionResult]::new('--fail-on', '--fail-on', [CompletionResultType]::ParameterName, 'Exit 4 if a finding is at least this severe [default: warning]')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;validator' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Leave out findings of this kind; repeat it for several')
            [CompletionResult]::new('--fail-on', '--fail-on', [CompletionResultType]::ParameterName, 'Exit 4 if a finding is at least this severe [default: warning]')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;watch' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--interval', '--interval', [CompletionResultType]::ParameterName, 'How often to refresh; the API asks for 30 seconds or more')
            [CompletionResult]::new('--validator', '--validator', [CompletionResultType]::ParameterName, 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Leave out findings of this kind; repeat it for several')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('--webhook', '--webhook', [CompletionResultType]::ParameterName, 'Post each event to this URL; Discord and Slack get a message, and others get the event''s JSON')
            [CompletionResult]::new('--exec', '--exec', [CompletionResultType]::ParameterName, 'Run this program for each event, with the event''s JSON on its stdin')
            [CompletionResult]::new('--ping', '--ping', [CompletionResultType]::ParameterName, 'Call this URL after each successful refresh, so that a monitor notices if `watch` has stopped')
            [CompletionResult]::new('--on', '--on', [CompletionResultType]::ParameterName, 'Deliver these events, or `all` [default: those that are not routine]')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--once', '--once', [CompletionResultType]::ParameterName, 'Print one snapshot, deliver what is new, and exit')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('--test-alert', '--test-alert', [CompletionResultType]::ParameterName, 'Deliver one made-up event, and exit')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;statement' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--prev', '--prev', [CompletionResultType]::ParameterName, 'The saved statement of the previous tempo, to check that debts carry over')
            [CompletionResult]::new('--save', '--save', [CompletionResultType]::ParameterName, 'Save the statement to a new file, as the provider sent it')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Say which validators'' weights on chain follow the statements')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;statements' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--tempos', '--tempos', [CompletionResultType]::ParameterName, 'Cover the N newest tempos; 20 tempos make a day')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the tempos that ended within this length of time, such as 12h, 7d or 2w')
            [CompletionResult]::new('-m', '-m', [CompletionResultType]::ParameterName, 'Follow one hotkey, coldkey or UID: supply, penalties, debt, and what the caps cost it')
            [CompletionResult]::new('--miner', '--miner', [CompletionResultType]::ParameterName, 'Follow one hotkey, coldkey or UID: supply, penalties, debt, and what the caps cost it')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Say which validators'' weights on chain follow the statements')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;metrics' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Replace this file in one step, for node_exporter''s textfile collector')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Replace this file in one step, for node_exporter''s textfile collector')
            [CompletionResult]::new('--listen', '--listen', [CompletionResultType]::ParameterName, 'Serve /metrics on this port or address [default: 127.0.0.1:10911]')
            [CompletionResult]::new('--validator', '--validator', [CompletionResultType]::ParameterName, 'Only findings that concern this validator, by name, UID or hotkey; repeat it for several')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Leave out findings of this kind; repeat it for several')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--provider-url', '--provider-url', [CompletionResultType]::ParameterName, 'The site that signs statements [default: https://provider.trajrl.com, but none with a --base-url of your own]')
            [CompletionResult]::new('--master-hotkey', '--master-hotkey', [CompletionResultType]::ParameterName, 'The key that must have signed the statements; without this flag, no statement counts as valid')
            [CompletionResult]::new('--owner-hotkey', '--owner-hotkey', [CompletionResultType]::ParameterName, 'The key that must receive the emission that no miner earned')
            [CompletionResult]::new('--interval', '--interval', [CompletionResultType]::ParameterName, 'How often to refresh; the API asks for 30 seconds or more')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;challenge' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;winner' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--history', '--history', [CompletionResultType]::ParameterName, 'How many past epochs to list; 0 for none')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;winners' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;queue' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-l', '-l', [CompletionResultType]::ParameterName, 'Ask the server for at most this many; it may send more')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'Ask the server for at most this many; it may send more')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--eligible-only', '--eligible-only', [CompletionResultType]::ParameterName, 'Only packs that could be picked for an epoch now')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;epoch' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;epochs' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-l', '-l', [CompletionResultType]::ParameterName, 'List at most this many of the newest epochs [default: 20, or all for a period or a miner]')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many of the newest epochs [default: 20, or all for a period or a miner]')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--miner', '--miner', [CompletionResultType]::ParameterName, 'Only this miner, by hotkey or UID; repeat it for several')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--mine', '--mine', [CompletionResultType]::ParameterName, 'Only your own hotkeys')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;trend' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'How long a period is, in UTC; a week starts on Monday')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API, and so leave out the contest''s figures')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;leaderboard' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;backing' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'The network: finney, archive, latent-lite, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--chain', '--chain', [CompletionResultType]::ParameterName, 'Read the chain even with a --base-url of your own; with trajrl.com it is read by default')
            [CompletionResult]::new('--no-chain', '--no-chain', [CompletionResultType]::ParameterName, 'Do not read the chain')
            [CompletionResult]::new('--no-api', '--no-api', [CompletionResultType]::ParameterName, 'Do not read the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;matrix' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many miners to show')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;miner' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;submissions' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--miner', '--miner', [CompletionResultType]::ParameterName, 'Only this miner, by hotkey or UID; repeat it for several')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('-H', '-H ', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'The wallet''s hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--failed', '--failed', [CompletionResultType]::ParameterName, 'Only submissions with the status `failed`')
            [CompletionResult]::new('--mine', '--mine', [CompletionResultType]::ParameterName, 'Only your own hotkeys')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;download' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('--epoch', '--epoch', [CompletionResultType]::ParameterName, 'The pack that was scored in this epoch')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'The folder to save into [default: the pack''s hash]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'The folder to save into [default: the pack''s hash]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--winner', '--winner', [CompletionResultType]::ParameterName, 'The seated winner''s pack')
            [CompletionResult]::new('--no-save', '--no-save', [CompletionResultType]::ParameterName, 'Verify and show the pack, but write nothing')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;logs' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Only this validator''s logs, by name, UID or hotkey')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Only this validator''s logs, by name, UID or hotkey')
            [CompletionResult]::new('--validator', '--validator', [CompletionResultType]::ParameterName, 'Only this validator''s logs, by name, UID or hotkey')
            [CompletionResult]::new('-m', '-m', [CompletionResultType]::ParameterName, 'Only this miner''s logs, by hotkey or UID')
            [CompletionResult]::new('--miner', '--miner', [CompletionResultType]::ParameterName, 'Only this miner''s logs, by hotkey or UID')
            [CompletionResult]::new('-t', '-t', [CompletionResultType]::ParameterName, 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle')
            [CompletionResult]::new('--type', '--type', [CompletionResultType]::ParameterName, 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle')
            [CompletionResult]::new('--eval-id', '--eval-id', [CompletionResultType]::ParameterName, 'Only logs of this evaluation')
            [CompletionResult]::new('--epoch', '--epoch', [CompletionResultType]::ParameterName, 'Only logs of this epoch')
            [CompletionResult]::new('--pack-hash', '--pack-hash', [CompletionResultType]::ParameterName, 'Only this pack''s logs, by its hash or the start of it')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Only logs made within this length of time before now, or before --to: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Only logs made at this time or later')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Only logs made at this time or earlier')
            [CompletionResult]::new('-l', '-l', [CompletionResultType]::ParameterName, 'List or search at most this many')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List or search at most this many')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'Print the files that match, or search only them; `!GLOB` leaves files out')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'Print the transcript of the scenario whose name contains this text, or search only its files')
            [CompletionResult]::new('--dump-to', '--dump-to', [CompletionResultType]::ParameterName, 'Unpack the newest matching log into this folder')
            [CompletionResult]::new('--grep', '--grep', [CompletionResultType]::ParameterName, 'Search every text file of every matching log for a regular expression; repeat it for several')
            [CompletionResult]::new('-C', '-C ', [CompletionResultType]::ParameterName, 'Give this many lines before and after each match, up to 100')
            [CompletionResult]::new('--context', '--context', [CompletionResultType]::ParameterName, 'Give this many lines before and after each match, up to 100')
            [CompletionResult]::new('--max-matches', '--max-matches', [CompletionResultType]::ParameterName, 'Give at most this many matching lines, and only count the rest [default: 10000]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('-s', '-s', [CompletionResultType]::ParameterName, 'Summarise the newest matching log, starting with what went wrong')
            [CompletionResult]::new('--show', '--show', [CompletionResultType]::ParameterName, 'Summarise the newest matching log, starting with what went wrong')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Let --dump-to replace files that are already there')
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Ignore case')
            [CompletionResult]::new('--ignore-case', '--ignore-case', [CompletionResultType]::ParameterName, 'Ignore case')
            [CompletionResult]::new('-F', '-F ', [CompletionResultType]::ParameterName, 'Take the pattern as plain text')
            [CompletionResult]::new('--fixed-strings', '--fixed-strings', [CompletionResultType]::ParameterName, 'Take the pattern as plain text')
            [CompletionResult]::new('-w', '-w', [CompletionResultType]::ParameterName, 'Match only whole words')
            [CompletionResult]::new('--word-regexp', '--word-regexp', [CompletionResultType]::ParameterName, 'Match only whole words')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;validators' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--detail', '--detail', [CompletionResultType]::ParameterName, 'Show every detail of each validator, however narrow the terminal is')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;scores' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Cover the epochs that ended at this time or later, in UTC unless it has a zone')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Cover the epochs that ended before this time; a date means the start of that day')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'Cover only the epochs of this spec')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;activity' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('-l', '-l', [CompletionResultType]::ParameterName, 'List at most this many')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;bench' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'The spec [default: the latest]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;bench-miner' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--spec', '--spec', [CompletionResultType]::ParameterName, 'The spec [default: the latest]')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;events' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only reports from this time on')
            [CompletionResult]::new('-l', '-l', [CompletionResultType]::ParameterName, 'List at most this many')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;progress' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;nodes' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-t', '-t', [CompletionResultType]::ParameterName, 'Only miners, or only validators')
            [CompletionResult]::new('--type', '--type', [CompletionResultType]::ParameterName, 'Only miners, or only validators')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;prices' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;stats' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the result')
            [CompletionResult]::new('--section', '--section', [CompletionResultType]::ParameterName, 'Show only this part of the result, in full; a wrong name lists the right ones')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--jq', '--jq', [CompletionResultType]::ParameterName, 'Filter the JSON with a jq expression; strings are printed bare')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Exit 3 if any part of a report could not be loaded')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Download again whatever would have been read from the cache')
            [CompletionResult]::new('--offline', '--offline', [CompletionResultType]::ParameterName, 'Answer from the local history alone, as of its last sync')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API and the chain')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Print the API''s reply as it came, with nothing added and its types unchanged')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;help' {
            [CompletionResult]::new('subnet', 'subnet', [CompletionResultType]::ParameterValue, 'Read the subnet: validators, miners, scores, logs and reports')
            [CompletionResult]::new('pack', 'pack', [CompletionResultType]::ParameterValue, 'Build, check, compare and host packs')
            [CompletionResult]::new('submit', 'submit', [CompletionResultType]::ParameterValue, 'submit')
            [CompletionResult]::new('chain', 'chain', [CompletionResultType]::ParameterValue, 'Read a subnet from the chain itself')
            [CompletionResult]::new('history', 'history', [CompletionResultType]::ParameterValue, 'Keep the subnet''s history in SQLite, for any period and for --offline')
            [CompletionResult]::new('skills', 'skills', [CompletionResultType]::ParameterValue, 'Install winning skills for your own coding agents')
            [CompletionResult]::new('soma', 'soma', [CompletionResultType]::ParameterValue, 'Enter and follow SOMA, subnet 114')
            [CompletionResult]::new('doctor', 'doctor', [CompletionResultType]::ParameterValue, 'doctor')
            [CompletionResult]::new('config', 'config', [CompletionResultType]::ParameterValue, 'config')
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'schema')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'completions')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'status')
            [CompletionResult]::new('me', 'me', [CompletionResultType]::ParameterValue, 'me')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'analyze')
            [CompletionResult]::new('position', 'position', [CompletionResultType]::ParameterValue, 'position')
            [CompletionResult]::new('target', 'target', [CompletionResultType]::ParameterValue, 'target')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'explain')
            [CompletionResult]::new('compare', 'compare', [CompletionResultType]::ParameterValue, 'compare')
            [CompletionResult]::new('audit', 'audit', [CompletionResultType]::ParameterValue, 'audit')
            [CompletionResult]::new('validator', 'validator', [CompletionResultType]::ParameterValue, 'validator')
            [CompletionResult]::new('watch', 'watch', [CompletionResultType]::ParameterValue, 'watch')
            [CompletionResult]::new('statement', 'statement', [CompletionResultType]::ParameterValue, 'statement')
            [CompletionResult]::new('statements', 'statements', [CompletionResultType]::ParameterValue, 'statements')
            [CompletionResult]::new('metrics', 'metrics', [CompletionResultType]::ParameterValue, 'metrics')
            [CompletionResult]::new('challenge', 'challenge', [CompletionResultType]::ParameterValue, 'challenge')
            [CompletionResult]::new('winner', 'winner', [CompletionResultType]::ParameterValue, 'winner')
            [CompletionResult]::new('winners', 'winners', [CompletionResultType]::ParameterValue, 'winners')
            [CompletionResult]::new('queue', 'queue', [CompletionResultType]::ParameterValue, 'queue')
            [CompletionResult]::new('epoch', 'epoch', [CompletionResultType]::ParameterValue, 'epoch')
            [CompletionResult]::new('epochs', 'epochs', [CompletionResultType]::ParameterValue, 'epochs')
            [CompletionResult]::new('trend', 'trend', [CompletionResultType]::ParameterValue, 'trend')
            [CompletionResult]::new('leaderboard', 'leaderboard', [CompletionResultType]::ParameterValue, 'leaderboard')
            [CompletionResult]::new('backing', 'backing', [CompletionResultType]::ParameterValue, 'backing')
            [CompletionResult]::new('matrix', 'matrix', [CompletionResultType]::ParameterValue, 'matrix')
            [CompletionResult]::new('miner', 'miner', [CompletionResultType]::ParameterValue, 'miner')
            [CompletionResult]::new('submissions', 'submissions', [CompletionResultType]::ParameterValue, 'submissions')
            [CompletionResult]::new('download', 'download', [CompletionResultType]::ParameterValue, 'download')
            [CompletionResult]::new('logs', 'logs', [CompletionResultType]::ParameterValue, 'logs')
            [CompletionResult]::new('validators', 'validators', [CompletionResultType]::ParameterValue, 'validators')
            [CompletionResult]::new('scores', 'scores', [CompletionResultType]::ParameterValue, 'scores')
            [CompletionResult]::new('activity', 'activity', [CompletionResultType]::ParameterValue, 'activity')
            [CompletionResult]::new('bench', 'bench', [CompletionResultType]::ParameterValue, 'bench')
            [CompletionResult]::new('bench-miner', 'bench-miner', [CompletionResultType]::ParameterValue, 'bench-miner')
            [CompletionResult]::new('events', 'events', [CompletionResultType]::ParameterValue, 'events')
            [CompletionResult]::new('progress', 'progress', [CompletionResultType]::ParameterValue, 'progress')
            [CompletionResult]::new('nodes', 'nodes', [CompletionResultType]::ParameterValue, 'nodes')
            [CompletionResult]::new('prices', 'prices', [CompletionResultType]::ParameterValue, 'prices')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'stats')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;help;subnet' {
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'status')
            [CompletionResult]::new('me', 'me', [CompletionResultType]::ParameterValue, 'me')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'analyze')
            [CompletionResult]::new('position', 'position', [CompletionResultType]::ParameterValue, 'position')
            [CompletionResult]::new('target', 'target', [CompletionResultType]::ParameterValue, 'target')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'explain')
            [CompletionResult]::new('compare', 'compare', [CompletionResultType]::ParameterValue, 'compare')
            [CompletionResult]::new('audit', 'audit', [CompletionResultType]::ParameterValue, 'audit')
            [CompletionResult]::new('validator', 'validator', [CompletionResultType]::ParameterValue, 'validator')
            [CompletionResult]::new('watch', 'watch', [CompletionResultType]::ParameterValue, 'watch')
            [CompletionResult]::new('statement', 'statement', [CompletionResultType]::ParameterValue, 'statement')
            [CompletionResult]::new('statements', 'statements', [CompletionResultType]::ParameterValue, 'statements')
            [CompletionResult]::new('metrics', 'metrics', [CompletionResultType]::ParameterValue, 'metrics')
            [CompletionResult]::new('challenge', 'challenge', [CompletionResultType]::ParameterValue, 'challenge')
            [CompletionResult]::new('winner', 'winner', [CompletionResultType]::ParameterValue, 'winner')
            [CompletionResult]::new('winners', 'winners', [CompletionResultType]::ParameterValue, 'winners')
            [CompletionResult]::new('queue', 'queue', [CompletionResultType]::ParameterValue, 'queue')
            [CompletionResult]::new('epoch', 'epoch', [CompletionResultType]::ParameterValue, 'epoch')
            [CompletionResult]::new('epochs', 'epochs', [CompletionResultType]::ParameterValue, 'epochs')
            [CompletionResult]::new('trend', 'trend', [CompletionResultType]::ParameterValue, 'trend')
            [CompletionResult]::new('leaderboard', 'leaderboard', [CompletionResultType]::ParameterValue, 'leaderboard')
            [CompletionResult]::new('backing', 'backing', [CompletionResultType]::ParameterValue, 'backing')
            [CompletionResult]::new('matrix', 'matrix', [CompletionResultType]::ParameterValue, 'matrix')
            [CompletionResult]::new('miner', 'miner', [CompletionResultType]::ParameterValue, 'miner')
            [CompletionResult]::new('submissions', 'submissions', [CompletionResultType]::ParameterValue, 'submissions')
            [CompletionResult]::new('download', 'download', [CompletionResultType]::ParameterValue, 'download')
            [CompletionResult]::new('logs', 'logs', [CompletionResultType]::ParameterValue, 'logs')
            [CompletionResult]::new('validators', 'validators', [CompletionResultType]::ParameterValue, 'validators')
            [CompletionResult]::new('scores', 'scores', [CompletionResultType]::ParameterValue, 'scores')
            [CompletionResult]::new('activity', 'activity', [CompletionResultType]::ParameterValue, 'activity')
            [CompletionResult]::new('bench', 'bench', [CompletionResultType]::ParameterValue, 'bench')
            [CompletionResult]::new('bench-miner', 'bench-miner', [CompletionResultType]::ParameterValue, 'bench-miner')
            [CompletionResult]::new('events', 'events', [CompletionResultType]::ParameterValue, 'events')
            [CompletionResult]::new('progress', 'progress', [CompletionResultType]::ParameterValue, 'progress')
            [CompletionResult]::new('nodes', 'nodes', [CompletionResultType]::ParameterValue, 'nodes')
            [CompletionResult]::new('prices', 'prices', [CompletionResultType]::ParameterValue, 'prices')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'stats')
            break
        }
        'trajrl;help;subnet;status' {
            break
        }
        'trajrl;help;subnet;me' {
            break
        }
        'trajrl;help;subnet;analyze' {
            break
        }
        'trajrl;help;subnet;position' {
            break
        }
        'trajrl;help;subnet;target' {
            break
        }
        'trajrl;help;subnet;explain' {
            break
        }
        'trajrl;help;subnet;compare' {
            break
        }
        'trajrl;help;subnet;audit' {
            break
        }
        'trajrl;help;subnet;validator' {
            break
        }
        'trajrl;help;subnet;watch' {
            break
        }
        'trajrl;help;subnet;statement' {
            break
        }
        'trajrl;help;subnet;statements' {
            break
        }
        'trajrl;help;subnet;metrics' {
            break
        }
        'trajrl;help;subnet;challenge' {
            break
        }
        'trajrl;help;subnet;winner' {
            break
        }
        'trajrl;help;subnet;winners' {
            break
        }
        'trajrl;help;subnet;queue' {
            break
        }
        'trajrl;help;subnet;epoch' {
            break
        }
        'trajrl;help;subnet;epochs' {
            break
        }
        'trajrl;help;subnet;trend' {
            break
        }
        'trajrl;help;subnet;leaderboard' {
            break
        }
        'trajrl;help;subnet;backing' {
            break
        }
        'trajrl;help;subnet;matrix' {
            break
        }
        'trajrl;help;subnet;miner' {
            break
        }
        'trajrl;help;subnet;submissions' {
            break
        }
        'trajrl;help;subnet;download' {
            break
        }
        'trajrl;help;subnet;logs' {
            break
        }
        'trajrl;help;subnet;validators' {
            break
        }
        'trajrl;help;subnet;scores' {
            break
        }
        'trajrl;help;subnet;activity' {
            break
        }
        'trajrl;help;subnet;bench' {
            break
        }
        'trajrl;help;subnet;bench-miner' {
            break
        }
        'trajrl;help;subnet;events' {
            break
        }
        'trajrl;help;subnet;progress' {
            break
        }
        'trajrl;help;subnet;nodes' {
            break
        }
        'trajrl;help;subnet;prices' {
            break
        }
        'trajrl;help;subnet;stats' {
            break
        }
        'trajrl;help;pack' {
            [CompletionResult]::new('build', 'build', [CompletionResultType]::ParameterValue, 'build')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'check')
            [CompletionResult]::new('hash', 'hash', [CompletionResultType]::ParameterValue, 'hash')
            [CompletionResult]::new('diff', 'diff', [CompletionResultType]::ParameterValue, 'diff')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'show')
            [CompletionResult]::new('upload', 'upload', [CompletionResultType]::ParameterValue, 'upload')
            break
        }
        'trajrl;help;pack;build' {
            break
        }
        'trajrl;help;pack;check' {
            break
        }
        'trajrl;help;pack;hash' {
            break
        }
        'trajrl;help;pack;diff' {
            break
        }
        'trajrl;help;pack;show' {
            break
        }
        'trajrl;help;pack;upload' {
            break
        }
        'trajrl;help;submit' {
            break
        }
        'trajrl;help;chain' {
            [CompletionResult]::new('commitments', 'commitments', [CompletionResultType]::ParameterValue, 'commitments')
            [CompletionResult]::new('metagraph', 'metagraph', [CompletionResultType]::ParameterValue, 'metagraph')
            [CompletionResult]::new('weights', 'weights', [CompletionResultType]::ParameterValue, 'weights')
            [CompletionResult]::new('settings', 'settings', [CompletionResultType]::ParameterValue, 'settings')
            [CompletionResult]::new('changes', 'changes', [CompletionResultType]::ParameterValue, 'changes')
            [CompletionResult]::new('health', 'health', [CompletionResultType]::ParameterValue, 'health')
            break
        }
        'trajrl;help;chain;commitments' {
            break
        }
        'trajrl;help;chain;metagraph' {
            break
        }
        'trajrl;help;chain;weights' {
            break
        }
        'trajrl;help;chain;settings' {
            break
        }
        'trajrl;help;chain;changes' {
            break
        }
        'trajrl;help;chain;health' {
            break
        }
        'trajrl;help;history' {
            [CompletionResult]::new('sync', 'sync', [CompletionResultType]::ParameterValue, 'sync')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'status')
            [CompletionResult]::new('query', 'query', [CompletionResultType]::ParameterValue, 'query')
            break
        }
        'trajrl;help;history;sync' {
            break
        }
        'trajrl;help;history;status' {
            break
        }
        'trajrl;help;history;query' {
            break
        }
        'trajrl;help;skills' {
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'list')
            [CompletionResult]::new('search', 'search', [CompletionResultType]::ParameterValue, 'search')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'show')
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'add')
            [CompletionResult]::new('sync', 'sync', [CompletionResultType]::ParameterValue, 'sync')
            [CompletionResult]::new('remove', 'remove', [CompletionResultType]::ParameterValue, 'remove')
            break
        }
        'trajrl;help;skills;list' {
            break
        }
        'trajrl;help;skills;search' {
            break
        }
        'trajrl;help;skills;show' {
            break
        }
        'trajrl;help;skills;add' {
            break
        }
        'trajrl;help;skills;sync' {
            break
        }
        'trajrl;help;skills;remove' {
            break
        }
        'trajrl;help;soma' {
            break
        }
        'trajrl;help;doctor' {
            break
        }
        'trajrl;help;config' {
            break
        }
        'trajrl;help;schema' {
            break
        }
        'trajrl;help;completions' {
            break
        }
        'trajrl;help;status' {
            break
        }
        'trajrl;help;me' {
            break
        }
        'trajrl;help;analyze' {
            break
        }
        'trajrl;help;position' {
            break
        }
        'trajrl;help;target' {
            break
        }
        'trajrl;help;explain' {
            break
        }
        'trajrl;help;compare' {
            break
        }
        'trajrl;help;audit' {
            break
        }
        'trajrl;help;validator' {
            break
        }
        'trajrl;help;watch' {
            break
        }
        'trajrl;help;statement' {
            break
        }
        'trajrl;help;statements' {
            break
        }
        'trajrl;help;metrics' {
            break
        }
        'trajrl;help;challenge' {
            break
        }
        'trajrl;help;winner' {
            break
        }
        'trajrl;help;winners' {
            break
        }
        'trajrl;help;queue' {
            break
        }
        'trajrl;help;epoch' {
            break
        }
        'trajrl;help;epochs' {
            break
        }
        'trajrl;help;trend' {
            break
        }
        'trajrl;help;leaderboard' {
            break
        }
        'trajrl;help;backing' {
            break
        }
        'trajrl;help;matrix' {
            break
        }
        'trajrl;help;miner' {
            break
        }
        'trajrl;help;submissions' {
            break
        }
        'trajrl;help;download' {
            break
        }
        'trajrl;help;logs' {
            break
        }
        'trajrl;help;validators' {
            break
        }
        'trajrl;help;scores' {
            break
        }
        'trajrl;help;activity' {
            break
        }
        'trajrl;help;bench' {
            break
        }
        'trajrl;help;bench-miner' {
            break
        }
        'trajrl;help;events' {
            break
        }
        'trajrl;help;progress' {
            break
        }
        'trajrl;help;nodes' {
            break
        }
        'trajrl;help;prices' {
            break
        }
        'trajrl;help;stats' {
            break
        }
        'trajrl;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
