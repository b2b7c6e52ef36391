version: 1
language: java
library: SnakeYAML, YamlBeans and JYaml

sinks:
  # Before 2.0, the default constructor makes any class that a tag names.
  - symbol: "org.yaml.snakeyaml.Yaml.{load,loadAll,loadAs}"
    class: deserialization
    unless: { receiver: 'Safe\w*Constructor' }
  - symbol: "org.ho.yaml.Yaml.{load,loadType,loadStream,loadStreamOfType}"
    class: deserialization
    when: { imports: 'org\.ho\.yaml' }
  - { symbol: com.esotericsoftware.yamlbeans.YamlReader, class: deserialization, unless: { 1: "SafeYamlConfig" } }
  - symbol: "org.yaml.snakeyaml.constructor.Constructor.{constructDocument,constructObject}"
    class: deserialization
    unless: { function: ^construct(Object|Mapping|Sequence|Scalar|JavaBean) }

propagators:
  - { symbol: "org.yaml.snakeyaml.Yaml.{load,loadAll,loadAs,dump,dumpAsMap}", from: 0 }
  - { symbol: "org.yaml.snakeyaml.Yaml.{compose,composeAll}", from: 0 }

examples:
  - class: deserialization
    flawed: |
      import org.yaml.snakeyaml.*;
      import org.yaml.snakeyaml.constructor.SafeConstructor;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Yaml().load(request.getInputStream());
        }
      }
    safe: |
      import org.yaml.snakeyaml.*;
      import org.yaml.snakeyaml.constructor.SafeConstructor;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Yaml(new SafeConstructor(new LoaderOptions())).load(request.getInputStream());
        }
      }
