# Each class of flaw.
#
# sources:   which kinds of data count, if they reach a sink. With `built`, only data that was joined to other text:
#            a function that runs the very query, or opens the very path, that its caller gives it is meant to.
#            With `direct`, also none that was kept in a field: that is a setting, such as the folder to work in.
# unknownData: what an unknown call gives counts too, once it is joined to text of the language.
# throughStorage: data is followed from the request that writes it to a database to the code that reads it.
# looksLike: text of the language that the sink reads. `${}` stands for each part that is not a constant.
# builtText: the kinds of data for which building such text is a review item, when no known sink gets it.
# blocklist: a regular expression, in the scanned code, that lists what is forbidden. Such a list is never complete.
sql:
  cwe: CWE-89
  title: SQL injection
  severity: high
  advice: pass values as bound parameters; choose table names, columns and sort orders from a fixed list
  looksLike: >-
    \bselect\s[\s\S]*\bfrom\s|\binsert\s+into\s|\bupdate\s+\S+\s+set\s|\bdelete\s+from\s|\bwhere\s+\S+\s*(?:[=<>]|like\b|in\s*\()|\b(?:order|group)\s+by\s+\$\{|\b(?:create|drop|alter|truncate)\s+(?:table|database|schema|index|user)\s|\s(?:and|or)\s+[\w.$\{\}]+\s*(?:=|like)\s*'%?\$\{|^\{?call\s
  builtText: [remote]
  sources: { remote: always, archive: always, library: built, stored: built, open: built }
xss:
  cwe: CWE-79
  title: Cross-site scripting
  severity: medium
  advice: encode the value for HTML where it is written, or use a template that escapes it
  looksLike: >-
    </?(?:a|b|i|p|u|br|hr|h[1-6]|t[dhr]|[uod]l|li|d[dt]|em|div|span|img|pre|code|form|font|html|head|body|title|input|label|table|thead|tbody|style|script|strong|small|button|select|option|iframe|textarea|section|center|meta|link|video|svg)(?:>|/>|\s+[\w-]+=|\s*\$\{|\s+$)|\s(?:href|src|class|style|onclick)=\\?["']
  blocklist: >-
    <(?:\\s\*|\\?/\??|[(?:\s])*script|(?:java|vb)script\b[^a-z]{0,12}(?:\\s\*)?:|javascript\||\|javascript
  builtText: [remote, library, stored]
  unknownData: true
  throughStorage: true
  sources: { remote: always, archive: always, library: always, stored: always, open: built }
command:
  cwe: CWE-78
  title: Command injection
  severity: critical
  advice: run a fixed program without a shell, and pass the value as an argument of its own after --
  sources: { remote: always, archive: always, library: always, stored: built, open: built }
path:
  cwe: CWE-22
  title: Path traversal
  severity: high
  advice: keep only the file's name, or resolve the path and check that it lies inside the intended folder
  sources: { remote: always, archive: always, library: direct, stored: direct, open: direct }
deserialization:
  cwe: CWE-502
  title: Insecure deserialization
  severity: critical
  advice: read plain data such as JSON into a fixed type; never let the input choose types or code
  sources: { remote: always, archive: always, library: always, stored: always, open: always }
ssrf:
  cwe: CWE-918
  title: Server-side request forgery
  severity: high
  advice: fix the URL's scheme and host, or choose the host from a fixed list
  sources: { remote: always, archive: always }
code:
  cwe: CWE-94
  title: Code injection
  severity: critical
  advice: keep code and templates constant, and pass the value as data
  sources: { remote: always, archive: always, library: always, stored: always, open: always }
xxe:
  cwe: CWE-611
  title: XML external entities
  severity: high
  advice: refuse document type declarations, or turn off external entities, before parsing
  sources: { remote: always, archive: always, library: always, stored: always, open: always }
redirect:
  cwe: CWE-601
  title: Open redirect
  severity: medium
  advice: redirect only to a path of this site, or to a host from a fixed list
  sources: { remote: always }
