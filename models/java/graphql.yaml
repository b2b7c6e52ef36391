version: 1
language: java
library: GraphQL Java, its tools, DGS and MicroProfile GraphQL

sources:
  - symbol: "graphql.schema.DataFetchingEnvironment.{getArgument,getArgumentOrDefault,getArguments,getVariables}"
    trust: remote

entryPoints:
  - extends: "{com.coxautodev.graphql,graphql.kickstart}.tools.GraphQL{Query,Mutation,Subscription}Resolver"
    inputs: all
  - { parameterAnnotated: com.netflix.graphql.dgs.InputArgument, inputs: all }
  - annotated:
      - "org.eclipse.microprofile.graphql.{Query,Mutation}"
      - "io.leangen.graphql.annotations.GraphQL{Query,Mutation}"
    inputs: all

examples:
  - class: sql
    flawed: |
      import graphql.kickstart.tools.GraphQLQueryResolver;
      class App implements GraphQLQueryResolver {
        java.sql.Statement statement;
        public Object parts(String name) { return statement.executeQuery("select * from parts where name = '" + name + "'"); }
      }
    safe: |
      import graphql.kickstart.tools.GraphQLQueryResolver;
      class App implements GraphQLQueryResolver {
        java.sql.Statement statement;
        public Object parts(int id) { return statement.executeQuery("select * from parts where id = " + id); }
      }
