version: 1
language: csharp
library: Json.NET

types:
  Newtonsoft.Json.JsonSerializer: ["Newtonsoft.Json.JsonSerializer.{Create,CreateDefault}()"]
  Newtonsoft.Json.Linq.JToken:
    - "Newtonsoft.Json.Linq.{JObject,JArray,JValue,JProperty}"
    - "Newtonsoft.Json.Linq.JToken.{Parse,Load,FromObject,SelectToken,SelectTokens,GetValue,Children,Properties}()"

sinks:
  - symbol: "Newtonsoft.Json.JsonConvert.{DeserializeObject,DeserializeAnonymousType,PopulateObject}"
    class: deserialization
    when: { last: &named '^(?![^]*Binder)[^]*TypeNameHandling\.(All|Auto|Objects|Arrays)' }
  - symbol: "Newtonsoft.Json.JsonSerializer.{Deserialize,Populate}"
    class: deserialization
    when: { receiver: *named }
  - { symbol: Newtonsoft.Json.Linq.JToken.ToObject, class: deserialization, at: receiver, when: { last: *named } }
  - symbol: Newtonsoft.Json.JsonConvert.DeserializeObject
    class: deserialization
    at: 1
    when: { 1: '\bType\.GetType\(' }
  # Settings are mostly made once, far from where data is read with them.
  - symbol: "*.TypeNameHandling"
    class: deserialization
    itself: stored
    note: lets the data choose any class
    at: value
    when: { value: 'TypeNameHandling\.(All|Auto|Objects|Arrays)' }
    unless: { imports: 'Newtonsoft\.Json\.Serialization', calls: '\bDeserialize' }

propagators:
  - symbol:
      - "Newtonsoft.Json.JsonConvert.{DeserializeObject,DeserializeAnonymousType,SerializeObject}"
      - "Newtonsoft.Json.{JsonTextReader,JsonSerializer.Deserialize}"
      - "Newtonsoft.Json.Linq.JToken.{Parse,Load,FromObject}"
    from: 0
  - symbol:
      - "Newtonsoft.Json.Linq.JToken.{SelectToken,SelectTokens,GetValue,Value,Values,Children,Properties,ToObject}"
      - Newtonsoft.Json.Linq.JToken.ToString
    from: receiver
  - { symbol: Newtonsoft.Json.JsonConvert.PopulateObject, from: 0, to: 1 }
  - { symbol: Newtonsoft.Json.Linq.JToken.TryGetValue, from: receiver, to: last }

sanitisers:
  - symbol: Newtonsoft.Json.JsonConvert.SerializeObject
    classes: [xss]
    when: { last: 'StringEscapeHandling\.EscapeHtml' }

examples:
  - class: deserialization
    flawed: |
      using Newtonsoft.Json;
      class A {
        void Run(HttpRequest request) {
          var settings = new JsonSerializerSettings { TypeNameHandling = TypeNameHandling.Auto };
          JsonConvert.DeserializeObject<Order>(request.Form["order"], settings);
        }
      }
    safe: |
      using Newtonsoft.Json;
      class A {
        void Run(HttpRequest request) {
          var settings = new JsonSerializerSettings { TypeNameHandling = TypeNameHandling.None };
          JsonConvert.DeserializeObject<Order>(request.Form["order"], settings);
        }
      }
  - class: deserialization
    review: true
    flawed: |
      using Newtonsoft.Json;
      class A {
        void Configure(MvcJsonOptions options) {
          options.SerializerSettings.TypeNameHandling = TypeNameHandling.Auto;
        }
      }
    safe: |
      using Newtonsoft.Json;
      class A {
        void Configure(MvcJsonOptions options) {
          options.SerializerSettings.TypeNameHandling = TypeNameHandling.None;
        }
      }
