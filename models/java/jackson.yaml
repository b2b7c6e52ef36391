version: 1
language: java
library: Jackson

types:
  com.fasterxml.jackson.databind.ObjectMapper:
    - "com.fasterxml.jackson.databind.{ObjectReader,ObjectWriter,json.JsonMapper}"
    - "com.fasterxml.jackson.dataformat.{xml.XmlMapper,yaml.YAMLMapper}"
    - org.codehaus.jackson.map.ObjectMapper
    - tools.jackson.databind.ObjectMapper
    - "com.fasterxml.jackson.databind.ObjectMapper.{reader,readerFor,readerForUpdating,forType,writer}()"
    - "com.fasterxml.jackson.databind.ObjectMapper.{writerWithDefaultPrettyPrinter,configure,enable,disable}()"
    - "com.fasterxml.jackson.databind.ObjectMapper.{registerModule,enableDefaultTyping,activateDefaultTyping}()"
  com.fasterxml.jackson.databind.JsonNode:
    - "com.fasterxml.jackson.databind.node.{ObjectNode,ArrayNode,TextNode}"
    - "com.fasterxml.jackson.databind.ObjectMapper.{readTree,valueToTree,createObjectNode,createArrayNode}()"
    - "com.fasterxml.jackson.databind.JsonNode.{get,path,at,findValue,findPath,required,elements}()"

names:
  com.fasterxml.jackson.databind.ObjectMapper: [objectMapper]

sinks:
  - symbol: "com.fasterxml.jackson.databind.ObjectMapper.{readValue,readValues,treeToValue}"
    class: deserialization
    when: { receiver: 'enableDefaultTyping|activateDefaultTyping\w*\([^)]*(LaissezFaire|getPolymorphicTypeValidator)' }
  - symbol: "com.fasterxml.jackson.databind.ObjectMapper.{readValue,readTree,writeValue}"
    class: path
    when: { 0: '^(java\.io\.)?File\(|\.toFile\(\)$' }
  - symbol: "com.fasterxml.jackson.databind.ObjectMapper.{enableDefaultTyping,enableDefaultTypingAsProperty}"
    class: deserialization
    itself: stored
    note: lets the data choose any class

propagators:
  - symbol:
      - "com.fasterxml.jackson.databind.ObjectMapper.{readValue,readValues,readTree,treeToValue,convertValue}"
      - "com.fasterxml.jackson.databind.ObjectMapper.{valueToTree,writeValueAsString,writeValueAsBytes}"
    from: 0
  - { symbol: com.fasterxml.jackson.databind.ObjectMapper.writeValue, from: 1, to: 0 }
  - symbol:
      - "com.fasterxml.jackson.databind.JsonNode.{asText,textValue,toString,toPrettyString,binaryValue,at,findValue}"
      - "com.fasterxml.jackson.databind.JsonNode.{findPath,findValuesAsText,elements,fields,fieldNames,properties}"
      - com.fasterxml.jackson.databind.JsonNode.deepCopy
      - "com.fasterxml.jackson.core.JsonParser.{getText,getValueAsString,nextTextValue}"
    from: receiver

containers:
  - { symbol: "com.fasterxml.jackson.databind.JsonNode.{get,path,required}", does: get }
  - { symbol: "com.fasterxml.jackson.databind.JsonNode.{put,set}", does: put }
  - { symbol: com.fasterxml.jackson.databind.JsonNode.add, does: add }

sanitisers:
  - symbol:
      - "com.fasterxml.jackson.databind.JsonNode.{asInt,asLong,asDouble,asBoolean,intValue,longValue,doubleValue}"
      - "com.fasterxml.jackson.databind.JsonNode.{booleanValue,size}"
    classes: all

guards:
  - symbol:
      - "com.fasterxml.jackson.databind.JsonNode.{has,hasNonNull,isNull,isMissingNode,isArray,isObject,isTextual}"
      - com.fasterxml.jackson.databind.JsonNode.isEmpty
    test: nothing
  - { symbol: "com.fasterxml.jackson.databind.JsonNode.{isNumber,isInt,isLong,isBoolean}", test: plain }

examples:
  - class: deserialization
    flawed: |
      import com.fasterxml.jackson.databind.ObjectMapper;
      class A {
        void run(HttpServletRequest request) throws Exception {
          ObjectMapper json = new ObjectMapper();
          json.enableDefaultTyping();
          json.readValue(request.getInputStream(), Object.class);
        }
      }
    safe: |
      import com.fasterxml.jackson.databind.ObjectMapper;
      class A {
        void run(HttpServletRequest request) throws Exception {
          ObjectMapper json = new ObjectMapper();
          json.readValue(request.getInputStream(), Object.class);
        }
      }
  - class: path
    flawed: |
      import com.fasterxml.jackson.databind.*;
      import java.io.File;
      class A {
        void run(HttpServletRequest request, ObjectMapper json) throws Exception {
          JsonNode body = json.readTree(request.getInputStream());
          json.writeValue(new File("/srv", body.get("name").asText()), body);
        }
      }
    safe: |
      import com.fasterxml.jackson.databind.*;
      import java.io.File;
      class A {
        void run(HttpServletRequest request, ObjectMapper json) throws Exception {
          JsonNode body = json.readTree(request.getInputStream());
          json.writeValue(new File("/srv", "n" + body.get("id").asLong()), body);
        }
      }
  - class: deserialization
    review: true
    flawed: |
      import com.fasterxml.jackson.databind.ObjectMapper;
      class A { void setUp(ObjectMapper mapper) { mapper.enableDefaultTyping(); } }
    safe: |
      import com.fasterxml.jackson.databind.ObjectMapper;
      class A { void setUp(ObjectMapper mapper) { mapper.deactivateDefaultTyping(); } }
