version: 1
language: javascript
library: tRPC, GraphQL, gRPC, MCP, Meteor and cloud functions
types:
  aws-lambda.APIGatewayProxyEvent: ["aws-lambda.{APIGatewayProxyEventV2,APIGatewayEvent,ALBEvent}"]
  "@modelcontextprotocol/sdk.Server":
    - "@modelcontextprotocol/sdk/server/{mcp.js.McpServer,mcp.McpServer,index.js.Server}"
sources:
  - symbol: ["@trpc/server.ResolverOptions.{input,rawInput}", "@grpc/grpc-js.ServerUnaryCall.request"]
    trust: remote
  - symbol:
      - "aws-lambda.APIGatewayProxyEvent.{body,headers,path,rawPath}"
      - "aws-lambda.APIGatewayProxyEvent.{pathParameters,queryStringParameters,rawQueryString,cookies}"
    trust: remote
entryPoints:
  - passedTo: "*.{query,mutation,subscription}"
    at: 0
    when: { receiver: 'procedure|\.input\(' }
    types: ["@trpc/server.ResolverOptions"]
  - parameters: &resolver '^(_\w*|parent|root|obj|source)\b[^,]*, (args\b|\{)'
    when: { imports: graphql|apollo }
    inputs: [1]
  - { parameters: *resolver, file: "[rR]esolver|graphql", inputs: [1] }
  - { parameters: '^(_\w*|parent|root|obj|source)\b[^,]*, (args\b[^,]*|\{[^}]*\}[^,]*), (context|ctx)\b', inputs: [1] }
  - { parameterAnnotated: "type-graphql.{Arg,Args}", inputs: all }
  - { parameters: '^call\b[^,]*, (callback|cb)\b', when: { imports: grpc }, types: ["@grpc/grpc-js.ServerUnaryCall"] }
  - { passedTo: "@modelcontextprotocol/sdk.Server.{tool,registerTool,setRequestHandler}", at: last, inputs: [0] }
  - passedTo: "*.{tool,registerTool,setRequestHandler}"
    at: last
    when: { imports: modelcontextprotocol }
    inputs: [0]
  - { passedTo: "{Meteor,meteor/meteor.Meteor}.{methods,publish}", inputs: all }
  - { passedTo: "firebase-functions{.https,/v2/https}.onCall", inputs: [0] }
  - { named: "[hH]andler$", parameters: '^event\b', types: [aws-lambda.APIGatewayProxyEvent] }
  # An action of Sails.
  - { named: ^fn$, file: (^|/)controllers/, parameters: '^(inputs\b|\{)', inputs: [0] }
examples:
  - class: sql
    flawed: publicProcedure.input(schema).query(({ input }) => db.query(`select * from part where name = '${input.name}'`));
    safe: publicProcedure.input(schema).query(({ input }) => db.query("select * from part where name = ?", [input.name]));
  - class: command
    flawed: 'const resolvers = { Query: { size: (_, { name }, context) => execSync("du " + name) } };'
    safe: 'const resolvers = { Query: { size: (_, { name }, context) => execSync("du " + context.home) } };'
  - class: command
    flawed: |
      import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
      new McpServer(about).tool("size", shape, async ({ name }) => execSync("du " + name));
    safe: |
      import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
      new McpServer(about).tool("size", shape, async ({ name }) => execFileSync("du", ["--", name]));
  - class: command
    flawed: exports.handler = async (event) => execSync("du " + event.queryStringParameters.name);
    safe: exports.handler = async (event) => execSync("du " + event.requestContext.stage);
  - class: path
    file: api/controllers/read.js
    flawed: |
      module.exports = { fn: async (inputs) => fs.readFileSync(inputs.name) };
    safe: |
      module.exports = { fn: async (inputs) => fs.readFileSync(path.basename(inputs.name)) };
