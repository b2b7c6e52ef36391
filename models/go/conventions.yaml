version: 1
language: go
library: The usual names of packages, for a function that has been cut from its imports
names:
  encoding/gob: [gob]
  net/http/httputil: [httputil]
  github.com/alessio/shellescape: [shellescape]
  github.com/dop251/goja: [goja]
  github.com/google/uuid: [uuid]
  github.com/lestrrat-go/libxml2: [libxml2]
  github.com/lib/pq: [pq]
  github.com/microcosm-cc/bluemonday: [bluemonday]
  github.com/robertkrimen/otto: [otto]
  github.com/yuin/gopher-lua: [lua]
examples:
  - class: code
    flawed: otto.New().Run(r.FormValue("rule"))
    safe: otto.New().Set("rule", r.FormValue("rule"))
