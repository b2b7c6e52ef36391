version: 1
language: php
library: Parsedown, PHP Markdown, cebe's Markdown and CommonMark
types:
  Parsedown: [ParsedownExtra, Parsedown.instance(), "Parsedown.set{BreaksEnabled,UrlsLinked,MarkupEscaped,SafeMode}()"]
propagators:
  # Safe mode may be turned on where it is not seen.
  - { symbol: &parsedown "Parsedown.{text,line,parse}", from: 0, as: [decoded, edited] }
  # Markdown makes links of its own, so only what cleans its result is a defence.
  - symbol:
      - "Michelf.{Markdown,MarkdownExtra}.{defaultTransform,transform}"
      - "cebe.markdown.{Markdown,GithubMarkdown,MarkdownExtra}.{parse,parseParagraph}"
      - "yii.helpers.Markdown.{process,processParagraph}"
    from: 0
    as: decoded
  - symbol: &commonmark "League.CommonMark.{CommonMark,GithubFlavoredMarkdown}Converter.{convert,convertToHtml}"
    from: 0
    as: edited
sanitisers:
  - { symbol: *parsedown, classes: [xss], when: { setup.receiver: 'setSafeMode\((?!false)' } }
  - { symbol: *commonmark, classes: [xss], when: { receiver: 'html_input: "(strip|escape)"' } }
examples:
  - class: xss
    flawed: <?php echo Michelf\Markdown::defaultTransform(htmlspecialchars($_POST['text']));
    safe: <?php echo htmlspecialchars(Michelf\Markdown::defaultTransform($_POST['text']));
  - class: xss
    review: true
    flawed: <?php $parser = new Parsedown(); echo $parser->text($_POST['text']);
    safe: <?php $parser = new Parsedown(); $parser->setSafeMode(true); echo $parser->text($_POST['text']);
