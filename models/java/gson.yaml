version: 1
language: java
library: Gson

types:
  com.google.gson.Gson: [com.google.gson.GsonBuilder.create()]
  com.google.gson.GsonBuilder:
    - "com.google.gson.GsonBuilder.{setPrettyPrinting,serializeNulls,disableHtmlEscaping,setDateFormat}()"
    - com.google.gson.GsonBuilder.registerTypeAdapter()
  com.google.gson.JsonElement:
    - "com.google.gson.{JsonObject,JsonArray,JsonPrimitive}"
    - "com.google.gson.JsonParser.{parse,parseString,parseReader}()"
    - "com.google.gson.JsonElement.{get,getAsJsonObject,getAsJsonArray,getAsJsonPrimitive}()"

names:
  com.google.gson.Gson: [gson]

propagators:
  - symbol:
      - "com.google.gson.Gson.{fromJson,toJson,toJsonTree}"
      - "com.google.gson.JsonParser.{parse,parseString,parseReader}"
      - com.google.gson.stream.JsonReader
    from: 0
  - symbol:
      - "com.google.gson.JsonElement.{getAsString,getAsJsonObject,getAsJsonArray,getAsJsonPrimitive,entrySet,keySet}"
      - com.google.gson.JsonElement.toString
      - "com.google.gson.stream.JsonReader.{nextString,nextName}"
    from: receiver

containers:
  - { symbol: com.google.gson.JsonElement.get, does: get }
  - { symbol: com.google.gson.JsonElement.addProperty, does: put }

sanitisers:
  # It writes <, >, &, = and ' as escapes.
  - { symbol: com.google.gson.Gson.toJson, classes: [xss], unless: { receiver: "disableHtmlEscaping" } }
  - symbol: "com.google.gson.JsonElement.{getAsInt,getAsLong,getAsDouble,getAsBoolean,getAsBigDecimal,size}"
    classes: all

guards:
  - { symbol: "com.google.gson.JsonElement.{has,isJsonNull,isJsonObject,isJsonArray,isJsonPrimitive}", test: nothing }

examples:
  - class: path
    flawed: |
      import com.google.gson.*;
      import java.io.File;
      class A {
        void run(HttpServletRequest request) throws Exception {
          JsonObject body = JsonParser.parseReader(request.getReader()).getAsJsonObject();
          new File("/srv", body.get("name").getAsString()).delete();
        }
      }
    safe: |
      import com.google.gson.*;
      import java.io.File;
      class A {
        void run(HttpServletRequest request) throws Exception {
          JsonObject body = JsonParser.parseReader(request.getReader()).getAsJsonObject();
          new File("/srv", "n" + body.get("id").getAsInt()).delete();
        }
      }
