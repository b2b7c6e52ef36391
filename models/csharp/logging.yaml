version: 1
language: csharp
library: Microsoft.Extensions.Logging

sanitisers:
  - { symbol: "*.Log{Trace,Debug,Information,Warning,Error,Critical}", classes: all }

examples:
  - class: command
    flawed: |
      using Microsoft.Extensions.Logging;
      using System.Diagnostics;
      class A {
        void Run(HttpRequest request, ILogger log) {
          Process.Start(request.Query["job"]);
        }
      }
    safe: |
      using Microsoft.Extensions.Logging;
      using System.Diagnostics;
      class A {
        void Run(HttpRequest request, ILogger log) {
          log.LogInformation("Starting {Job}", request.Query["job"]);
        }
      }
