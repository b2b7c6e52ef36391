version: 1
language: csharp
library: System.Text.Json

types:
  System.Text.Json.JsonDocument: ["System.Text.Json.JsonDocument.{Parse,ParseAsync}()"]
  System.Text.Json.JsonElement:
    - System.Text.Json.JsonDocument.RootElement
    - "System.Text.Json.JsonElement.{GetProperty,EnumerateArray}()"
  System.Text.Json.Nodes.JsonNode:
    - "System.Text.Json.Nodes.{JsonObject,JsonArray,JsonValue}"
    - "System.Text.Json.Nodes.JsonNode.{Parse,AsObject,AsArray}()"

propagators:
  - symbol:
      - "System.Text.Json.JsonSerializer.{Deserialize,DeserializeAsync,Serialize,SerializeToUtf8Bytes}"
      - "System.Text.Json.JsonDocument.{Parse,ParseAsync}"
      - System.Text.Json.Nodes.JsonNode.Parse
    from: 0
  - symbol:
      - System.Text.Json.JsonDocument.RootElement
      - "System.Text.Json.JsonElement.{GetProperty,GetString,GetRawText,GetBytesFromBase64,EnumerateArray}"
      - "System.Text.Json.JsonElement.{EnumerateObject,Deserialize,ToString}"
      - "System.Text.Json.Nodes.JsonNode.{GetValue,AsObject,AsArray,ToJsonString,ToString}"
    from: receiver
  - { symbol: System.Text.Json.JsonElement.TryGetProperty, from: receiver, to: 1 }

sanitisers:
  # The default encoder escapes markup.
  - { symbol: System.Text.Json.JsonSerializer.Serialize, classes: [xss], unless: { last: "UnsafeRelaxed" } }
  - symbol: "System.Text.Json.JsonElement.{GetInt32,GetInt64,GetDouble,GetDecimal,GetBoolean,GetGuid,GetDateTime}"
    classes: all

examples:
  - class: path
    flawed: |
      using System.IO;
      using System.Text.Json;
      class A {
        void Run(HttpRequest request) {
          var body = JsonDocument.Parse(request.Body).RootElement;
          File.Delete("/srv/" + body.GetProperty("name").GetString());
        }
      }
    safe: |
      using System.IO;
      using System.Text.Json;
      class A {
        void Run(HttpRequest request) {
          var body = JsonDocument.Parse(request.Body).RootElement;
          File.Delete("/srv/" + body.GetProperty("id").GetInt32());
        }
      }
