version: 1
language: java
library: Fastjson

types:
  com.alibaba.fastjson.JSON: [com.alibaba.fastjson2.JSON, com.alibaba.fastjson.JSONObject]
  com.alibaba.fastjson.JSONObject:
    - "com.alibaba.fastjson2.{JSONObject,JSONArray}"
    - com.alibaba.fastjson.JSONArray
    - "com.alibaba.fastjson.JSON.{parseObject,parseArray}()"
    - "com.alibaba.fastjson.JSONObject.{getJSONObject,getJSONArray}()"

sinks:
  - symbol: ["com.alibaba.fastjson.JSON.{parse,parseObject,parseArray}", com.alibaba.fastjson2.JSONB.parseObject]
    class: deserialization
    when: { call: "SupportAutoType" }
  # Whether @type is honoured depends on the version and on global settings.
  - symbol: "com.alibaba.fastjson.JSON.{parse,parseObject}"
    class: deserialization
    review: true
    when: { imports: 'fastjson\.parser\.ParserConfig' }
  - { symbol: com.alibaba.fastjson.JSON.parse, class: deserialization, review: true, unless: { imports: "fastjson2" } }
  - symbol: "*.setAutoTypeSupport"
    class: deserialization
    itself: stored
    note: lets the data choose any class
    when: { 0: "true" }

propagators:
  - symbol:
      - "com.alibaba.fastjson.JSON.{parse,parseObject,parseArray,toJSON,toJSONString,toJSONBytes,toJavaObject}"
      - com.alibaba.fastjson.JSON.toJavaList

containers:
  - { symbol: "com.alibaba.fastjson.JSONObject.{get,getString,getObject,getJSONObject,getJSONArray}", does: get }
  - { symbol: com.alibaba.fastjson.JSONObject.put, does: put }

sanitisers:
  - symbol:
      - "com.alibaba.fastjson.JSONObject.{getInteger,getIntValue,getLong,getLongValue,getDouble,getBoolean}"
      - "com.alibaba.fastjson.JSONObject.{getBooleanValue,getBigDecimal,getDate}"
    classes: all

examples:
  - class: deserialization
    flawed: |
      import com.alibaba.fastjson.JSON;
      import com.alibaba.fastjson.parser.Feature;
      class A {
        void run(HttpServletRequest request) throws Exception {
          JSON.parseObject(request.getParameter("data"), Order.class, Feature.SupportAutoType);
        }
      }
    safe: |
      import com.alibaba.fastjson.JSON;
      import com.alibaba.fastjson.parser.Feature;
      class A {
        void run(HttpServletRequest request) throws Exception {
          JSON.parseObject(request.getParameter("data"), Order.class);
        }
      }
