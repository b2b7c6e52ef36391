version: 1
language: java
library: Spring's resources and utilities

types:
  org.springframework.core.io.Resource:
    - "org.springframework.core.io.{FileSystemResource,PathResource,UrlResource,FileUrlResource,ClassPathResource}"
    - "org.springframework.core.io.{ByteArrayResource,InputStreamResource,WritableResource}"
    - "org.springframework.core.io.ResourceLoader.{getResource,getResources}()"
    - org.springframework.core.io.Resource.createRelative()
  org.springframework.core.io.ResourceLoader:
    - "org.springframework.core.io.{DefaultResourceLoader,FileSystemResourceLoader}"
    - "org.springframework.core.io.support.{ResourcePatternResolver,PathMatchingResourcePatternResolver}"
    - org.springframework.context.ApplicationContext
  java.io.File: [org.springframework.core.io.Resource.getFile(), org.springframework.util.ResourceUtils.getFile()]

names:
  org.springframework.core.io.ResourceLoader: [resourceLoader]

sinks:
  # A resource is made to be read, often by the framework after a handler has returned it.
  - symbol:
      - "org.springframework.core.io.{FileSystemResource,PathResource,UrlResource,FileUrlResource,ClassPathResource}"
      - org.springframework.core.io.UrlResource.from
      - "org.springframework.core.io.ResourceLoader.{getResource,getResources}"
      - org.springframework.core.io.Resource.createRelative
    class: path
  - symbol: "org.springframework.util.FileSystemUtils.{deleteRecursively,copyRecursively}"
    class: path
    at: arguments
  - { symbol: org.springframework.util.FileCopyUtils.copy, class: path, at: 1 }
  - symbol: "org.springframework.util.FileCopyUtils.{copy,copyToByteArray}"
    class: path
    when:
      0: "^(\\w+\\.)*(File|Paths?)\\b|\\.(resolve\\w*|toPath|toFile|getPath|normalize|to\\w+Path|get\\w*File)\\(|\
        \\b(get|build|create)\\w*Path\\("
    unless: { 0: 'Stream|Reader\b|getBytes|getContent' }
  - { symbol: org.springframework.core.io.support.PropertiesLoaderUtils.loadAllProperties, class: path }
  - symbol:
      - org.springframework.util.SerializationUtils.deserialize
      - "org.springframework.core.serializer.DefaultDeserializer.{deserialize,deserializeFromByteArray}"
      - org.springframework.core.serializer.support.DeserializingConverter.convert
      - org.springframework.security.oauth2.common.util.SerializationUtils.deserialize
    class: deserialization

propagators:
  - symbol:
      - "org.springframework.core.io.{ByteArrayResource,InputStreamResource}"
      - "org.springframework.util.ResourceUtils.{getFile,getURL,toURI}"
      - "org.springframework.util.StreamUtils.{copyToString,copyToByteArray}"
      - "org.springframework.util.FileCopyUtils.{copyToString,copyToByteArray}"
    from: 0
  - symbol:
      - "org.springframework.core.io.Resource.{getInputStream,getContentAsString,getContentAsByteArray}"
      - "org.springframework.util.MultiValueMap.{getFirst,get,toSingleValueMap}"
    from: receiver
  - symbol:
      - "org.springframework.util.{StreamUtils,FileCopyUtils}.copy"
      - org.springframework.beans.BeanUtils.copyProperties
    from: 0
    to: 1
    as: same
  - { symbol: org.springframework.util.StringUtils.cleanPath, from: 0, as: normalised }
  - { symbol: org.springframework.util.StringUtils.applyRelativePath, from: [0, 1], as: joined }
  - symbol:
      - "org.springframework.util.StringUtils.{trimWhitespace,trimAllWhitespace,trimLeadingWhitespace}"
      - "org.springframework.util.StringUtils.{trimTrailingWhitespace,trimLeadingCharacter,trimTrailingCharacter}"
      - "org.springframework.util.StringUtils.{capitalize,uncapitalize,quote,toStringArray,trimArrayElements}"
      - "org.springframework.util.StringUtils.{collectionToCommaDelimitedString,collectionToDelimitedString}"
      - "org.springframework.util.StringUtils.{arrayToCommaDelimitedString,arrayToDelimitedString,deleteAny}"
      - "org.springframework.util.ObjectUtils.{nullSafeToString,getDisplayString}"
    from: 0
  - symbol:
      - "org.springframework.util.StringUtils.{split,tokenizeToStringArray,delimitedListToStringArray}"
      - "org.springframework.util.StringUtils.{commaDelimitedListToStringArray,commaDelimitedListToSet}"
      - "org.springframework.util.StringUtils.{stripFilenameExtension,unqualify,truncate}"
    from: 0
    as: part
  - symbol: "org.springframework.util.AntPathMatcher.{extractPathWithinPattern,extractUriTemplateVariables}"
    from: 1
    as: part
  - symbol:
      - org.springframework.util.StringUtils.uriDecode
      - "org.springframework.util.Base64Utils.{decode,decodeFromString,decodeUrlSafe,decodeFromUrlSafeString}"
    from: 0
    as: decoded

sanitisers:
  - { symbol: "org.springframework.util.StringUtils.{getFilename,getFilenameExtension}", classes: [path] }
  - symbol:
      - "org.springframework.util.DigestUtils.{md5Digest,md5DigestAsHex}"
      - org.springframework.util.NumberUtils.parseNumber
      - org.springframework.util.StringUtils.countOccurrencesOf
    classes: all

replacers:
  - { symbol: "org.springframework.util.StringUtils.{replace,delete}", subject: 0, pattern: 1, replacement: 2 }

guards:
  - symbol:
      - "org.springframework.util.StringUtils.{hasText,hasLength,isEmpty,containsWhitespace,endsWithIgnoreCase}"
      - "org.springframework.util.{ObjectUtils,CollectionUtils}.isEmpty"
    test: nothing
    subject: 0
  - { symbol: org.springframework.util.StringUtils.startsWithIgnoreCase, test: prefix, subject: 0, other: 1 }
  - { symbol: org.springframework.util.ObjectUtils.nullSafeEquals, test: equals, subject: 0, other: 1 }
  - { symbol: org.springframework.util.ObjectUtils.containsElement, test: contains, subject: 0, other: 1 }
  - { symbol: "org.springframework.util.Assert.{isTrue,state}", test: holds, subject: 0, throws: true }
  - symbol: org.springframework.util.Assert.doesNotContain
    test: contains
    subject: 0
    other: 1
    not: true
    throws: true
  - symbol: "org.springframework.util.Assert.{notNull,hasText,hasLength,notEmpty,noNullElements}"
    test: nothing
    subject: 0

examples:
  - class: path
    flawed: |
      import org.springframework.core.io.*;
      import org.springframework.util.StringUtils;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new FileSystemResource("/srv/" + StringUtils.cleanPath(request.getParameter("f")));
        }
      }
    safe: |
      import org.springframework.core.io.*;
      import org.springframework.util.StringUtils;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new FileSystemResource("/srv/" + StringUtils.getFilename(request.getParameter("f")));
        }
      }
  - class: deserialization
    flawed: |
      import org.springframework.util.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          SerializationUtils.deserialize(StreamUtils.copyToByteArray(request.getInputStream()));
        }
      }
    safe: |
      import org.springframework.util.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          SerializationUtils.serialize(StreamUtils.copyToByteArray(request.getInputStream()));
        }
      }
