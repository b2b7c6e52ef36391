version: 1
language: javascript
library: async
types:
  async: [neo-async]
propagators:
  - symbol:
      - "async.{each,forEach,eachOf,forEachOf,map,mapValues,filter,reject,detect,some,every,concat}{,Series,Limit}"
      - "{bluebird,Promise}.{map,mapSeries,each}"
      - p-map
    from: 0
    to: callback
    as: same
  - { symbol: ["{bluebird,Promise}.{map,mapSeries}", p-map], from: callback, as: same }
examples:
  - class: command
    flawed: |
      const async = require("async");
      app.post("/", (req, res) => async.eachSeries(req.body.names, (name, done) => exec("ls " + name, done)));
    safe: |
      const async = require("async");
      app.post("/", (req, res) => async.eachSeries(["a", "b"], (name, done) => exec("ls " + name, done)));
