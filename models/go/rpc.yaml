version: 1
language: go
library: gRPC, Connect, Twirp, gqlgen and messages
types:
  net.Conn: ["net.{TCPConn,UDPConn,Listener.Accept(),Listen().Accept()}"]
sources:
  - { symbol: "google.golang.org/grpc/metadata.{FromIncomingContext,ValueFromIncomingContext}", trust: remote }
  - {
      symbol:
        [
          "google.golang.org/grpc.{Client,Bidi}StreamingServer.Recv",
          "{connectrpc.com/connect,github.com/bufbuild/connect-go}.Request.Msg",
        ],
      trust: remote,
    }
  - {
      symbol: ["google.golang.org/grpc.ServerStream.RecvMsg", "net.Conn.{Read,ReadFrom,ReadFromUDP}"],
      trust: remote,
      at: 0,
    }
  - symbol:
      - github.com/nats-io/nats.go.Msg.Data
      - "github.com/{rabbitmq/amqp091-go,streadway/amqp}.Delivery.Body"
      - "github.com/{IBM,Shopify}/sarama.ConsumerMessage.Value"
      - github.com/eclipse/paho.mqtt.golang.Message.Payload
    trust: remote
entryPoints:
  # The generated code gives a service's methods these parameters. A client's have options too.
  - named: ^[A-Z]
    classNamed: "[sS]erver|[sS]ervice|[hH]andler|[aA](?:PI|pi)|[iI]mpl|[cC]ontroller"
    parameters: '^\w+ context\.Context, \w+ \*\w+\.\w+(?:Request|Req|Query)$'
    when: { imports: 'grpc|twirp|proto|pb$|pb\n' }
    inputs: [1]
  - {
      named: "^[A-Z]",
      classNamed: ".",
      parameters: '^\w+ \*\w+\.\w+, \w+ (?:\w+\.\w+_\w+Server|grpc\.ServerStreamingServer\[.*\])$',
      inputs: [0],
    }
  - { named: "^[A-Z]", classNamed: ".", parameters: '^\w+ context\.Context, \w+ \*connect\.Request\[' }
  - { named: "^[A-Z]", classNamed: "^(?:query|mutation|subscription)Resolver$", inputs: rest }
  # An endpoint as go-kit and its kin write it, and a service that some other transport calls.
  - named: ^$
    parameters: '^\w+ context\.Context, req(?:uest)? (?:\*?[\w.]*Request|interface\{\}|any)$'
    inputs: [1]
    guessed: true
  - named: ^[A-Z]
    classNamed: "[sS]erver|[hH]andler|[aA](?:PI|pi)|[cC]ontroller"
    parameters: '^\w+ context\.Context, \w+ \*?[\w.]+Req(?:uest)?$'
    inputs: [1]
    uncalled: true
    guessed: true
  # The strict servers of oapi-codegen, and the handlers of go-swagger.
  - { named: "^[A-Z]", parameters: '^\w+ context\.Context, \w+ [\w.]+RequestObject$', inputs: [1] }
  - { parameters: '^params [\w.]+Params\b', when: { returns: ^Responder$ }, inputs: [0] }
  # The only kind of method that net/rpc serves.
  - {
      named: "^[A-Z]",
      classNamed: .,
      parameters: '^\w+ \S+, (?:reply|res\w*) \*\S+$',
      when: { imports: net/rpc },
      inputs: [0],
    }
examples:
  - class: path
    flawed: |
      import ("context"; "os"; pb "example.org/files/proto")
      type server struct { pb.UnimplementedFilesServer }
      func (s *server) Read(ctx context.Context, in *pb.ReadRequest) (*pb.File, error) {
        data, err := os.ReadFile("/srv/" + in.GetName())
        return &pb.File{Data: data}, err
      }
    safe: |
      import ("context"; "os"; pb "example.org/files/proto")
      type server struct { pb.UnimplementedFilesServer }
      func (s *server) Read(ctx context.Context, in *pb.ReadRequest) (*pb.File, error) {
        if !filepath.IsLocal(in.GetName()) { return nil, os.ErrInvalid }
        data, err := os.ReadFile("/srv/" + in.GetName())
        return &pb.File{Data: data}, err
      }
  - class: path
    flawed: |
      package app
      func (a *API) Get(ctx context.Context, request api.GetRequestObject) { os.Open(request.Name) }
    safe: |
      package app
      func (a *API) Get(ctx context.Context, request api.GetRequestObject) { os.Open(filepath.Base(request.Name)) }
