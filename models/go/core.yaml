version: 1
language: go
library: The language, and the standard library's text, collections, encodings and errors
types:
  strings.Builder: [bytes.Buffer, "bytes.NewBuffer{,String}()"]
  strings.Replacer: [strings.NewReplacer()]
  regexp.Regexp: ["regexp.{MustCompile,Compile}()"]
  encoding/base64.Encoding: ["encoding/base{32,64}.{,Raw}{Std,URL,Hex}Encoding"]
  bufio.Scanner: [bufio.NewScanner()]
  bufio.Reader: [bufio.NewReader(), bufio.NewReaderSize()]
  encoding/gob.Decoder: [encoding/gob.NewDecoder()]
names:
  encoding/json: [json]
  encoding/base64: [base64]
# The front end keeps here what `context.WithValue` is given, under the name of its key.
perRequest: [builtin.contextValues]
sources:
  - { symbol: ["os.{Args,Getenv,LookupEnv,Environ,Stdin}", "flag.{String,Arg,Args}"], trust: local }
sinks:
  - { symbol: encoding/gob.NewDecoder, class: deserialization, review: true }
propagators:
  # Text
  - symbol:
      - "{strings,bytes}.{ToLower,ToUpper,ToTitle,Title,TrimSpace,Clone,Repeat,ToValidUTF8,NewReader}"
      - "{strings,bytes}.{Trim,TrimLeft,TrimRight,TrimPrefix,TrimSuffix,CutPrefix,CutSuffix,TrimFunc,TrimLeftFunc,TrimRightFunc}"
      - "bytes.NewBuffer{,String}"
      - "strconv.{Quote,QuoteToASCII}"
      - "regexp.{MustCompile,Compile,QuoteMeta}"
      - "unsafe.{String,StringData,Slice,SliceData,Pointer}"
    from: 0
  - {
      symbol: "{strings,bytes}.{Split,SplitN,SplitSeq,SplitAfter,SplitAfterN,Fields,FieldsSeq,FieldsFunc,Lines,Cut}",
      from: 0,
      as: part,
    }
  - { symbol: "{strings,bytes}.Join", from: 0 }
  - { symbol: builtin.slice, from: 0, as: [part, same] }
  - { symbol: builtin.copy, from: 1, to: 0, as: same }
  - { symbol: "fmt.{Sprintf,Sprint,Sprintln,Append,Appendf,Appendln}", from: arguments, as: joined }
  - { symbol: ["fmt.Fprint{,f,ln}", io.WriteString], from: rest, to: 0, as: joined }
  - { symbol: "fmt.{Sscan,Sscanf,Fscan,Fscanf}", from: 0, to: [1, 2, 3, 4] }
  - { symbol: ["strings.Builder.Write{,String,Byte,Rune}", "*.WriteString"], from: 0, to: receiver, as: joined }
  - { symbol: strings.Builder.ReadFrom, from: 0, to: receiver }
  - { symbol: ["*.{String,Bytes,Text,Error}", "strings.Builder.{String,Bytes}"] }
  - { symbol: "regexp.Regexp.{Find{,All}{,String}{,Submatch},Split}", from: 0, as: part }
  - { symbol: ["errors.{New,Join,Unwrap}", fmt.Errorf], from: arguments }
  # Streams
  - symbol:
      - "{io,io/ioutil}.{ReadAll,NopCloser,LimitReader,TeeReader,NewSectionReader}"
      - "bufio.New{Reader,ReaderSize,Scanner}"
      - "compress/{gzip,zlib,flate,bzip2}.NewReader"
      - "encoding/{json,xml,csv,gob}.New{Decoder,Reader}"
      - "*.{NewDecoder,NewReader}"
    from: 0
  - { symbol: io.MultiReader, from: arguments }
  - { symbol: "io.{Copy,CopyN,CopyBuffer}", from: 1, to: 0 }
  - { symbol: "io.{ReadFull,ReadAtLeast}", from: 0, to: 1 }
  - { symbol: "*.{Read,ReadAt,WriteTo}", from: receiver, to: 0 }
  - { symbol: ["*.{Read,ReadAll,ReadString,ReadBytes,ReadLine}", "bufio.Scanner.{Text,Bytes}"], from: receiver }
  # Encodings
  - {
      symbol: [encoding/hex.DecodeString, encoding/base64.Encoding.DecodeString, strconv.Unquote, html.UnescapeString],
      from: 0,
      as: decoded,
    }
  - { symbol: encoding/base64.NewDecoder, from: 1, as: decoded }
  - { symbol: ["encoding/{json,xml}.Unmarshal", "*.{Unmarshal,UnmarshalStrict,UnmarshalFromString}"], from: 0, to: 1 }
  - { symbol: ["*.{Decode,DecodeElement}", encoding/gob.Decoder.Decode], from: receiver, to: 0 }
  - { symbol: "*.{Marshal,MarshalIndent,MarshalToString}", from: 0 }
  - { symbol: encoding/json.RawMessage, from: 0 }
  # Collections
  - symbol:
      - "{slices,golang.org/x/exp/slices}.{Clone,Compact,Collect,Sorted,Values,Delete,DeleteFunc,Clip,Grow}"
      - "{maps,golang.org/x/exp/maps}.{Clone,Values,Collect}"
    from: 0
    as: same
  - { symbol: "{maps,golang.org/x/exp/maps}.Keys", from: 0 }
  - { symbol: [maps.Copy], from: 1, to: 0, as: same }
  - { symbol: "slices.{Concat,Insert}", from: arguments, as: same }
  - { symbol: "cmp.Or", from: arguments, as: same }
  - { symbol: sync.Map.Range, from: receiver, to: callback }
containers:
  - { symbol: "sync.Map.{Load,LoadAndDelete}", does: get }
  - { symbol: "sync.Map.{Store,LoadOrStore}", does: put }
  - { symbol: "*.Get", does: get }
  - { symbol: "*.Set", does: put }
sanitisers:
  - symbol:
      - "strconv.{Atoi,Itoa,{Parse,Format}{Int,Uint,Float,Bool}}"
      - "encoding/hex.EncodeToString"
      - "crypto/{md5,sha1,sha256,sha512}.{Sum,Sum224,Sum256,Sum384,Sum512}"
      - "time.{Now,Parse,ParseInLocation,ParseDuration,Unix,Since}"
      - "context.{Background,TODO,WithValue,WithCancel,WithTimeout,WithDeadline,WithoutCancel}"
      - "*.{Sum,Sum32,Sum64,Len,Size,Unix,UnixNano,UnixMilli,Int,Int64,Uint64,Float64,Bool,Hex}"
    classes: all
  - {
      symbol: encoding/base64.Encoding.EncodeToString,
      when: { receiver: URL },
      classes: [sql, xss, command, path, code, redirect, ssrf],
    }
  - { symbol: encoding/base64.Encoding.EncodeToString, classes: [sql, xss, command, code, redirect, ssrf] }
  # These write < and > as \u003c and \u003e, or as entities.
  - { symbol: "encoding/{json,xml}.Marshal{,Indent}", classes: xss }
  - { symbol: [html.EscapeString, "{html,text}/template.HTMLEscape{String,r}"], classes: xss, html: true }
  - { symbol: "{html,text}/template.{JSEscape{String,r},URLQueryEscaper}", classes: xss }
replacers:
  - { symbol: "{strings,bytes}.ReplaceAll", subject: 0, pattern: 1, replacement: 2 }
  - { symbol: "{strings,bytes}.Replace", when: { 3: ^-1$ }, subject: 0, pattern: 1, replacement: 2 }
  - { symbol: "{strings,bytes}.Replace", unless: { 3: ^-1$ }, subject: 0, pattern: 1, replacement: 2, once: true }
  - { symbol: strings.Replacer.Replace, subject: 0, pattern: receiver, replacement: receiver }
  - { symbol: "{strings,bytes}.Map", subject: 1, pattern: 0, replacement: 0 }
  - {
      symbol: "regexp.Regexp.ReplaceAll{,Literal}{,String}{,Func}",
      subject: 0,
      pattern: receiver,
      replacement: 1,
      regex: true,
    }
guards:
  - {
      symbol: ["{strings,bytes}.Contains{,Rune}", "{slices,golang.org/x/exp/slices}.Contains"],
      test: contains,
      subject: 0,
      other: 1,
    }
  - { symbol: "{strings,bytes}.ContainsAny", test: containsAny, subject: 0, other: 1 }
  - { symbol: ["{strings,bytes}.{,Last}Index{,Byte,Rune}", slices.Index], test: index, subject: 0, other: 1 }
  - { symbol: ["{strings,bytes}.EqualFold", bytes.Equal], test: equals, subject: 0, other: 1 }
  - { symbol: "{strings,bytes}.HasPrefix", test: prefix, subject: 0, other: 1 }
  - { symbol: "{strings,bytes}.CutPrefix", test: prefix, subject: 0, other: 1, result: 2 }
  - { symbol: "regexp.Regexp.Match{,String}", test: finds, subject: 0, other: receiver }
  - { symbol: "regexp.Match{,String}", test: finds, subject: 1, other: 0 }
  - { symbol: "unicode.Is{Letter,Digit,Number,Upper,Lower}", test: plain, subject: 0 }
  - {
      symbol: ["strconv.{Atoi,Parse{Int,Uint,Float,Bool}}", encoding/hex.DecodeString],
      test: plain,
      subject: 0,
      not: true,
      result: 2,
    }
  - { symbol: "{strings,bytes}.HasSuffix", test: suffix, subject: 0, other: 1 }
  - { symbol: ["{strings,bytes}.Count", "errors.{Is,As}", "unicode/utf8.Valid{,String}"], test: nothing }
  - { symbol: [os.Exit, runtime.Goexit, "log.{Fatal,Panic}{,f,ln}"], test: never, throws: true }
  # An error that is made here is never nil.
  - { symbol: [errors.New, fmt.Errorf, "*.{Errorf,Wrapf,Newf,NewHTTPError,NewError}"], test: never, not: true }
# Text, collections, numbers, time, hashes and logs.
harmless:
  - "{builtin,bufio,bytes,cmp,container,context,crypto,encoding,errors,flag,fmt,hash,log,maps,math,mime,reflect,regexp,runtime,slices,sort,strconv,strings}"
  - "{structtag,sync,testing,time,unicode,golang.org/x/crypto,golang.org/x/sync,golang.org/x/text,go.uber.org/zap,go.opentelemetry.io,k8s.io/klog}"
  - "github.com/{google/uuid,pkg/errors,prometheus,rs/zerolog,sirupsen/logrus,spf13/cobra,spf13/pflag,stretchr/testify}"

examples:
  - class: sql
    flawed: |
      var query strings.Builder
      query.WriteString("select * from t order by ")
      query.WriteString(strings.ToLower(r.FormValue("by")))
      db.Query(query.String())
    safe: |
      by := r.FormValue("by")
      if regexp.MustCompile(`^[a-z_]+$`).MatchString(by) {
        db.Query("select * from t order by " + by)
      }
  - class: sql
    flawed: |
      db.Query(fmt.Sprintf("select * from t limit %d offset %v", 10, r.FormValue("from")))
    safe: |
      from := r.FormValue("from")
      if _, err := strconv.Atoi(from); err == nil {
        db.Query(fmt.Sprintf("select * from t limit %d offset %v", 10, from))
      }
  - class: deserialization
    review: true
    flawed: |
      import "encoding/gob"
      gob.NewDecoder(r.Body).Decode(&state)
    safe: |
      import "encoding/json"
      json.NewDecoder(r.Body).Decode(&state)
