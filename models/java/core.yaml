version: 1
language: java
library: The language, and the JDK's text, collections, streams and paths
types:
  java.io.File: ["java.io.File.get{Parent,Canonical,Absolute}File()", java.nio.file.Path.toFile()]
  java.nio.file.Path:
    - "java.nio.file.Path.{of,resolve,resolveSibling,normalize,toAbsolutePath,toRealPath,getParent,relativize,subpath}()"
    - "{java.nio.file.Paths.get,java.io.File.toPath,java.nio.file.FileSystem.getPath}()"
    - "*.toPath()"
  java.util.regex.Pattern: [java.util.regex.Pattern.compile()]
  java.util.regex.Matcher: [java.util.regex.Pattern.matcher()]
  java.lang.StringBuilder: [java.lang.StringBuffer, java.io.StringWriter, java.util.StringJoiner]
  java.util.List: ["java.util.{ArrayList,LinkedList,Vector,HashSet,LinkedHashSet,TreeSet,ArrayDeque,Stack}"]
  java.net.URI:
    [
      java.net.URI.create(),
      "java.net.URI.{resolve,normalize}()",
      "*.{toURI,toUri}()",
      java.io.File.toURI(),
      java.nio.file.Path.toUri(),
    ]
  java.net.URL: ["*.toURL()"]
sources:
  - { symbol: "java.lang.System.{getenv,getProperty,in}", trust: local }
entryPoints:
  - { named: ^main$, parameters: "String", inputs: [0], trust: local }
propagators:
  # Text
  - {
      symbol: "*.{toString,trim,strip,stripLeading,stripTrailing,toLowerCase,toUpperCase,intern,getBytes,toCharArray,toByteArray,repeat,reverse,toURI,toURL,toUri,toExternalForm,readLine,readAllBytes,nextLine,nextToken,useDelimiter,array}",
      from: receiver,
    }
  - { symbol: "*.{subSequence,group,lines,chars}", from: receiver, as: part }
  - { symbol: "*.split", from: receiver, as: part, separator: 0 }
  - { symbol: "*.substring", from: receiver, as: part, start: 0 }
  - { symbol: "*.{concat,formatted}", as: joined }
  - { symbol: ["java.lang.String.{format,join}", java.text.MessageFormat.format], from: arguments, as: joined }
  - {
      symbol: ["*.{append,insert}", "java.lang.StringBuilder.{append,insert,add,write}"],
      to: [result, receiver],
      as: joined,
    }
  - {
      symbol:
        [
          java.lang.String,
          "java.lang.String.{valueOf,copyValueOf}",
          java.lang.StringBuilder,
          java.util.Objects.toString,
          "java.util.Arrays.{toString,copyOf,copyOfRange}",
          "java.util.{StringTokenizer,Scanner}",
          java.net.URI.create,
          java.util.regex.Pattern.compile,
          java.util.regex.Pattern.matcher,
          java.nio.ByteBuffer.wrap,
          java.text.Normalizer.normalize,
        ],
      from: arguments,
    }
  - { symbol: [java.net.URLDecoder.decode, "java.util.Base64.get{,Url,Mime}Decoder().decode"], from: 0, as: decoded }
  - { symbol: "java.util.Base64.get{,Url,Mime}Encoder().encode{,ToString}", from: 0 }
  - symbol:
      [
        "java.io.{BufferedReader,InputStreamReader,StringReader,BufferedInputStream,ByteArrayInputStream,DataInputStream,PushbackInputStream}",
        "java.util.zip.{GZIPInputStream,InflaterInputStream}",
      ]
    from: 0
  - { symbol: "*.{read,readFully,transferTo}", from: receiver, to: 0 }
  - { symbol: java.io.ByteArrayOutputStream.write, from: 0, to: receiver }
  - { symbol: java.lang.System.arraycopy, from: 0, to: 2 }
  # Paths
  - {
      symbol: [java.io.File, java.nio.file.Paths.get, java.nio.file.Path.of, java.nio.file.FileSystem.getPath],
      from: arguments,
      as: joined,
    }
  - { symbol: ["java.nio.file.Path.{resolve,resolveSibling}", "*.resolve"], as: path }
  - { symbol: "*.{normalize,toRealPath,getCanonicalPath,getCanonicalFile}", from: receiver, as: normalised }
  - { symbol: "*.relativize", from: 0 }
  - {
      symbol: ["*.{toPath,toFile,toAbsolutePath,getAbsolutePath,getAbsoluteFile}", java.io.File.getPath],
      from: receiver,
    }
  - {
      symbol: ["java.io.File.getParent{,File}", java.nio.file.Path.getParent, "*.getParentFile"],
      from: receiver,
      as: folder,
    }
  - { symbol: java.nio.file.Path.subpath, from: receiver, as: part }
  # Collections
  - {
      symbol: "*.{iterator,listIterator,next,nextElement,stream,parallelStream,filter,sorted,distinct,limit,skip,findFirst,findAny,collect,toList,toArray,orElseThrow,peek,poll,getFirst,getLast,clone,block,subList}",
      from: receiver,
      as: same,
    }
  - { symbol: "*.{orElse,orElseGet}", from: [receiver, 0, callback], as: same }
  - { symbol: "*.{keySet,values,entrySet,elements,keys}", from: receiver }
  - {
      symbol: "*.{forEach,map,flatMap,filter,ifPresent,anyMatch,allMatch,noneMatch,thenApply,thenAccept,thenCompose,doOnNext,subscribe}",
      from: receiver,
      to: callback,
      as: same,
    }
  - { symbol: "*.{map,flatMap,thenApply,thenCompose,supplyAsync,fromCallable}", from: callback, as: same }
  - symbol:
      [
        "java.util.Optional.{of,ofNullable}",
        "java.util.Objects.requireNonNull{,Else}",
        "java.util.Collections.{list,singleton,singletonList,unmodifiableList,unmodifiableSet,unmodifiableMap}",
        java.util.Arrays.stream,
        java.util.stream.Stream.of,
        "java.util.{HashMap,LinkedHashMap,TreeMap}",
        "java.util.{List,Set,Map}.copyOf",
      ]
    from: 0
    as: same
  - { symbol: "*.putAll", from: 0, to: receiver, as: same }
  - { symbol: java.util.Collections.addAll, from: rest, to: 0, as: same }
  # URLs. With three arguments or more, a constructor is given the host apart from what follows it.
  - { symbol: "java.net.{URI,URL}", from: arguments, unless: { 2: . } }
  - { symbol: java.net.URL, from: [0, 1], when: { 2: . } }
  - { symbol: java.net.URL, from: [2, 3], as: tail, when: { 2: . } }
  - { symbol: java.net.URI, from: [0, 1], when: { 2: . } }
  - { symbol: java.net.URI, from: 2, when: { 6: . } }
  - { symbol: java.net.URI, from: rest, as: tail, when: { 2: . } }
  - { symbol: "java.net.{URI,URL}.{getHost,getAuthority}", from: receiver, as: host }
  - { symbol: "java.net.{URI,URL}.{getPath,getRawPath}", from: receiver, as: rooted }
  - { symbol: java.net.URI.resolve, as: [path, url] }
  - { symbol: [java.io.File.toURI, java.nio.file.Path.toUri], from: receiver, as: tail }
  - { symbol: "java.util.regex.Matcher.{appendReplacement,appendTail}", from: receiver, to: 0, as: edited }
  - { symbol: "*.computeIfAbsent", from: 0, to: callback, as: same }
  - { symbol: "*.computeIfAbsent", from: [receiver, callback], as: same }
  - { symbol: "*.{thenApplyAsync,thenAcceptAsync,thenComposeAsync}", from: receiver, to: callback, as: same }
  - { symbol: "*.{thenApplyAsync,thenComposeAsync}", from: callback, as: same }
  - { symbol: "*.join", from: receiver, as: same, unless: { 0: . } }
  - symbol:
      - "reactor.core.publisher.{Mono,Flux}.{just,justOrEmpty,fromIterable}"
      - java.util.concurrent.CompletableFuture.completedFuture
      - java.util.concurrent.atomic.AtomicReference
    from: 0
    as: same
  - { symbol: "java.{lang.ThreadLocal,util.concurrent.atomic.AtomicReference}.set", from: 0, to: receiver, as: same }
  - { symbol: java.util.Properties.load, from: 0, to: receiver }

containers:
  - { symbol: [java.util.List, java.util.Arrays.asList, "java.util.{List,Set}.of"], does: list }
  - { symbol: "*.{get,getOrDefault,getProperty,elementAt}", does: get }
  - { symbol: "*.{put,putIfAbsent,set,setProperty}", does: put }
  - { symbol: "*.{add,addAll,addFirst,addLast,push,offer,addElement}", does: add }
  - { symbol: "*.{remove,pop}", does: remove }
sanitisers:
  - symbol:
      - "java.lang.{Integer,Long,Short,Double,Float,Boolean}.{valueOf,parseInt,parseLong,parseShort,parseDouble,parseFloat,parseBoolean,toString,toHexString}"
      - "java.util.UUID.{fromString,randomUUID,nameUUIDFromBytes}"
      - "java.math.{BigDecimal,BigInteger}"
      - "java.time.{LocalDate,LocalDateTime,Instant}.parse"
      - "java.lang.System.{currentTimeMillis,nanoTime}"
      - "*.{length,size,hashCode,digest,getClass,ordinal,compareTo,intValue,longValue,lastModified,getTime}"
    classes: all
  - { symbol: java.net.URLEncoder.encode, classes: [xss, path] }
  - { symbol: [java.io.File.getName, java.nio.file.Path.getFileName], classes: path }
replacers:
  - { symbol: "*.replace" }
  - { symbol: "*.replaceAll", regex: true }
  - { symbol: "*.replaceFirst", regex: true, once: true }
  - {
      symbol: java.util.regex.Matcher.replaceAll,
      subject: receiver/0,
      pattern: receiver/receiver,
      replacement: 0,
      regex: true,
    }
guards:
  - { symbol: "*.{contains,containsKey}", test: contains }
  - { symbol: "*.indexOf", test: index }
  - { symbol: "*.lastIndexOf", test: index, last: true }
  - { symbol: "*.{equals,equalsIgnoreCase,contentEquals}", test: equals }
  - { symbol: java.util.Objects.equals, test: equals, subject: 0, other: 1 }
  - { symbol: "*.startsWith", test: prefix }
  - { symbol: java.nio.file.Path.startsWith, test: inside }
  - { symbol: "*.isAbsolute", test: absolute }
  - { symbol: "*.matches", test: matches }
  - { symbol: java.util.regex.Pattern.matches, test: matches, subject: 1, other: 0 }
  - { symbol: java.util.regex.Matcher.matches, test: matches, subject: receiver/0, other: receiver/receiver }
  - { symbol: java.util.regex.Matcher.find, test: finds, subject: receiver/0, other: receiver/receiver }
  - { symbol: "*.{isEmpty,isBlank}", test: plain }
  - { symbol: "java.lang.Character.is{Letter,Digit,LetterOrDigit,Alphabetic}", test: plain, subject: 0 }
  - {
      symbol: ["java.lang.{Integer.parseInt,Long.parseLong}", java.util.UUID.fromString],
      test: plain,
      subject: 0,
      throws: true,
    }
  - { symbol: java.lang.System.exit, test: never, throws: true }
  - { symbol: "*.endsWith", test: suffix }
  - { symbol: "java.util.Objects.{isNull,nonNull}", test: nothing }
# Text, collections, numbers, time, hashes and logs.
harmless:
  - exceptions
  - "java.{lang,math,text,time,security,nio.charset}"
  - "java.util.{Calendar,Date,Locale,TimeZone,concurrent,function,logging,regex,stream}"
  - "javax.{annotation,crypto,inject,validation}"
  - "jakarta.{annotation,inject,validation}"
  - "{Override,Deprecated,SuppressWarnings,SafeVarargs,FunctionalInterface,Object,String,StringBuilder,StringBuffer,Character,Enum,Math,System,Thread,Throwable}"
  - "{lombok,org.slf4j,org.apache.log4j,org.apache.logging,org.apache.commons.logging,org.joda.time,org.jetbrains.annotations,org.junit,io.swagger,com.google.inject}"

examples:
  - class: path
    flawed: |
      File file = new File("/srv", request.getParameter("name"));
      if (file.getPath().startsWith("/srv/")) new FileInputStream(file);
    safe: |
      File file = new File("/srv", request.getParameter("name"));
      if (file.getCanonicalPath().startsWith("/srv" + File.separator)) new FileInputStream(file);
  - class: sql
    flawed: |
      StringBuilder sql = new StringBuilder("select * from t where a = '");
      sql.append(request.getParameter("a")).append("'");
      statement.executeQuery(sql.toString());
    safe: |
      String a = request.getParameter("a");
      if (Pattern.compile("[a-z]+").matcher(a).matches()) statement.executeQuery("select * from t where a = '" + a + "'");
