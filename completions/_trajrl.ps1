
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
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('subnet', 'subnet', [CompletionResultType]::ParameterValue, 'Read the subnet: validators, miners, scores, logs and reports')
            [CompletionResult]::new('pack', 'pack', [CompletionResultType]::ParameterValue, 'Build, check and compare packs')
            [CompletionResult]::new('submit', 'submit', [CompletionResultType]::ParameterValue, 'Submit a pack: to the platform''s queue, or as a commitment on chain')
            [CompletionResult]::new('chain', 'chain', [CompletionResultType]::ParameterValue, 'Read a subnet from the chain itself')
            [CompletionResult]::new('config', 'config', [CompletionResultType]::ParameterValue, 'Show the settings in force, where each came from, and the folders in use')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show whether validators are at work, and how recent submissions fared')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'Report on the whole subnet, or on one validator')
            [CompletionResult]::new('position', 'position', [CompletionResultType]::ParameterValue, 'Show whether your packs got in, and when they run')
            [CompletionResult]::new('validators', 'validators', [CompletionResultType]::ParameterValue, 'List the validators')
            [CompletionResult]::new('scores', 'scores', [CompletionResultType]::ParameterValue, 'Show the scores that one validator gave')
            [CompletionResult]::new('submissions', 'submissions', [CompletionResultType]::ParameterValue, 'List the 100 newest submissions, with the reason for each refusal')
            [CompletionResult]::new('miner', 'miner', [CompletionResultType]::ParameterValue, 'Show one miner: its packs, its scores, and why any was refused')
            [CompletionResult]::new('download', 'download', [CompletionResultType]::ParameterValue, 'Download a miner''s pack, and verify its hash')
            [CompletionResult]::new('logs', 'logs', [CompletionResultType]::ParameterValue, 'List evaluation logs, or open the newest that matches')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;subnet' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show whether validators are at work, and how recent submissions fared')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'Report on the whole subnet, or on one validator')
            [CompletionResult]::new('position', 'position', [CompletionResultType]::ParameterValue, 'Show whether your packs got in, and when they run')
            [CompletionResult]::new('validators', 'validators', [CompletionResultType]::ParameterValue, 'List the validators')
            [CompletionResult]::new('scores', 'scores', [CompletionResultType]::ParameterValue, 'Show the scores that one validator gave')
            [CompletionResult]::new('submissions', 'submissions', [CompletionResultType]::ParameterValue, 'List the 100 newest submissions, with the reason for each refusal')
            [CompletionResult]::new('miner', 'miner', [CompletionResultType]::ParameterValue, 'Show one miner: its packs, its scores, and why any was refused')
            [CompletionResult]::new('download', 'download', [CompletionResultType]::ParameterValue, 'Download a miner''s pack, and verify its hash')
            [CompletionResult]::new('logs', 'logs', [CompletionResultType]::ParameterValue, 'List evaluation logs, or open the newest that matches')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;subnet;status' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;analyze' {
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended in this many hours [default: 24]')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('--deep-n', '--deep-n', [CompletionResultType]::ParameterName, 'How many miners to look at; implies --deep [default: 5]')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'Narrow the scenario tables to this scenario, or to those whose names contain it')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--deep', '--deep', [CompletionResultType]::ParameterName, 'Add a closer look at each of the top miners')
            [CompletionResult]::new('--logs', '--logs', [CompletionResultType]::ParameterName, 'Add the newest evaluation logs')
            [CompletionResult]::new('--no-compare', '--no-compare', [CompletionResultType]::ParameterName, 'Leave out the validators'' distances from each other')
            [CompletionResult]::new('--dump', '--dump', [CompletionResultType]::ParameterName, 'In place of the report, write the API''s replies to dump_*.json, over any earlier dump')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;position' {
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'A UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'A UID, in place of a hotkey')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'Its hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;validators' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--detail', '--detail', [CompletionResultType]::ParameterName, 'Show everything about each, whatever the terminal''s width')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;scores' {
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended in this many hours [default: 24]')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;submissions' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--failed', '--failed', [CompletionResultType]::ParameterName, 'Only those with the status `failed`')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;miner' {
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;download' {
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'The folder to save into [default: the pack''s hash]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'The folder to save into [default: the pack''s hash]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--no-save', '--no-save', [CompletionResultType]::ParameterName, 'Verify and show the pack, but write nothing')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;logs' {
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Only this validator''s, by hotkey or UID')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Only this validator''s, by hotkey or UID')
            [CompletionResult]::new('--validator', '--validator', [CompletionResultType]::ParameterName, 'Only this validator''s, by hotkey or UID')
            [CompletionResult]::new('-m', '-m', [CompletionResultType]::ParameterName, 'Only this miner''s, by hotkey or UID')
            [CompletionResult]::new('--miner', '--miner', [CompletionResultType]::ParameterName, 'Only this miner''s, by hotkey or UID')
            [CompletionResult]::new('-t', '-t', [CompletionResultType]::ParameterName, 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle')
            [CompletionResult]::new('--type', '--type', [CompletionResultType]::ParameterName, 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle')
            [CompletionResult]::new('--eval-id', '--eval-id', [CompletionResultType]::ParameterName, 'Only those of this evaluation')
            [CompletionResult]::new('--pack-hash', '--pack-hash', [CompletionResultType]::ParameterName, 'Only this pack''s, by its hash or the start of it')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Only those made at this time or later')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Only those made at this time or earlier')
            [CompletionResult]::new('-l', '-l', [CompletionResultType]::ParameterName, 'List at most this many')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many')
            [CompletionResult]::new('--dump-to', '--dump-to', [CompletionResultType]::ParameterName, 'Unpack the newest match into this folder')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-s', '-s', [CompletionResultType]::ParameterName, 'Show what the newest match holds')
            [CompletionResult]::new('--show', '--show', [CompletionResultType]::ParameterName, 'Show what the newest match holds')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Let --dump-to replace files that are already there')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;subnet;help' {
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show whether validators are at work, and how recent submissions fared')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'Report on the whole subnet, or on one validator')
            [CompletionResult]::new('position', 'position', [CompletionResultType]::ParameterValue, 'Show whether your packs got in, and when they run')
            [CompletionResult]::new('validators', 'validators', [CompletionResultType]::ParameterValue, 'List the validators')
            [CompletionResult]::new('scores', 'scores', [CompletionResultType]::ParameterValue, 'Show the scores that one validator gave')
            [CompletionResult]::new('submissions', 'submissions', [CompletionResultType]::ParameterValue, 'List the 100 newest submissions, with the reason for each refusal')
            [CompletionResult]::new('miner', 'miner', [CompletionResultType]::ParameterValue, 'Show one miner: its packs, its scores, and why any was refused')
            [CompletionResult]::new('download', 'download', [CompletionResultType]::ParameterValue, 'Download a miner''s pack, and verify its hash')
            [CompletionResult]::new('logs', 'logs', [CompletionResultType]::ParameterValue, 'List evaluation logs, or open the newest that matches')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;subnet;help;status' {
            break
        }
        'trajrl;subnet;help;analyze' {
            break
        }
        'trajrl;subnet;help;position' {
            break
        }
        'trajrl;subnet;help;validators' {
            break
        }
        'trajrl;subnet;help;scores' {
            break
        }
        'trajrl;subnet;help;submissions' {
            break
        }
        'trajrl;subnet;help;miner' {
            break
        }
        'trajrl;subnet;help;download' {
            break
        }
        'trajrl;subnet;help;logs' {
            break
        }
        'trajrl;subnet;help;help' {
            break
        }
        'trajrl;pack' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('build', 'build', [CompletionResultType]::ParameterValue, 'Build a pack.json, ready to host')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'List everything that is wrong with a pack')
            [CompletionResult]::new('validate', 'validate', [CompletionResultType]::ParameterValue, 'List everything that is wrong with a pack')
            [CompletionResult]::new('hash', 'hash', [CompletionResultType]::ParameterValue, 'Print a pack''s hash')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;pack;build' {
            [CompletionResult]::new('--policy', '--policy', [CompletionResultType]::ParameterName, 'Add the policy files in this folder')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'The file to write; an earlier pack there is replaced')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'The file to write; an earlier pack there is replaced')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace the output even if it is not a pack')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;pack;check' {
            [CompletionResult]::new('--policy', '--policy', [CompletionResultType]::ParameterName, 'Add the policy files in this folder')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--online', '--online', [CompletionResultType]::ParameterName, 'Also ask the API for the names of today''s scenarios')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;pack;validate' {
            [CompletionResult]::new('--policy', '--policy', [CompletionResultType]::ParameterName, 'Add the policy files in this folder')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--online', '--online', [CompletionResultType]::ParameterName, 'Also ask the API for the names of today''s scenarios')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;pack;hash' {
            [CompletionResult]::new('--policy', '--policy', [CompletionResultType]::ParameterName, 'Add the policy files in this folder')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;pack;help' {
            [CompletionResult]::new('build', 'build', [CompletionResultType]::ParameterValue, 'Build a pack.json, ready to host')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'List everything that is wrong with a pack')
            [CompletionResult]::new('hash', 'hash', [CompletionResultType]::ParameterValue, 'Print a pack''s hash')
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
        'trajrl;pack;help;help' {
            break
        }
        'trajrl;submit' {
            [CompletionResult]::new('--policy', '--policy', [CompletionResultType]::ParameterName, 'Add the policy files in this folder')
            [CompletionResult]::new('--url', '--url', [CompletionResultType]::ParameterName, 'Commit on chain that the pack is hosted at this address')
            [CompletionResult]::new('--fee', '--fee', [CompletionResultType]::ParameterName, 'The alpha to burn if the platform asks for a fee; 0 never contacts the chain [default: 50]')
            [CompletionResult]::new('--receipt', '--receipt', [CompletionResultType]::ParameterName, 'Use a fee that is already paid, and pay none')
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'finney, archive, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'Its hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--password-file', '--password-file', [CompletionResultType]::ParameterName, 'A file that holds the password of an encrypted key [default: ask]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--web', '--web', [CompletionResultType]::ParameterName, 'Upload the pack to the platform''s queue, paying its fee')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Go ahead without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Go ahead without asking')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Run the checks and show the plan, but send nothing')
            [CompletionResult]::new('--pay-again', '--pay-again', [CompletionResultType]::ParameterName, 'Give up a saved receipt that is too small or that the platform has refused, and pay a new fee')
            [CompletionResult]::new('--wait', '--wait', [CompletionResultType]::ParameterName, 'Follow the submission until it is queued or refused')
            [CompletionResult]::new('--show-url', '--show-url', [CompletionResultType]::ParameterName, 'Show the pack''s address, which is a secret until the pack is revealed')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;chain' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('commitments', 'commitments', [CompletionResultType]::ParameterValue, 'List what hotkeys have committed on a subnet')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;chain;commitments' {
            [CompletionResult]::new('--network', '--network', [CompletionResultType]::ParameterName, 'finney, archive, test, devnet, local, or a node''s ws:// or wss:// address [default: finney]')
            [CompletionResult]::new('--netuid', '--netuid', [CompletionResultType]::ParameterName, 'The subnet [default: 11]')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'Its hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--mine', '--mine', [CompletionResultType]::ParameterName, 'Only those of your own hotkeys')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;chain;help' {
            [CompletionResult]::new('commitments', 'commitments', [CompletionResultType]::ParameterValue, 'List what hotkeys have committed on a subnet')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;chain;help;commitments' {
            break
        }
        'trajrl;chain;help;help' {
            break
        }
        'trajrl;config' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;completions' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;status' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;analyze' {
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended in this many hours [default: 24]')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('--deep-n', '--deep-n', [CompletionResultType]::ParameterName, 'How many miners to look at; implies --deep [default: 5]')
            [CompletionResult]::new('--scenario', '--scenario', [CompletionResultType]::ParameterName, 'Narrow the scenario tables to this scenario, or to those whose names contain it')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--deep', '--deep', [CompletionResultType]::ParameterName, 'Add a closer look at each of the top miners')
            [CompletionResult]::new('--logs', '--logs', [CompletionResultType]::ParameterName, 'Add the newest evaluation logs')
            [CompletionResult]::new('--no-compare', '--no-compare', [CompletionResultType]::ParameterName, 'Leave out the validators'' distances from each other')
            [CompletionResult]::new('--dump', '--dump', [CompletionResultType]::ParameterName, 'In place of the report, write the API''s replies to dump_*.json, over any earlier dump')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;position' {
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'A UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'A UID, in place of a hotkey')
            [CompletionResult]::new('--wallet.name', '--wallet.name', [CompletionResultType]::ParameterName, 'The wallet, or WALLET/HOTKEY [default: btcli''s, or the only one]')
            [CompletionResult]::new('--wallet.hotkey', '--wallet.hotkey', [CompletionResultType]::ParameterName, 'Its hotkey [default: btcli''s, `default`, or the only one]')
            [CompletionResult]::new('--wallet.path', '--wallet.path', [CompletionResultType]::ParameterName, 'The folder of wallets [default: ~/.bittensor/wallets]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;validators' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--detail', '--detail', [CompletionResultType]::ParameterName, 'Show everything about each, whatever the terminal''s width')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;scores' {
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Cover the epochs that ended in this many hours [default: 24]')
            [CompletionResult]::new('--epochs', '--epochs', [CompletionResultType]::ParameterName, 'Cover the N newest ended epochs, whatever --last says')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;submissions' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--failed', '--failed', [CompletionResultType]::ParameterName, 'Only those with the status `failed`')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;miner' {
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The UID, in place of a hotkey')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;download' {
            [CompletionResult]::new('-u', '-u', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('--uid', '--uid', [CompletionResultType]::ParameterName, 'The miner''s UID, in place of a hotkey')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'The folder to save into [default: the pack''s hash]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'The folder to save into [default: the pack''s hash]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('--no-save', '--no-save', [CompletionResultType]::ParameterName, 'Verify and show the pack, but write nothing')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;logs' {
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Only this validator''s, by hotkey or UID')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Only this validator''s, by hotkey or UID')
            [CompletionResult]::new('--validator', '--validator', [CompletionResultType]::ParameterName, 'Only this validator''s, by hotkey or UID')
            [CompletionResult]::new('-m', '-m', [CompletionResultType]::ParameterName, 'Only this miner''s, by hotkey or UID')
            [CompletionResult]::new('--miner', '--miner', [CompletionResultType]::ParameterName, 'Only this miner''s, by hotkey or UID')
            [CompletionResult]::new('-t', '-t', [CompletionResultType]::ParameterName, 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle')
            [CompletionResult]::new('--type', '--type', [CompletionResultType]::ParameterName, 'Only logs of one pack''s evaluation, or only of a validator''s whole cycle')
            [CompletionResult]::new('--eval-id', '--eval-id', [CompletionResultType]::ParameterName, 'Only those of this evaluation')
            [CompletionResult]::new('--pack-hash', '--pack-hash', [CompletionResultType]::ParameterName, 'Only this pack''s, by its hash or the start of it')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Only those made at this time or later')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Only those made at this time or earlier')
            [CompletionResult]::new('-l', '-l', [CompletionResultType]::ParameterName, 'List at most this many')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many')
            [CompletionResult]::new('--dump-to', '--dump-to', [CompletionResultType]::ParameterName, 'Unpack the newest match into this folder')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--base-url', '--base-url', [CompletionResultType]::ParameterName, 'The API to read [default: https://trajrl.com]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'How long to wait for each request [default: 30]')
            [CompletionResult]::new('--record', '--record', [CompletionResultType]::ParameterName, 'Save this run''s replies and clock to a new file')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Repeat a recorded run, offline')
            [CompletionResult]::new('-s', '-s', [CompletionResultType]::ParameterName, 'Show what the newest match holds')
            [CompletionResult]::new('--show', '--show', [CompletionResultType]::ParameterName, 'Show what the newest match holds')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Let --dump-to replace files that are already there')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--table', '--table', [CompletionResultType]::ParameterName, 'Print tables, as in a terminal')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write the cache of ended epochs')
            [CompletionResult]::new('--demo', '--demo', [CompletionResultType]::ParameterName, 'Use built-in, made-up data in place of the API')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'trajrl;help' {
            [CompletionResult]::new('subnet', 'subnet', [CompletionResultType]::ParameterValue, 'Read the subnet: validators, miners, scores, logs and reports')
            [CompletionResult]::new('pack', 'pack', [CompletionResultType]::ParameterValue, 'Build, check and compare packs')
            [CompletionResult]::new('submit', 'submit', [CompletionResultType]::ParameterValue, 'Submit a pack: to the platform''s queue, or as a commitment on chain')
            [CompletionResult]::new('chain', 'chain', [CompletionResultType]::ParameterValue, 'Read a subnet from the chain itself')
            [CompletionResult]::new('config', 'config', [CompletionResultType]::ParameterValue, 'Show the settings in force, where each came from, and the folders in use')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show whether validators are at work, and how recent submissions fared')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'Report on the whole subnet, or on one validator')
            [CompletionResult]::new('position', 'position', [CompletionResultType]::ParameterValue, 'Show whether your packs got in, and when they run')
            [CompletionResult]::new('validators', 'validators', [CompletionResultType]::ParameterValue, 'List the validators')
            [CompletionResult]::new('scores', 'scores', [CompletionResultType]::ParameterValue, 'Show the scores that one validator gave')
            [CompletionResult]::new('submissions', 'submissions', [CompletionResultType]::ParameterValue, 'List the 100 newest submissions, with the reason for each refusal')
            [CompletionResult]::new('miner', 'miner', [CompletionResultType]::ParameterValue, 'Show one miner: its packs, its scores, and why any was refused')
            [CompletionResult]::new('download', 'download', [CompletionResultType]::ParameterValue, 'Download a miner''s pack, and verify its hash')
            [CompletionResult]::new('logs', 'logs', [CompletionResultType]::ParameterValue, 'List evaluation logs, or open the newest that matches')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'trajrl;help;subnet' {
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show whether validators are at work, and how recent submissions fared')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'Report on the whole subnet, or on one validator')
            [CompletionResult]::new('position', 'position', [CompletionResultType]::ParameterValue, 'Show whether your packs got in, and when they run')
            [CompletionResult]::new('validators', 'validators', [CompletionResultType]::ParameterValue, 'List the validators')
            [CompletionResult]::new('scores', 'scores', [CompletionResultType]::ParameterValue, 'Show the scores that one validator gave')
            [CompletionResult]::new('submissions', 'submissions', [CompletionResultType]::ParameterValue, 'List the 100 newest submissions, with the reason for each refusal')
            [CompletionResult]::new('miner', 'miner', [CompletionResultType]::ParameterValue, 'Show one miner: its packs, its scores, and why any was refused')
            [CompletionResult]::new('download', 'download', [CompletionResultType]::ParameterValue, 'Download a miner''s pack, and verify its hash')
            [CompletionResult]::new('logs', 'logs', [CompletionResultType]::ParameterValue, 'List evaluation logs, or open the newest that matches')
            break
        }
        'trajrl;help;subnet;status' {
            break
        }
        'trajrl;help;subnet;analyze' {
            break
        }
        'trajrl;help;subnet;position' {
            break
        }
        'trajrl;help;subnet;validators' {
            break
        }
        'trajrl;help;subnet;scores' {
            break
        }
        'trajrl;help;subnet;submissions' {
            break
        }
        'trajrl;help;subnet;miner' {
            break
        }
        'trajrl;help;subnet;download' {
            break
        }
        'trajrl;help;subnet;logs' {
            break
        }
        'trajrl;help;pack' {
            [CompletionResult]::new('build', 'build', [CompletionResultType]::ParameterValue, 'Build a pack.json, ready to host')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'List everything that is wrong with a pack')
            [CompletionResult]::new('hash', 'hash', [CompletionResultType]::ParameterValue, 'Print a pack''s hash')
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
        'trajrl;help;submit' {
            break
        }
        'trajrl;help;chain' {
            [CompletionResult]::new('commitments', 'commitments', [CompletionResultType]::ParameterValue, 'List what hotkeys have committed on a subnet')
            break
        }
        'trajrl;help;chain;commitments' {
            break
        }
        'trajrl;help;config' {
            break
        }
        'trajrl;help;completions' {
            break
        }
        'trajrl;help;status' {
            break
        }
        'trajrl;help;analyze' {
            break
        }
        'trajrl;help;position' {
            break
        }
        'trajrl;help;validators' {
            break
        }
        'trajrl;help;scores' {
            break
        }
        'trajrl;help;submissions' {
            break
        }
        'trajrl;help;miner' {
            break
        }
        'trajrl;help;download' {
            break
        }
        'trajrl;help;logs' {
            break
        }
        'trajrl;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
