version: 1
language: csharp
library: gRPC, ServiceStack, FastEndpoints and Nancy

sources:
  - symbol:
      - "Nancy.NancyModule.Request.{Query,Form,Headers,Cookies,Body,Path}"
      - Nancy.NancyModule.Bind
      - "Nancy.HttpFile.{Name,Value}"
    trust: remote

entryPoints:
  - { parameters: '^\w[\w.]* \w+, (.+, )?ServerCallContext \w+$', inputs: [0] }
  - extends: "ServiceStack.{Service,IService}"
    named: "^(Any|Get|Post|Put|Patch|Delete)(Async)?$"
    when: { imports: "ServiceStack" }
    inputs: [0]
  - { extends: FastEndpoints.Endpoint, named: "^(Handle|Execute)Async$", inputs: [0], except: '\bCancellationToken\s' }
  # A controller mostly sends on the request that it was given.
  - { extends: MediatR.IRequestHandler, named: ^Handle$, inputs: [0], guessed: true }

sinks:
  - {
      symbol:
        [Nancy.NancyModule.Response.AsRedirect, Nancy.Responses.RedirectResponse, ServiceStack.HttpResult.Redirect],
      class: redirect,
    }

examples:
  - class: path
    flawed: |
      using Grpc.Core;
      using System.IO;
      public class A : Notes.NotesBase {
        public override Task Drop(Order order, ServerCallContext call) { File.Delete("/srv/" + order.Name); }
      }
    safe: |
      using Grpc.Core;
      using System.IO;
      public class A : Notes.NotesBase {
        public override Task Drop(Order order, ServerCallContext call) { File.Delete("/srv/" + call.Method); }
      }
  - class: path
    flawed: |
      using ServiceStack;
      using System.IO;
      public class A : Service {
        public void Delete(DropNote order) { File.Delete("/srv/" + order.Name); }
      }
    safe: |
      using ServiceStack;
      using System.IO;
      public class A : Service {
        public void Delete(DropNote order) { File.Delete("/srv/" + Path.GetFileName(order.Name)); }
      }
  - class: path
    review: true
    flawed: |
      using MediatR;
      using System.IO;
      class A : IRequestHandler<Remove> {
        public void Handle(Remove command, CancellationToken token) {
          File.Delete(command.Name);
        }
      }
    safe: |
      using MediatR;
      using System.IO;
      class A : IRequestHandler<Remove> {
        public void Handle(Remove command, CancellationToken token) {
          File.Delete(Path.GetFileName(command.Name));
        }
      }
