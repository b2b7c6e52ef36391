version: 1
language: go
library: Bindings of libxml2. encoding/xml never resolves external entities
types:
  github.com/lestrrat-go/libxml2/parser.Parser: [github.com/lestrrat-go/libxml2/parser.New()]
sinks:
  - { symbol: "github.com/lestrrat-go/libxml2.Parse{,String,Reader}", class: xxe, when: { rest: NoEnt|DTDLoad } }
  - {
      symbol: "github.com/lestrrat-go/libxml2/parser.Parser.Parse{,String,Reader}",
      class: xxe,
      when: { receiver: NoEnt|DTDLoad },
    }
  - {
      symbol: "github.com/{moovweb,jbowtie}/gokogiri/xml.Parse",
      class: xxe,
      when: { 3: NOENT|DTDLOAD|StrictParseOption },
    }
examples:
  - class: xxe
    flawed: |
      import "github.com/lestrrat-go/libxml2/parser"
      parser.New(parser.XMLParseNoBlanks | parser.XMLParseNoEnt).ParseReader(r.Body)
    safe: |
      import "github.com/lestrrat-go/libxml2/parser"
      parser.New(parser.XMLParseNoNet).ParseReader(r.Body)
