version: 1
language: java
library: Commons Codec

propagators:
  - symbol:
      - "org.apache.commons.codec.binary.{Base64.decodeBase64,Base64.decode,Base32.decode,Hex.decodeHex}"
      - org.apache.commons.codec.net.URLCodec.decode
      - "{javax,jakarta}.xml.bind.DatatypeConverter.{parseBase64Binary,parseHexBinary}"
      - sun.misc.BASE64Decoder.decodeBuffer
      - org.apache.shiro.codec.Base64.decode
    from: 0
    as: decoded
  - symbol:
      - "org.apache.commons.codec.binary.Base64.{encodeBase64,encodeBase64String,encodeBase64URLSafeString}"
      - org.apache.commons.codec.binary.Base64.encodeToString
      - "org.apache.commons.codec.binary.StringUtils.{newStringUtf8,getBytesUtf8}"
      - sun.misc.BASE64Encoder.encode
    from: 0

sanitisers:
  - symbol:
      - "org.apache.commons.codec.digest.DigestUtils.{md5,sha,sha1,sha256,sha384,sha512}{,Hex}"
      - "org.apache.commons.codec.binary.Hex.{encodeHex,encodeHexString}"
    classes: all
  - symbol: "org.apache.commons.codec.binary.Base64.{encodeBase64String,encodeBase64URLSafeString}"
    classes: [xss, sql, command]

examples:
  - class: path
    flawed: |
      import java.io.File;
      import org.apache.commons.codec.binary.Base64;
      import org.apache.commons.codec.digest.DigestUtils;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new File("/srv", new String(Base64.decodeBase64(request.getParameter("f")))).delete();
        }
      }
    safe: |
      import java.io.File;
      import org.apache.commons.codec.binary.Base64;
      import org.apache.commons.codec.digest.DigestUtils;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new File("/srv", DigestUtils.sha256Hex(request.getParameter("f"))).delete();
        }
      }
