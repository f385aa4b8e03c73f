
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
            [CompletionResult]::new('config', 'config', [CompletionResultType]::ParameterValue, 'Show the settings in force, where each came from, and the folders in use')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show whether validators are at work, and how recent submissions fared')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'Report on the whole subnet, or on one validator')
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
            [CompletionResult]::new('config', 'config', [CompletionResultType]::ParameterValue, 'Show the settings in force, where each came from, and the folders in use')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show whether validators are at work, and how recent submissions fared')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'Report on the whole subnet, or on one validator')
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
