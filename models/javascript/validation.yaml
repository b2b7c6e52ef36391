version: 1
language: javascript
library: validator, Zod, Joi, Yup and identifiers
propagators:
  # A schema of strings checks their type, and leaves their text as it is.
  - { symbol: "*.{safeParse,safeParseAsync,parseAsync,validateAsync,validateSync}", from: 0 }
  - symbol: ["zod{,.z}.{object,string,array,record}().parse", "{joi,@hapi/joi,yup}.object().validate"]
    from: 0
    as: same
  - { symbol: "validator.{trim,ltrim,rtrim,stripLow,normalizeEmail,toString}", from: 0 }
sanitisers:
  - symbol:
      - "validator.{toInt,toFloat,toBoolean,toDate}"
      - "zod{,.z}.{number,boolean,enum,coerce.number,string().uuid}().parse"
      - "{slug,@sindresorhus/slugify,md5,uuid.v5}"
      - "{bcrypt,bcryptjs,argon2}.{hash,hashSync}"
      - "{moment,dayjs}{,().format,().toISOString,().fromNow}"
    classes: all
  - { symbol: slugify, classes: [xss, path] }
guards:
  - symbol:
      - "validator.is{Int,Float,Numeric,Decimal,Alpha,Alphanumeric,Hexadecimal}"
      - "validator.is{UUID,MongoId,Port,Slug,MACAddress}"
      - "{uuid.validate,semver.valid}"
    test: plain
    subject: 0
  - { symbol: "validator.is{IP,FQDN}", test: address, subject: 0 }
  - { symbol: validator.isIn, test: contains, subject: 1, other: 0 }
  - { symbol: "validator.{isEmpty,isLength,isEmail,isURL,isJSON}", test: nothing }
  - { symbol: [tiny-invariant, invariant], test: holds, subject: 0, throws: true }
examples:
  - class: command
    flawed: |
      const validator = require("validator");
      if (validator.isURL(req.query.host)) exec("ping " + req.query.host);
    safe: |
      const validator = require("validator");
      if (validator.isIP(req.query.host)) exec("ping " + req.query.host);
