version: 1
language: java
library: Guava

types:
  com.google.common.base.Joiner: ["com.google.common.base.Joiner.{on,skipNulls,useForNull,withKeyValueSeparator}()"]
  com.google.common.base.Splitter:
    - "com.google.common.base.Splitter.{on,onPattern,trimResults,omitEmptyStrings,limit,withKeyValueSeparator}()"
  com.google.common.escape.Escaper:
    - com.google.common.html.HtmlEscapers.htmlEscaper()
    - "com.google.common.xml.XmlEscapers.{xmlContentEscaper,xmlAttributeEscaper}()"
  com.google.common.io.BaseEncoding:
    - "com.google.common.io.BaseEncoding.{base64,base64Url,base32,base16,omitPadding}()"
  com.google.common.hash.HashFunction:
    - "com.google.common.hash.Hashing.{md5,sha1,sha256,sha512,murmur3_128,hmacSha256}()"

sources:
  - symbol:
      - "com.google.common.io.Files.{toByteArray,toString,readLines,readFirstLine,newReader,asByteSource,asCharSource}"
    trust: stored

sinks:
  - symbol:
      - "com.google.common.io.Files.{toByteArray,toString,readLines,readFirstLine,newReader,newWriter,asByteSource}"
      - "com.google.common.io.Files.{asCharSource,asByteSink,asCharSink,touch,createParentDirs,map}"
      - "com.google.common.io.MoreFiles.{asByteSource,asCharSource,asByteSink,asCharSink,deleteRecursively}"
      - "com.google.common.io.MoreFiles.{deleteDirectoryContents,createParentDirectories,listFiles,touch}"
    class: path
  - symbol: "com.google.common.io.Files.{copy,move,write,append}"
    class: path
    at: 1
    when: { imports: 'com\.google\.common' }
  - { symbol: "com.google.common.io.Files.{copy,move}", class: path, when: { imports: 'com\.google\.common' } }
  - { symbol: com.google.common.io.Resources.getResource, class: path, at: last }

propagators:
  - symbol:
      - com.google.common.base.Preconditions.checkNotNull
      - com.google.common.base.Verify.verifyNotNull
      - "com.google.common.collect.Iterables.{getOnlyElement,getFirst,getLast,get,filter,toArray}"
      - "com.google.common.collect.{ImmutableList,ImmutableSet,ImmutableMap}.copyOf"
      - "com.google.common.collect.Maps.{newHashMap,newLinkedHashMap}"
      - "com.google.common.collect.Lists.{reverse,partition}"
    from: 0
    as: same
  - symbol:
      - com.google.common.base.MoreObjects.firstNonNull
      - com.google.common.collect.Iterables.concat
      - com.google.common.collect.ImmutableMap.of
      - "com.google.common.collect.Lists.{newArrayList,newLinkedList}"
      - "com.google.common.collect.Sets.{newHashSet,newLinkedHashSet,union}"
    from: arguments
    as: same
  - symbol:
      - "com.google.common.base.Strings.{nullToEmpty,emptyToNull,padStart,padEnd,repeat}"
      - "com.google.common.base.Ascii.{toLowerCase,toUpperCase}"
      - "com.google.common.io.{ByteStreams.toByteArray,CharStreams.toString,CharStreams.readLines}"
      - com.google.common.io.BaseEncoding.encode
    from: 0
  - { symbol: "com.google.common.base.CaseFormat.{LOWER_CAMEL,UPPER_CAMEL,LOWER_UNDERSCORE}.to", from: 1 }
  - { symbol: com.google.common.base.Joiner.join, from: arguments }
  - { symbol: "com.google.common.base.Splitter.{split,splitToList,splitToStream}", from: 0, as: part }
  - { symbol: "com.google.common.io.{ByteStreams,CharStreams}.copy", from: 0, to: 1 }
  - { symbol: com.google.common.io.BaseEncoding.decode, from: 0, as: decoded }
  - { symbol: "com.google.common.io.{ByteSource,CharSource}.{read,readLines,openStream}", from: receiver }
  - { symbol: com.google.common.io.Files.simplifyPath, from: 0, as: normalised }

containers:
  - { symbol: "com.google.common.collect.{ImmutableList,ImmutableSet}.of", does: list }

sanitisers:
  - symbol:
      - com.google.common.html.HtmlEscapers.htmlEscaper().escape
      - "com.google.common.xml.XmlEscapers.{xmlContentEscaper,xmlAttributeEscaper}().escape"
    classes: xss
    html: true
  - symbol:
      - com.google.common.escape.Escaper.escape
    classes: [xss]
  - symbol: "com.google.common.net.UrlEscapers.{urlFormParameterEscaper,urlPathSegmentEscaper}().escape"
    classes: [xss, path]
  - { symbol: "com.google.common.io.Files.{getFileExtension,getNameWithoutExtension}", classes: [path] }
  - symbol:
      - "com.google.common.primitives.{Ints,Longs,Doubles}.tryParse"
      - "com.google.common.hash.HashFunction.{hashString,hashBytes,hashUnencodedChars}"
      - com.google.common.net.InetAddresses.forString
    classes: all

guards:
  - symbol: ["com.google.common.base.Preconditions.{checkArgument,checkState}", com.google.common.base.Verify.verify]
    test: holds
    subject: 0
    throws: true
  - { symbol: com.google.common.base.Strings.isNullOrEmpty, test: nothing, subject: 0 }
  - { symbol: com.google.common.base.Objects.equal, test: equals, subject: 0, other: 1 }
  - symbol: [com.google.common.net.InetAddresses.isInetAddress, com.google.common.net.InternetDomainName.isValid]
    test: plain
    subject: 0

examples:
  - class: path
    flawed: |
      import com.google.common.base.*;
      import com.google.common.io.Files;
      import java.io.File;
      class A {
        void run(HttpServletRequest request) throws Exception {
          String name = Strings.nullToEmpty(request.getParameter("f"));
          Files.toByteArray(new File("/srv", name));
        }
      }
    safe: |
      import com.google.common.base.*;
      import com.google.common.io.Files;
      import java.io.File;
      class A {
        void run(HttpServletRequest request) throws Exception {
          String name = Strings.nullToEmpty(request.getParameter("f"));
          Preconditions.checkArgument(name.matches("[a-z]+"));
          Files.toByteArray(new File("/srv", name));
        }
      }
