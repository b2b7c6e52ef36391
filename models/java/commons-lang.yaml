version: 1
language: java
library: Commons Lang, Text and Collections

sinks:
  - { symbol: "org.apache.commons.{lang,lang3}.SerializationUtils.deserialize", class: deserialization }

propagators:
  - symbol:
      - "org.apache.commons.{lang,lang3}.StringUtils.{trim,trimToEmpty,trimToNull,strip,stripToEmpty,stripToNull}"
      - "org.apache.commons.{lang,lang3}.StringUtils.{stripStart,stripEnd,stripAccents,chomp,chop,lowerCase,upperCase}"
      - "org.apache.commons.{lang,lang3}.StringUtils.{capitalize,uncapitalize,swapCase,reverse,deleteWhitespace}"
      - "org.apache.commons.{lang,lang3}.StringUtils.{normalizeSpace,leftPad,rightPad,center,repeat,replaceChars}"
      - "org.apache.commons.{lang,lang3}.StringUtils.{replaceEach,toEncodedString,getBytes,wrap,unwrap}"
      - "org.apache.commons.{lang,lang3}.SerializationUtils.{serialize,deserialize}"
      - "org.apache.commons.{lang,lang3.text,text}.WordUtils.{capitalize,capitalizeFully,wrap}"
      - "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.{escapeJava,escapeJson,escapeCsv}"
    from: 0
  - symbol:
      - "org.apache.commons.{lang,lang3}.StringUtils.{substring,substringBefore,substringAfter,substringBeforeLast}"
      - "org.apache.commons.{lang,lang3}.StringUtils.{substringAfterLast,substringBetween,substringsBetween,left,right}"
      - "org.apache.commons.{lang,lang3}.StringUtils.{mid,split,splitByWholeSeparator,splitPreserveAllTokens}"
      - "org.apache.commons.{lang,lang3}.StringUtils.{removeStart,removeEnd,removeStartIgnoreCase,removeEndIgnoreCase}"
      - "org.apache.commons.{lang,lang3}.StringUtils.{abbreviate,truncate}"
    from: 0
    as: part
  - symbol:
      - "org.apache.commons.{lang,lang3}.StringUtils.{join,joinWith,prependIfMissing}"
      - "org.apache.commons.{lang.text.Str,lang3.text.Str,text.String}Substitutor.replace"
  - { symbol: "org.apache.commons.{lang,lang3}.StringUtils.appendIfMissing", from: [0, 1], as: joined }
  - symbol:
      - "org.apache.commons.{lang,lang3}.StringUtils.{defaultString,defaultIfEmpty,defaultIfBlank,firstNonBlank}"
      - "org.apache.commons.{lang,lang3}.StringUtils.firstNonEmpty"
      - "org.apache.commons.{lang,lang3}.ObjectUtils.{defaultIfNull,firstNonNull,toString}"
      - "org.apache.commons.{lang,lang3}.ArrayUtils.{add,addAll,subarray,nullToEmpty}"
      - "org.apache.commons.lang3.tuple.{Pair,ImmutablePair}.of"
    from: arguments
    as: same
  - symbol:
      - "org.apache.commons.{lang,lang3}.Validate.{notNull,notEmpty,notBlank}"
      - "org.apache.commons.{lang,lang3}.SerializationUtils.clone"
    from: 0
    as: same
  - symbol:
      - "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.{unescapeHtml,unescapeHtml3,unescapeHtml4,unescapeXml}"
      - "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.{unescapeJava,unescapeJson,unescapeEcmaScript}"
      - "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.unescapeJavaScript"
    from: 0
    as: decoded
  - symbol:
      - "org.apache.commons.{collections,collections4}.MapUtils.{getString,getObject,getMap}"
      - "org.apache.commons.beanutils.{BeanUtils,PropertyUtils}.getProperty"
    from: 0
  - { symbol: "org.apache.commons.beanutils.BeanUtils.{populate,copyProperties}", from: 1, to: 0, as: same }

sanitisers:
  - symbol: "org.apache.commons.{lang,lang3}.StringUtils.substringAfterLast"
    classes: path
    without: "."
    when: { 1: '^"\."$' }
  - symbol:
      - "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.{escapeHtml,escapeHtml3,escapeHtml4,escapeXml}"
      - "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.{escapeXml10,escapeXml11}"
    classes: xss
    html: true
  - symbol:
      - "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.{escapeEcmaScript,escapeJavaScript}"
    classes: [xss]
  - { symbol: org.apache.commons.lang.StringEscapeUtils.escapeSql, classes: [sql] }
  - { symbol: "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.escapeXSI", classes: [command], quotes: true }
  - symbol:
      - "org.apache.commons.{lang,lang3}.math.NumberUtils.{toInt,toLong,toShort,toDouble,toFloat,createInteger}"
      - "org.apache.commons.{lang,lang3}.math.NumberUtils.{createLong,createNumber,createBigDecimal}"
      - "org.apache.commons.{lang,lang3}.BooleanUtils.{toBoolean,toBooleanObject}"
      - "org.apache.commons.{lang,lang3}.EnumUtils.{getEnum,getEnumIgnoreCase}"
      - "org.apache.commons.{lang,lang3}.time.DateUtils.parseDate"
      - "org.apache.commons.{lang,lang3}.time.DateFormatUtils.format"
      - "org.apache.commons.{lang,lang3}.StringUtils.{length,countMatches,getDigits}"
      - "org.apache.commons.{collections,collections4}.MapUtils.{getInteger,getIntValue,getLong,getLongValue}"
      - "org.apache.commons.{collections,collections4}.MapUtils.getBoolean"
    classes: all

replacers:
  - symbol: "org.apache.commons.{lang,lang3}.StringUtils.{replace,remove,replaceIgnoreCase}"
    subject: 0
    pattern: 1
    replacement: 2
  - symbol: "org.apache.commons.{lang,lang3}.StringUtils.replaceOnce"
    subject: 0
    pattern: 1
    replacement: 2
    once: true
  - symbol:
      - "org.apache.commons.{lang,lang3}.{StringUtils,RegExUtils}.{replaceAll,replacePattern,removeAll,removePattern}"
    subject: 0
    pattern: 1
    replacement: 2
    regex: true

guards:
  - symbol:
      - "org.apache.commons.{lang,lang3}.StringUtils.{isEmpty,isNotEmpty,isBlank,isNotBlank,isAnyBlank,isAnyEmpty}"
      - "org.apache.commons.{lang,lang3}.StringUtils.{isNoneBlank,isNoneEmpty,isAllBlank,endsWith,endsWithIgnoreCase}"
      - "org.apache.commons.{lang,lang3}.StringUtils.endsWithAny"
      - "org.apache.commons.{lang,lang3}.{ArrayUtils,ObjectUtils}.{isEmpty,isNotEmpty}"
      - "org.apache.commons.{collections,collections4}.{CollectionUtils,MapUtils}.{isEmpty,isNotEmpty}"
    test: nothing
    subject: 0
  - symbol:
      - "org.apache.commons.{lang,lang3}.StringUtils.{contains,containsIgnoreCase}"
      - "org.apache.commons.{lang,lang3}.ArrayUtils.contains"
    test: contains
    subject: 0
    other: 1
  - { symbol: "org.apache.commons.{lang,lang3}.StringUtils.{indexOf,lastIndexOf}", test: index, subject: 0, other: 1 }
  - symbol: "org.apache.commons.{lang,lang3}.StringUtils.{equals,equalsIgnoreCase,equalsAny,equalsAnyIgnoreCase}"
    test: equals
    subject: 0
    other: 1
  - symbol: "org.apache.commons.{lang,lang3}.StringUtils.{startsWith,startsWithIgnoreCase}"
    test: prefix
    subject: 0
    other: 1
  - symbol:
      - "org.apache.commons.{lang,lang3}.StringUtils.{isNumeric,isAlpha,isAlphanumeric}"
      - "org.apache.commons.{lang,lang3}.math.NumberUtils.{isDigits,isNumber,isCreatable,isParsable}"
    test: plain
    subject: 0
  - { symbol: "org.apache.commons.{lang,lang3}.EnumUtils.isValidEnum", test: plain, subject: 1 }
  - { symbol: "org.apache.commons.{lang,lang3}.Validate.{isTrue,validState}", test: holds, subject: 0, throws: true }
  - symbol: "org.apache.commons.{lang,lang3}.Validate.matchesPattern"
    test: matches
    subject: 0
    other: 1
    throws: true

examples:
  - class: deserialization
    flawed: |
      import org.apache.commons.lang3.SerializationUtils;
      class A {
        void run(HttpServletRequest request) throws Exception {
          SerializationUtils.deserialize(request.getInputStream());
        }
      }
    safe: |
      import org.apache.commons.lang3.SerializationUtils;
      class A {
        void run(HttpServletRequest request) throws Exception {
          SerializationUtils.serialize(request.getParameter("q"));
        }
      }
  - class: xss
    flawed: |
      import org.apache.commons.lang3.StringUtils;
      import org.apache.commons.text.StringEscapeUtils;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          String q = StringUtils.trimToEmpty(request.getParameter("q"));
          response.getWriter().print(StringEscapeUtils.escapeJava(q));
        }
      }
    safe: |
      import org.apache.commons.lang3.StringUtils;
      import org.apache.commons.text.StringEscapeUtils;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          String q = StringUtils.trimToEmpty(request.getParameter("q"));
          response.getWriter().print(StringEscapeUtils.escapeHtml4(q));
        }
      }
