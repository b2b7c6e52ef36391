version: 1
language: csharp
library: Azure Functions, AWS Lambda and message buses

sources:
  - symbol:
      - "Microsoft.Azure.Functions.Worker.Http.HttpRequestData.{Query,Body,Headers,Cookies,Url,ReadAsString}"
      - "Microsoft.Azure.Functions.Worker.Http.HttpRequestData.{ReadAsStringAsync,ReadFromJsonAsync}"
      - "Amazon.Lambda.APIGatewayEvents.APIGatewayProxyRequest.{Body,Headers,QueryStringParameters,PathParameters}"
      - "Amazon.Lambda.APIGatewayEvents.APIGatewayHttpApiV2ProxyRequest.{Body,Headers,QueryStringParameters}"
      - Amazon.Lambda.APIGatewayEvents.APIGatewayHttpApiV2ProxyRequest.PathParameters
    trust: remote
  - symbol:
      - Azure.Messaging.ServiceBus.ServiceBusReceivedMessage.Body
      - RabbitMQ.Client.Events.BasicDeliverEventArgs.Body
      - MassTransit.ConsumeContext.Message
    trust: remote

entryPoints:
  - parameterAnnotated:
      - "Microsoft.Azure.Functions.Worker.{Http,Queue,ServiceBus,EventHub,EventGrid,Blob}Trigger"
      - "Microsoft.Azure.WebJobs.{Http,Queue,ServiceBus,EventHub,EventGrid,Blob}Trigger"
    inputs: all
    except: '\bHttpRequest(Data)?\s'
  # The route's parts are bound to strings of the same names.
  - annotated: [Microsoft.Azure.Functions.Worker.Function, Microsoft.Azure.WebJobs.FunctionName]
    parameters: "HttpTrigger"
    inputs: rest
    except: '^(?!string\b)'

sinks:
  - symbol:
      - "Microsoft.Azure.Functions.Worker.Http.HttpRequestData.CreateResponse().{WriteString,WriteStringAsync}"
      - "Microsoft.Azure.Functions.Worker.Http.HttpResponseData.{WriteString,WriteStringAsync}"
    class: xss
    needsText: true

examples:
  - class: path
    flawed: |
      using Microsoft.Azure.Functions.Worker;
      using System.IO;
      public class A {
        [Function("a")] public void Run([QueueTrigger("drops")] string name) { File.Delete("/srv/" + name); }
      }
    safe: |
      using Microsoft.Azure.Functions.Worker;
      using System.IO;
      public class A {
        [Function("a")] public void Run([QueueTrigger("drops")] string name) { File.Delete("/srv/last"); }
      }
  - class: xss
    flawed: |
      using Microsoft.Azure.Functions.Worker;
      using Microsoft.Azure.Functions.Worker.Http;
      public class A {
        [Function("a")] public void Run([HttpTrigger("get")] HttpRequestData given, string name) {
          given.CreateResponse().WriteString("<p>" + name + "</p>");
        }
      }
    safe: |
      using Microsoft.Azure.Functions.Worker;
      using Microsoft.Azure.Functions.Worker.Http;
      public class A {
        [Function("a")] public void Run([HttpTrigger("get")] HttpRequestData given, string name) {
          given.CreateResponse().WriteString("<p>" + given.Method + "</p>");
        }
      }
