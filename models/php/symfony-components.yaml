version: 1
language: php
library: Symfony's Process, HttpClient, Filesystem, Finder, Yaml and ExpressionLanguage
types:
  Symfony.Contracts.HttpClient.HttpClientInterface:
    - "Symfony.Component.HttpClient.{HttpClient.create(),CurlHttpClient,NativeHttpClient,RetryableHttpClient}"
    - Symfony.Contracts.HttpClient.HttpClientInterface.withOptions()
  Symfony.Component.Finder.Finder:
    - "Symfony.Component.Finder.Finder.{create,files,directories,name,notName,depth,exclude,sortByName,in}()"
sources:
  - { symbol: "Symfony.Contracts.HttpClient.HttpClientInterface.request().{getContent,toArray}", trust: stored }
  - { symbol: "Symfony.Component.Console.Input.InputInterface.{getArgument,getOption}", trust: local }
sinks:
  # Before Symfony 5 the constructor also took a line for the shell.
  - { symbol: Symfony.Component.Process.Process, class: command, when: { 0: '^"' } }
  - { symbol: Symfony.Component.Process.Process, class: command, unless: { 0: '^"' }, argv: true }
  - { symbol: "Symfony.Component.Process.Process.{fromShellCommandline,setCommandLine}", class: command }
  - { symbol: Symfony.Component.Process.PhpProcess, class: code }
  - { symbol: "Symfony.Component.ExpressionLanguage.ExpressionLanguage.{evaluate,compile}", class: code }
  - { symbol: Symfony.Contracts.HttpClient.HttpClientInterface.request, class: ssrf, at: [1, 2.base_uri] }
  - { symbol: Symfony.Component.HttpClient.HttpClient.createForBaseUri, class: ssrf }
  - symbol:
      - "Symfony.Component.Filesystem.Filesystem.{dumpFile,appendToFile,readFile,remove,mkdir,touch,chmod}"
      - "Symfony.Component.{Finder.Finder.in,Yaml.Yaml.parseFile}"
    class: path
  - { symbol: "Symfony.Component.Filesystem.Filesystem.{copy,rename,mirror,symlink}", class: path, at: [0, 1] }
  - { symbol: "Symfony.Component.Yaml.{Yaml,Parser}.parse", class: deserialization, when: { 1: 'PARSE_OBJECT\b' } }
propagators:
  - { symbol: "Symfony.Component.Yaml.{Yaml,Parser}.parse", from: 0, as: decoded }
  - { symbol: Symfony.Component.Filesystem.Path.join, from: arguments, as: [joined, normalised] }
  - { symbol: "Symfony.Component.Filesystem.Path.{canonicalize,makeAbsolute}", from: 0, as: normalised }
  - { symbol: Symfony.Component.Serializer.SerializerInterface.deserialize, from: 0, as: decoded }
sanitisers:
  - { symbol: Symfony.Component.Process.ProcessUtils.escapeArgument, classes: [command], quotes: true }
guards:
  - { symbol: Symfony.Component.Filesystem.Path.isBasePath, test: inside, subject: 1, other: 0 }
  - { symbol: Symfony.Component.Filesystem.Filesystem.exists, test: nothing }
examples:
  - class: command
    flawed: |
      <?php use Symfony\Component\Process\Process;
      Process::fromShellCommandline('du ' . $_GET['folder'])->run();
    safe: |
      <?php use Symfony\Component\Process\Process;
      (new Process(['du', '--', $_GET['folder']]))->run();
  - class: ssrf
    flawed: |
      <?php \Symfony\Component\HttpClient\HttpClient::create()->request('GET', $_GET['feed']);
    safe: |
      <?php \Symfony\Component\HttpClient\HttpClient::create()->request('GET', 'https://feeds.example/' . $_GET['feed']);
  - class: deserialization
    flawed: |
      <?php use Symfony\Component\Yaml\Yaml;
      Yaml::parse($_POST['settings'], Yaml::PARSE_OBJECT);
    safe: |
      <?php use Symfony\Component\Yaml\Yaml;
      Yaml::parse($_POST['settings']);
  - class: code
    flawed: |
      <?php (new \Symfony\Component\ExpressionLanguage\ExpressionLanguage())->evaluate($_GET['rule']);
    safe: |
      <?php (new \Symfony\Component\ExpressionLanguage\ExpressionLanguage())->evaluate('a > 1', ['a' => $_GET['a']]);
