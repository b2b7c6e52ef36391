version: 1
language: go
library: Servers of MCP, SSH, SFTP and mail
sources:
  - symbol:
      - "github.com/mark3labs/mcp-go/mcp.CallToolRequest.{Params,GetArguments,GetRawArguments,{Get,Require}String{,Slice}}"
      - github.com/mark3labs/mcp-go/mcp.ParseString
      - github.com/modelcontextprotocol/go-sdk/mcp.CallToolRequest.Params
      - "github.com/{gliderlabs,charmbracelet}/ssh.{Session.{Command,RawCommand,Environ,User},Context.User}"
      - "github.com/jhillyerd/enmime.{Part.FileName,Envelope.{HTML,Text,GetHeader}}"
    trust: remote
  - { symbol: github.com/mark3labs/mcp-go/mcp.CallToolRequest.BindArguments, trust: remote, at: 0 }
  # The server cleans these as absolute paths, but not the target of a link.
  - { symbol: "github.com/pkg/sftp.Request.{Filepath,Target}", trust: remote, doubtFor: path }
  - symbol:
      - "golang.org/x/crypto/ssh.{Request.Payload,NewChannel.ExtraData,ConnMetadata.User}"
      - github.com/google/go-github/github.ParseWebHook
    trust: remote
entryPoints:
  - { parameters: '^\w+ context\.Context, \w+ mcp\.CallToolRequest$' }
  - { parameters: '^\w+ context\.Context, \w+ \*?mcp\.CallToolRequest, ', inputs: [2] }
types:
  github.com/jhillyerd/enmime.Envelope: ["github.com/jhillyerd/enmime.{,Parser.,NewParser().}ReadEnvelope()"]
  github.com/jhillyerd/enmime.Part: ["github.com/jhillyerd/enmime.Envelope.{Attachments,Inlines,OtherParts}"]
  golang.org/x/crypto/ssh.Request: ["golang.org/x/crypto/ssh.NewChannel.Accept().#2"]
propagators:
  - { symbol: golang.org/x/crypto/ssh.Unmarshal, from: 0, to: 1 }
examples:
  - class: command
    flawed: |
      import "github.com/mark3labs/mcp-go/mcp"
      func ping(ctx context.Context, call mcp.CallToolRequest) { exec.Command("sh", "-c", "ping " + call.GetString("host", "")) }
    safe: |
      import "github.com/mark3labs/mcp-go/mcp"
      func ping(ctx context.Context, call mcp.CallToolRequest) { exec.Command("ping", "--", call.GetString("host", "")) }
  - class: command
    flawed: |
      package app
      import "golang.org/x/crypto/ssh"
      func serve(request *ssh.Request) { exec.Command("sh", "-c", string(request.Payload)) }
    safe: |
      package app
      import "golang.org/x/crypto/ssh"
      func serve(request *ssh.Request) { exec.Command("sh", "-c", "date") }
