version: 1
language: csharp
library: YamlDotNet

types:
  YamlDotNet.Serialization.DeserializerBuilder:
    - "YamlDotNet.Serialization.DeserializerBuilder.{WithNamingConvention,IgnoreUnmatchedProperties,WithTagMapping}()"
    - "YamlDotNet.Serialization.DeserializerBuilder.{WithTypeConverter,WithNodeTypeResolver}()"
  YamlDotNet.Serialization.IDeserializer:
    - YamlDotNet.Serialization.Deserializer
    - YamlDotNet.Serialization.DeserializerBuilder.Build()

sinks:
  # Since 5.0, a tag names a type only through this resolver.
  - symbol: YamlDotNet.Serialization.IDeserializer.Deserialize
    class: deserialization
    when: { receiver: "TypeNameInTagNodeTypeResolver" }

propagators:
  - { symbol: [YamlDotNet.Serialization.IDeserializer.Deserialize, "YamlDotNet.Core.{Parser,MergingParser}"], from: 0 }

examples:
  - class: deserialization
    flawed: |
      using YamlDotNet.Serialization;
      using YamlDotNet.Serialization.NodeTypeResolvers;
      class A {
        void Run(HttpRequest request) {
          var yaml = new DeserializerBuilder().WithNodeTypeResolver(new TypeNameInTagNodeTypeResolver()).Build();
          yaml.Deserialize<object>(request.Form["doc"]);
        }
      }
    safe: |
      using YamlDotNet.Serialization;
      using YamlDotNet.Serialization.NodeTypeResolvers;
      class A {
        void Run(HttpRequest request) {
          var yaml = new DeserializerBuilder().Build();
          yaml.Deserialize<object>(request.Form["doc"]);
        }
      }
