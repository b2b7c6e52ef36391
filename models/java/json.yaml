version: 1
language: java
library: org.json, json-lib, json-simple and JSON-P

types:
  org.json.JSONObject:
    - "{net.sf.json,org.json.simple,net.minidev.json,org.codehaus.jettison.json}.JSONObject"
    - "{javax,jakarta}.json.JsonObject"
    - "{javax,jakarta}.json.JsonReader.readObject()"
    - "org.json.{JSONObject,JSONArray}.{getJSONObject,optJSONObject,getJsonObject}()"
    - "org.json.JSONObject.{fromObject,put}()"
  org.json.JSONArray:
    - "{net.sf.json,org.json.simple,net.minidev.json,org.codehaus.jettison.json}.JSONArray"
    - "{javax,jakarta}.json.JsonArray"
    - "{javax,jakarta}.json.JsonReader.readArray()"
    - "org.json.{JSONObject,JSONArray}.{getJSONArray,optJSONArray,getJsonArray}()"
    - org.json.JSONArray.fromObject()
  javax.json.JsonReader: [javax.json.Json.createReader()]
  jakarta.json.JsonReader: [jakarta.json.Json.createReader()]

propagators:
  - symbol:
      - "org.json.{JSONObject,JSONArray,JSONTokener}"
      - "org.json.{JSONObject,JSONArray}.{fromObject,toBean}"
      - net.sf.json.JSONSerializer.toJSON
      - "{org.json.simple,net.minidev.json}.{parser.JSONParser,JSONValue}.parse"
      - "{javax,jakarta}.json.Json.createReader"
      - "{javax,jakarta}.json.bind.Jsonb.{fromJson,toJson}"
      - com.jayway.jsonpath.JsonPath.read
    from: 0
  - symbol:
      - "org.json.{JSONObject,JSONArray}.{toString,toJSONString,toMap,toList,keys,keySet,names}"
      - "{javax,jakarta}.json.JsonReader.{read,readObject,readArray}"
    from: receiver

containers:
  - symbol:
      - "org.json.{JSONObject,JSONArray}.{get,opt,getString,optString,getJSONObject,optJSONObject,getJSONArray}"
      - "org.json.{JSONObject,JSONArray}.{optJSONArray,getJsonObject,getJsonArray}"
    does: get
  - { symbol: "org.json.JSONObject.{put,element,accumulate}", does: put }
  - { symbol: "org.json.JSONArray.{put,add}", does: add }

sanitisers:
  - symbol:
      - "org.json.{JSONObject,JSONArray}.{get,opt}{Int,Long,Double,Boolean}"
      - "org.json.{JSONObject,JSONArray}.{length,size}"
    classes: all

guards:
  - { symbol: "org.json.JSONObject.{has,isNull,containsKey,isEmpty,isNullObject}", test: nothing }

examples:
  - class: path
    flawed: |
      import java.io.File;
      import org.json.JSONObject;
      class A {
        void run(HttpServletRequest request) throws Exception {
          JSONObject body = new JSONObject(request.getParameter("data"));
          new File("/srv", body.getJSONObject("file").getString("name")).delete();
        }
      }
    safe: |
      import java.io.File;
      import org.json.JSONObject;
      class A {
        void run(HttpServletRequest request) throws Exception {
          JSONObject body = new JSONObject(request.getParameter("data"));
          new File("/srv", "n" + body.getJSONObject("file").getInt("id")).delete();
        }
      }
