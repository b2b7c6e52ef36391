// Words that libraries use for the same thing, so that what is learned of one carries over to the others.
// They are plain words of the field, and no library's name. Their weights are all learned.

const WORDS_BY_TOPIC = {
  sql: "sql hql jpql jpa dql cql cypher jdbc odbc statement stmt",
  query: "query queries",
  raw: "raw native unsafe literal unprepared unescaped trust trusted bypass plain",
  clause: "where having order group join select from union clause",
  database: "db database dao cursor connection conn pool transaction tx orm adapter datasource driver",
  run: "exec execute executor run runner spawn launch start invoke call popen fork",
  shell: "shell command cmd process proc subprocess sh bash system ssh terminal cli",
  evaluate: "eval evaluate evaluator compile compiler interpret interpreter",
  script: "script expression expr engine vm sandbox code el lua js",
  template: "template tpl tmpl render renderer view",
  file: "file filename dir directory directories folder fs filesystem disk io",
  path: "path pathname filepath",
  archive: "zip tar archive jar unzip untar extract unpack compress decompress gzip",
  read: "read load open scan reader loader",
  write: "write save store dump append put writer",
  destroy: "delete del remove rm rmdir rmtree unlink clean purge truncate",
  move: "copy cp move mv rename link symlink mkdir makedir touch chmod chown",
  transfer: "download upload fetch retrieve send",
  web: "http rest web net ajax api",
  client: "client agent",
  url: "url uri href endpoint host address",
  method: "get post put patch delete head option",
  request: "request req",
  context: "context ctx exchange event",
  input: "param parameter para arg argument form body header cookie input multipart payload query variable",
  response: "response res resp reply result",
  redirect: "redirect redirector redirection location navigate forward",
  markup: "html markup dom element tag inner echo print",
  xml: "xml sax stax xslt xsl xsd dtd transformer",
  revive: "deserialize deserializer unserialize unmarshal unmarshaller unpickle thaw pickle",
  serial: "serializer serialize serialization marshal object binary formatter yaml",
  parse: "parse parser decode decoder",
  data: "json csv toml proto protobuf",
  escape: "escape escaper encode encoder sanitize sanitizer quote purify strip",
  check: "is has validate validator valid check assert verify match contain equal exist can",
  log: "log logger logging debug info warn warning error trace exception metric",
  text: "string str text regex regexp pattern format trim split replace",
  number: "int integer long float double bool boolean number count size length date time id uuid",
  collection: "list map array collection dict stream iterator cache",
  secret: "hash digest crypto cipher encrypt decrypt sign password token key",
  configure: "set with add config configuration setting builder register",
  make: "new create make build of",
  route: "route router routing mapping controller handler handle resource servlet action",
  listen: "listen listener subscribe consume consumer message socket rpc on",
};

const TOPICS = new Map<string, string[]>();
for (const [topic, words] of Object.entries(WORDS_BY_TOPIC))
  for (const word of words.split(" ")) TOPICS.set(stemOf(word), [...(TOPICS.get(stemOf(word)) ?? []), topic]);

/** Without the plural's ending. */
export function stemOf(word: string): string {
  return word.length > 3 && word.endsWith("s") && !word.endsWith("ss") ? word.slice(0, -1) : word;
}

export function topicsOf(stems: readonly string[]): string[] {
  let topics: string[] = [];
  for (const stem of stems) topics = topics.concat(TOPICS.get(stem) ?? []);
  return topics;
}
