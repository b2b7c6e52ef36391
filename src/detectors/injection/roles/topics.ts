// Words that libraries and their callers use for the same thing, so that what is learned of one carries over to the
// others. They are plain words of the field, and no library's name. Their weights are all learned.

const WORDS_BY_TOPIC = {
  sql: "sql hql jpql jpa dql cql cypher sparql aql soql jdbc odbc statement stmt ddl",
  query: "query queries qry",
  raw: "raw native unsafe literal unprepared unescaped trust trusted bypass plain dangerously verbatim",
  clause: "where having order orderby group groupby join select from union clause condition cond column expr sort",
  database: `db database dao cursor cur connection conn con pool transaction tx txn orm datasource driver
    sqlite mysql postgres postgresql pg mssql oracle dbal`,
  rows: "row scalar col assoc recordset resultset dataset rowset",
  prepare: "prepare batch",
  change: "insert update upsert delete create drop alter",
  run: "exec execute executor run runner spawn launch start invoke call popen fork",
  shell: "shell command cmd cmdline process proc subprocess sh bash system ssh terminal cli pty sudo executable argv",
  evaluate: "eval evaluate evaluator compile compiler interpret interpreter",
  script: "script scripting expression expr engine vm sandbox code el lua js formula runtime",
  template: "template templating tpl tmpl render renderer view",
  file: "file filename fname",
  folder: "dir directory directories dirname folder tree root",
  disk: "fs filesystem disk io os ioutil nio storage vfs sftp ftp",
  path: "path pathname filepath",
  ends: "src dst dest destination source target output out temp tmp",
  archive: "zip tar archive archiver unarchive jar unzip untar extract unpack compress decompress gzip gz bz rar",
  picture: "image img picture photo audio video font pdf workbook",
  read: "read load open reader loader import include require",
  write: "write save store dump append put writer export",
  browse: "list ls walk scan glob stat enumerate watch",
  destroy: "delete del remove rm rmdir rmtree unlink clean purge truncate trash",
  move: "copy cp move mv rename link symlink mkdir makedir touch chmod chown",
  transfer: "download upload fetch retrieve send serve transfer attachment",
  web: "http https rest web net ajax api curl soap websocket ws",
  client: "client agent browser crawler",
  dial: "connect dial connection socket proxy remote clone ping goto visit",
  url: "url uri href endpoint link webhook",
  host: "host hostname address addr server domain dsn",
  method: "get post put patch delete head option",
  request: "request req",
  context: "context ctx exchange event",
  input: "param parameter para arg argument form body header cookie input multipart payload query variable",
  part: "referer referrer agent origin segment fragment uploaded upload field",
  response: "response res resp reply",
  redirect: "redirect redirector redirection location navigate forward",
  onward: "next back referer referrer callback return continue",
  markup: "html markup dom element tag inner outer div span href",
  show: "echo print printf println write send end output display alert",
  place: "append prepend before after wrap insert",
  xml: "xml sax stax xslt xsl xsd dtd transformer",
  revive: "deserialize deserializer unserialize unmarshal unmarshaller unpickle unpickler thaw pickle",
  serial: "serializer serialize serialization marshal object binary formatter yaml",
  parse: "parse parser decode decoder",
  data: "json csv toml proto protobuf",
  content: "content data bytes byte buffer buf stream text line blob",
  escape: "escape escaper encode encoder sanitize sanitizer quote purify strip safe",
  check: "is has validate validator valid check assert verify match contain equal exist can compare",
  log: "log logger logging debug info warn warning error err trace exception metric fatal",
  text: "string str text regex regexp pattern format trim split replace",
  number: "int integer long float double bool boolean number num count size length date time id uuid index port",
  amount: "limit offset timeout width height max min mode flag perm status",
  values: "param parameter bind binding value val arg kwarg var",
  options: "option opt config conf cfg setting property prop env",
  naming: "name key title label type description message msg",
  collection: "list map array collection dict stream iterator cache",
  secret: "hash digest crypto cipher encrypt decrypt sign password token key auth credential",
  screen: "widget button window dialog menu panel layout color style gui ui",
  configure: "set with add config configuration setting builder register",
  make: "new create make build of",
  finish: "close stop cancel kill wait flush commit rollback free",
  route: "route router routing mapping controller handler handle resource servlet action",
  listen: "listen listener subscribe consume consumer receive recv message socket rpc on",
};

/** Without the plural's ending. */
export function stemOf(word: string): string {
  return word.length > 3 && word.endsWith("s") && !word.endsWith("ss") ? word.slice(0, -1) : word;
}

const TOPICS = new Map<string, string[]>();
for (const [topic, words] of Object.entries(WORDS_BY_TOPIC))
  for (const stem of new Set(words.split(/\s+/).map(stemOf))) TOPICS.set(stem, [...(TOPICS.get(stem) ?? []), topic]);

export function hasTopic(stem: string): boolean {
  return TOPICS.has(stem);
}

export function topicsOf(stems: readonly string[]): string[] {
  const topics: string[] = [];
  for (const stem of stems) for (const topic of TOPICS.get(stem) ?? []) if (!topics.includes(topic)) topics.push(topic);
  return topics;
}
