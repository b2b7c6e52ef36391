version: 1
language: java
library: Hutool

types:
  cn.hutool.core.util.StrUtil: [cn.hutool.core.text.CharSequenceUtil]
  java.io.File: ["cn.hutool.core.io.FileUtil.{file,newFile,touch,mkdir}()"]
  cn.hutool.json.JSONObject:
    - "cn.hutool.json.JSONUtil.{parseObj,parseArray}()"
    - cn.hutool.json.JSONArray
    - "cn.hutool.json.JSONObject.{getJSONObject,getJSONArray}()"
  cn.hutool.db.Db: ["cn.hutool.db.{Db,DbUtil}.use()"]

sources:
  - symbol:
      - "cn.hutool.extra.servlet.{ServletUtil,JakartaServletUtil}.{getParams,getParamMap,getBody,getBodyBytes}"
      - "cn.hutool.extra.servlet.{ServletUtil,JakartaServletUtil}.{getHeader,getHeaderIgnoreCase,getHeaderMap}"
      - "cn.hutool.extra.servlet.{ServletUtil,JakartaServletUtil}.{getCookie,getClientIP,toBean}"
    trust: remote
  - symbol:
      - "cn.hutool.core.io.FileUtil.{readBytes,readString,readUtf8String,readLines,readUtf8Lines,getInputStream}"
      - "cn.hutool.core.io.FileUtil.{getReader,getUtf8Reader,ls,loopFiles,listFileNames}"
      - "cn.hutool.http.HttpUtil.{get,post}"
    trust: stored

sinks:
  - symbol:
      - "cn.hutool.core.io.FileUtil.{readBytes,readString,readUtf8String,readLines,readUtf8Lines,getInputStream}"
      - "cn.hutool.core.io.FileUtil.{getOutputStream,getReader,getUtf8Reader,getWriter,getPrintWriter,touch,mkdir}"
      - "cn.hutool.core.io.FileUtil.{mkParentDirs,del,clean,ls,loopFiles,listFileNames,writeToStream}"
      - "cn.hutool.core.io.file.{FileReader,FileWriter}"
      - "cn.hutool.core.io.resource.ResourceUtil.{getStream,readBytes,readUtf8Str}"
    class: path
  - symbol:
      - "cn.hutool.core.io.FileUtil.{writeBytes,writeString,writeUtf8String,writeLines,writeUtf8Lines,appendString}"
      - "cn.hutool.core.io.FileUtil.{appendUtf8String,writeFromStream}"
      - cn.hutool.http.HttpUtil.downloadFile
    class: path
    at: 1
  - symbol: ["cn.hutool.core.io.FileUtil.{copy,copyFile,copyContent,move,rename}", cn.hutool.core.util.ZipUtil.zip]
    class: path
    at: [0, 1]
  - { symbol: cn.hutool.core.util.ZipUtil.unzip, class: path, at: 1 }
  - { symbol: "cn.hutool.core.io.FileUtil.{exist,isFile,isDirectory}", class: path, review: true }
  - symbol: "cn.hutool.core.util.RuntimeUtil.{exec,execForStr,execForLines}"
    class: command
    at: arguments
    argv: true
  - symbol:
      - "cn.hutool.core.util.{ObjectUtil,SerializeUtil}.deserialize"
      - cn.hutool.core.util.ObjectUtil.unserialize
      - cn.hutool.core.io.IoUtil.readObj
      - cn.hutool.core.util.XmlUtil.readObjectFromXml
    class: deserialization
    unless: { 1: "." }
  - { symbol: "cn.hutool.db.Db.{query,queryOne,queryString,queryNumber,execute,executeBatch}", class: sql }
  - { symbol: "cn.hutool.extra.servlet.{ServletUtil,JakartaServletUtil}.write", class: xss, at: 1, when: { 2: "html" } }
  - symbol:
      - "cn.hutool.http.HttpUtil.{get,post,createGet,createPost,download,downloadFile,downloadBytes,downloadString}"
      - "cn.hutool.http.HttpRequest.{get,post,put,patch,delete,head,of}"
    class: ssrf

propagators:
  - { symbol: "cn.hutool.core.io.FileUtil.{file,newFile}", from: 0, unless: { 1: "." } }
  - symbol:
      - "cn.hutool.core.io.FileUtil.{getAbsolutePath,getParent}"
      - "cn.hutool.core.io.IoUtil.{read,readUtf8,readBytes,toStream,getReader,getUtf8Reader}"
      - "cn.hutool.core.util.StrUtil.{trim,trimToEmpty,nullToEmpty,emptyToNull,str,utf8Str,bytes,utf8Bytes}"
      - "cn.hutool.core.util.StrUtil.{toUnderlineCase,toCamelCase,upperFirst,lowerFirst,cleanBlank}"
      - "cn.hutool.core.convert.Convert.{toStr,toStrArray}"
      - "cn.hutool.json.JSONUtil.{parse,parseObj,parseArray,toBean,toList,toJsonStr}"
      - "cn.hutool.core.bean.BeanUtil.{toBean,beanToMap,copyProperties,copyToList}"
      - cn.hutool.core.collection.CollUtil.join
    from: 0
  - { symbol: "cn.hutool.core.io.FileUtil.{normalize,getCanonicalPath}", from: 0, as: normalised }
  - symbol:
      - "cn.hutool.core.util.StrUtil.{sub,subBefore,subAfter,subBetween,subPre,subSuf,split,splitTrim,splitToArray}"
      - "cn.hutool.core.util.StrUtil.{removePrefix,removeSuffix,strip}"
    from: 0
    as: part
  - { symbol: "cn.hutool.core.util.StrUtil.{format,concat,addPrefixIfNot,addSuffixIfNot}", from: arguments, as: joined }
  - symbol:
      - "cn.hutool.core.util.StrUtil.{join,blankToDefault,emptyToDefault,nullToDefault}"
      - cn.hutool.core.util.ObjectUtil.defaultIfNull
    from: arguments
  - symbol:
      - cn.hutool.core.util.URLUtil.decode
      - cn.hutool.core.net.URLDecoder.decode
      - "cn.hutool.core.codec.Base64.{decode,decodeStr}"
      - "cn.hutool.core.util.HexUtil.{decodeHex,decodeHexStr}"
      - cn.hutool.http.HtmlUtil.unescape
    from: 0
    as: decoded
  - { symbol: [cn.hutool.core.io.IoUtil.copy, cn.hutool.core.bean.BeanUtil.copyProperties], from: 0, to: 1, as: same }

containers:
  - { symbol: "cn.hutool.json.JSONObject.{get,getStr,getJSONObject,getJSONArray}", does: get }

sanitisers:
  # With a parent, it throws for a result outside it.
  - { symbol: cn.hutool.core.io.FileUtil.file, classes: [path], when: { 1: "." } }
  - symbol:
      - "cn.hutool.core.io.FileUtil.{getName,mainName,extName,getSuffix,cleanInvalid}"
      - "cn.hutool.core.io.file.FileNameUtil.{getName,mainName,extName,getSuffix,cleanInvalid}"
    classes: [path]
  - symbol: ["cn.hutool.http.HtmlUtil.{escape,filter}", "cn.hutool.core.util.EscapeUtil.{escapeHtml4,escapeXml}"]
    classes: [xss]
    html: true
  - symbol:
      - "cn.hutool.core.convert.Convert.{toInt,toLong,toDouble,toBool,toBigDecimal,toDate,toIntArray,toLongArray}"
      - "cn.hutool.core.util.NumberUtil.{parseInt,parseLong}"
      - "cn.hutool.crypto.SecureUtil.{md5,sha1,sha256}"
      - "cn.hutool.crypto.digest.DigestUtil.{md5Hex,sha1Hex,sha256Hex}"
      - "cn.hutool.json.JSONObject.{getInt,getLong,getBool}"
    classes: all

replacers:
  - { symbol: "cn.hutool.core.util.StrUtil.{replace,removeAll}", subject: 0, pattern: 1, replacement: 2 }

guards:
  - symbol:
      - "cn.hutool.core.util.StrUtil.{isBlank,isNotBlank,isEmpty,isNotEmpty,hasBlank,hasEmpty,endWith}"
      - "cn.hutool.core.util.ObjectUtil.{isNull,isNotNull,isEmpty,isNotEmpty}"
      - "cn.hutool.core.collection.{CollUtil,CollectionUtil}.{isEmpty,isNotEmpty}"
    test: nothing
    subject: 0
  - { symbol: cn.hutool.core.util.StrUtil.contains, test: contains, subject: 0, other: 1 }
  - { symbol: "cn.hutool.core.util.StrUtil.{equals,equalsIgnoreCase}", test: equals, subject: 0, other: 1 }
  - { symbol: cn.hutool.core.util.StrUtil.startWith, test: prefix, subject: 0, other: 1 }
  - symbol: [cn.hutool.core.util.StrUtil.isNumeric, "cn.hutool.core.util.NumberUtil.{isNumber,isInteger,isLong}"]
    test: plain
    subject: 0
  - { symbol: cn.hutool.core.util.ReUtil.isMatch, test: matches, subject: 1, other: 0 }
  - { symbol: cn.hutool.core.io.FileUtil.isSub, test: inside, subject: 1, other: 0 }
  - { symbol: cn.hutool.core.io.FileUtil.checkSlip, test: inside, subject: 1, other: 0, throws: true }
  - { symbol: "cn.hutool.core.lang.Assert.{isTrue,state}", test: holds, subject: 0, throws: true }
  - { symbol: cn.hutool.core.lang.Assert.isFalse, test: holds, subject: 0, not: true, throws: true }

examples:
  - class: path
    flawed: |
      import cn.hutool.core.io.FileUtil;
      class A {
        void run(HttpServletRequest request) throws Exception {
          FileUtil.del(FileUtil.file("/srv/" + request.getParameter("f")));
        }
      }
    safe: |
      import cn.hutool.core.io.FileUtil;
      class A {
        void run(HttpServletRequest request) throws Exception {
          FileUtil.del(FileUtil.file("/srv", request.getParameter("f")));
        }
      }
  - class: command
    flawed: |
      import cn.hutool.core.util.RuntimeUtil;
      class A {
        void run(HttpServletRequest request) throws Exception {
          RuntimeUtil.execForStr("sh", "-c", "ping " + request.getParameter("host"));
        }
      }
    safe: |
      import cn.hutool.core.util.RuntimeUtil;
      class A {
        void run(HttpServletRequest request) throws Exception {
          RuntimeUtil.execForStr("ping", "--", request.getParameter("host"));
        }
      }
  - class: deserialization
    flawed: |
      import cn.hutool.core.io.IoUtil;
      class A {
        void run(HttpServletRequest request) throws Exception {
          IoUtil.readObj(request.getInputStream());
        }
      }
    safe: |
      import cn.hutool.core.io.IoUtil;
      class A {
        void run(HttpServletRequest request) throws Exception {
          IoUtil.readBytes(request.getInputStream());
        }
      }
  - class: sql
    flawed: |
      import cn.hutool.db.Db;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Db.use().query("SELECT * FROM t WHERE a = " + request.getParameter("a"));
        }
      }
    safe: |
      import cn.hutool.db.Db;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Db.use().query("SELECT * FROM t WHERE a = ?", request.getParameter("a"));
        }
      }
  - class: xss
    flawed: |
      import cn.hutool.extra.servlet.ServletUtil;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          ServletUtil.write(response, request.getParameter("q"), "text/html");
        }
      }
    safe: |
      import cn.hutool.extra.servlet.ServletUtil;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          ServletUtil.write(response, request.getParameter("q"), "text/plain");
        }
      }
  - class: ssrf
    flawed: |
      import cn.hutool.http.HttpUtil;
      class A {
        void run(HttpServletRequest request) throws Exception {
          HttpUtil.get(request.getParameter("url"));
        }
      }
    safe: |
      import cn.hutool.http.HttpUtil;
      class A {
        void run(HttpServletRequest request) throws Exception {
          HttpUtil.post("https://example.com", request.getParameter("url"));
        }
      }
