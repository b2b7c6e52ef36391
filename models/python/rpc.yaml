version: 1
language: python
library: gRPC, GraphQL, MCP and AWS Lambda
entryPoints:
  - { named: "^[A-Z]", parameters: '^request(_iterator)?\b[^,]*, (context|ctx)\b', inputs: [0] }
  - { classNamed: Servicer$, parameters: '^\w+[^,]*, (context|ctx)\b', inputs: [0] }
  - named: ^(resolve_\w+|mutate)$
    when: { imports: '\b(graphene|ariadne)' }
    inputs: all
    except: '^(root|parent|obj|cls|info|_)\b'
  - annotated: "strawberry.{field,mutation}"
    inputs: all
    except: &given '^(root|info|ctx)\b|:\s*(int|float|bool|Context)\b'
  - { annotated: "{mcp.server.fastmcp,mcp.server,fastmcp}.FastMCP.{tool,resource,prompt}", inputs: all, except: *given }
  - { annotated: "mcp.server.{,lowlevel.}Server.{call_tool,read_resource}", inputs: all }
  - { named: handler$, parameters: '^event\b[^,]*, _?context\b', types: [aws.lambda.Event] }
sources:
  - symbol: "aws.lambda.Event.{body,headers,path,rawPath,pathParameters,queryStringParameters,rawQueryString,cookies}"
    trust: remote
examples:
  - class: deserialization
    flawed: |
      class Jobs(jobs_pb2_grpc.JobsServicer):
          def Submit(self, request, context):
              pickle.loads(request.payload)
    safe: |
      class Jobs(jobs_pb2_grpc.JobsServicer):
          def Submit(self, request, context):
              json.loads(request.payload)
  - class: command
    flawed: |
      from mcp.server.fastmcp import FastMCP
      server = FastMCP("files")
      @server.tool()
      def size(name: str):
          os.system(f"du {name}")
    safe: |
      from mcp.server.fastmcp import FastMCP
      server = FastMCP("files")
      @server.tool()
      def size(depth: int):
          os.system(f"du -d {depth}")
  - class: command
    flawed: |
      def lambda_handler(event, context):
          os.system("du " + event["queryStringParameters"]["name"])
    safe: |
      def lambda_handler(event, context):
          os.system("du " + context.function_name)
