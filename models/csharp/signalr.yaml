version: 1
language: csharp
library: SignalR

entryPoints:
  - extends: "Microsoft.{AspNetCore,AspNet}.SignalR.Hub"
    inputs: all
    except: "\\b(FromServices|FromKeyedServices)\\b|\\b(I(?!FormFile|FormCollection|Enumerable|List|Collection|\
      Dictionary|ReadOnly)\\w*(Service|Repository|Factory|Provider|Manager|Logger|Mediator|Sender|Mapper|Options\\w*|\
      Configuration|Environment|Cache|Accessor|Store|Client|Connection)|\\w*DbContext|\\w*Db|\\w+Service|\
      \\w+Repository|(User|SignIn|Role)Manager|Http(Context|Request|Response|Client)|CancellationToken|ClaimsPrincipal|\
      \\w+(Executing|Executed|Authorization|Exception)Context|Exception|LinkGenerator)(<.*>)?\\??\\s+\\w+(\\s*=.*)?$"

examples:
  - class: path
    flawed: |
      using Microsoft.AspNetCore.SignalR;
      using System.IO;
      public class A : Hub {
        public string Read(string name) => File.ReadAllText("/srv/" + name);
      }
    safe: |
      using Microsoft.AspNetCore.SignalR;
      using System.IO;
      public class A : Hub {
        private string Read(string name) => File.ReadAllText("/srv/" + Path.GetFileName(name));
      }
