version: 1
language: javascript
library: lodash and underscore
types:
  lodash: [_, lodash-es, underscore]
names:
  lodash: [_]
sinks:
  - { symbol: [lodash.template, lodash/template], class: code, formerly: deserialization }
propagators:
  - symbol:
      - "lodash{.,/}{clone,cloneDeep,pick,pickBy,omit,omitBy,values,toArray,castArray,compact,uniq,uniqBy,flatten}"
      - "lodash{.,/}{flattenDeep,first,head,last,nth,take,drop,slice,reverse,sortBy,orderBy,without,difference}"
      - "lodash{.,/}{filter,reject,find,findLast,findWhere,where,keyBy,groupBy,chunk,debounce,throttle,once,memoize}"
    from: 0
    as: same
  - symbol:
      - "lodash{.,/}{trim,trimStart,trimEnd,toLower,toUpper,toString,capitalize,upperFirst,lowerFirst,truncate,deburr}"
      - "lodash{.,/}{split,join,pad,padStart,padEnd,repeat,keys,toPairs,entries,pluck,escapeRegExp}"
    from: 0
  - { symbol: "lodash{.,/}{get,result,defaultTo}", from: [0, 2] }
  - { symbol: "lodash{.,/}set", from: 2, to: 0 }
  - { symbol: "lodash{.,/}{concat,union,zip,zipObject}", from: arguments, as: same }
  - symbol: ["lodash{.,/}{assign,assignIn,extend,merge,mergeWith,defaults,defaultsDeep}", extend, object-assign]
    from: arguments
    to: [result, 0]
    as: same
  - { symbol: [deepmerge, xtend, defu.defu], from: arguments, as: same }
  - symbol: "lodash{.,/}{each,forEach,forOwn,forIn,map,flatMap,mapValues,filter,find,some,every,reduce}"
    from: 0
    to: callback
    as: same
  - { symbol: "lodash{.,/}{map,flatMap,mapValues,reduce}", from: callback, as: same }
  - { symbol: "lodash{.,/}unescape", from: 0, as: decoded }
sanitisers:
  - { symbol: "lodash{.,/}escape", classes: [xss], html: true }
  - symbol: "lodash{.,/}{toNumber,toInteger,toSafeInteger,parseInt,size,clamp,kebabCase,snakeCase,camelCase}"
    classes: all
guards:
  - { symbol: "lodash{.,/}{includes,contains,has}", test: contains, subject: 0, other: 1 }
  - { symbol: "lodash{.,/}startsWith", test: prefix, subject: 0, other: 1 }
  - { symbol: "lodash{.,/}isEqual", test: equals, subject: 0, other: 1 }
  - { symbol: "lodash{.,/}{isNumber,isInteger,isFinite,isSafeInteger,isBoolean}", test: plain, subject: 0 }
  - symbol: "lodash{.,/}{isEmpty,isNil,isNull,isUndefined,isString,isArray,isObject,isPlainObject,isFunction}"
    test: nothing
examples:
  - class: xss
    flawed: |
      const _ = require("lodash");
      res.send("<p>" + _.trim(_.get(req.body, "name")));
    safe: |
      const _ = require("lodash");
      res.send("<p>" + _.escape(_.get(req.body, "name")));
  - class: code
    flawed: require("lodash").template(req.body.text);
    safe: 'require("lodash").template("<%- text %>")({ text: req.body.text });'
