version: 1
language: php
library: Processes
sinks:
  - { symbol: [system, exec, passthru, shell_exec, popen, expect_popen], class: command }
  - { symbol: proc_open, class: command, unless: { 0: '^\[' } }
  - { symbol: proc_open, class: command, argv: true, when: { 0: '^\[' } }
  - { symbol: pcntl_exec, class: command, at: [0, 1], argv: true }
  - { symbol: ssh2_exec, class: command, at: 1 }
  - { symbol: "{phpseclib.Net.SSH2,phpseclib3.Net.SSH2,Net_SSH2}.exec", class: command }
  - { symbol: mail, class: command, at: 4 }
sanitisers:
  - { symbol: escapeshellarg, classes: command, quotes: true }
  # It leaves spaces, so the data can still add arguments.
  - { symbol: escapeshellcmd, classes: command, without: ";|&$`" }
examples:
  - class: command
    flawed: |
      <?php $lines = `grep -- {$_GET['word']} words.txt`;
    safe: |
      <?php exec('grep -- ' . escapeshellarg($_GET['word']) . ' words.txt', $lines);
