version: 1
language: csharp
library: HttpListener, sockets and HTTP clients

types:
  System.Net.HttpListenerContext: ["System.Net.HttpListener.{GetContext,GetContextAsync,EndGetContext}()"]
  System.Net.HttpListenerRequest: [System.Net.HttpListenerContext.Request]
  System.Net.HttpListenerResponse: [System.Net.HttpListenerContext.Response]
  System.Collections.Specialized.NameValueCollection: ["System.Net.HttpListenerRequest.{QueryString,Headers}"]
  System.Net.Sockets.TcpClient: ["System.Net.Sockets.TcpListener.{AcceptTcpClient,AcceptTcpClientAsync}()"]
  System.Net.Sockets.Socket:
    - "System.Net.Sockets.Socket.{Accept,AcceptAsync}()"
    - "System.Net.Sockets.TcpListener.{AcceptSocket,AcceptSocketAsync}()"
  System.Net.Http.HttpResponseMessage:
    - "System.Net.Http.HttpClient.{Send,SendAsync,GetAsync,PostAsync,PutAsync,PostAsJsonAsync}()"
  System.Net.Http.HttpContent:
    - "System.Net.Http.{HttpRequestMessage,HttpResponseMessage}.Content"
    - System.Web.Http.ApiController.Request.Content
  System.Net.Http.HttpClient: ["*.CreateClient()"]
  Microsoft.Playwright.IPage: [PuppeteerSharp.IPage, "*.NewPageAsync()"]

sources:
  - symbol:
      - "System.Net.HttpListenerRequest.{QueryString,Headers,Cookies,InputStream,RawUrl,Url,UrlReferrer,UserAgent}"
      - System.Net.HttpListenerRequest.ContentType
    trust: remote
  - symbol:
      - System.Net.Sockets.TcpClient.GetStream
      - System.Net.Sockets.NetworkStream
      - "System.Net.Sockets.UdpClient.{Receive,ReceiveAsync}"
    trust: remote
  - { symbol: "System.Net.Sockets.Socket.{Receive,ReceiveAsync,ReceiveFrom}", trust: remote, at: 0 }
  # The program usually chooses the server, so what it answers counts as stored. The names of its files count as remote.
  - symbol:
      - "System.Net.Http.HttpClient.{GetStringAsync,GetByteArrayAsync,GetStreamAsync,GetFromJsonAsync}"
      - System.Net.Http.HttpResponseMessage.Content
      - "System.Net.WebClient.{DownloadString,DownloadData,OpenRead}{,TaskAsync}"
      - "System.Net.{WebResponse,HttpWebResponse}.GetResponseStream"
      - "RestSharp.{RestResponse,IRestResponse}.{Content,RawBytes}"
    trust: stored
  - { symbol: "System.Net.Http.HttpContent.Headers.ContentDisposition.{FileName,FileNameStar}", trust: remote }
  - { symbol: System.Net.HttpListenerRequest.Url, trust: remote, address: whole }
  - { symbol: System.Net.HttpListenerRequest.RawUrl, trust: remote, address: path }

sinks:
  - { symbol: "System.Net.HttpListenerResponse.OutputStream.{Write,WriteAsync}", class: xss, needsText: true }
  - symbol: ["System.Net.WebClient.DownloadFile{,Async,TaskAsync}", System.Net.WebClient.UploadFile]
    class: path
    at: 1
  - { symbol: System.Net.Mail.Attachment, class: path, unless: { 1: ".", 0: "Stream" } }
  - symbol:
      - "System.Net.Http.HttpClient.{Get,Post,Put,Patch,Delete,GetString,GetByteArray,GetStream}Async"
      - "System.Net.Http.HttpClient.{GetFromJson,PostAsJson,PutAsJson}Async"
      - "System.Net.WebClient.{DownloadString,DownloadData,DownloadFile,OpenRead,OpenWrite}{,Async,TaskAsync}"
      - "System.Net.WebClient.{UploadString,UploadData,UploadFile,UploadValues}{,Async,TaskAsync}"
      - "System.Net.{WebRequest,HttpWebRequest}.{Create,CreateHttp}"
      - "System.Net.{Sockets.TcpClient,Sockets.TcpClient.Connect,Sockets.TcpClient.ConnectAsync,Mail.SmtpClient}"
      - System.Net.WebSockets.ClientWebSocket.ConnectAsync
      - "RestSharp.{RestClient,RestClientOptions}"
      - "Microsoft.Playwright.IPage.{GotoAsync,GoToAsync}"
      - OpenQA.Selenium.IWebDriver.Navigate().GoToUrl
      - HtmlAgilityPack.HtmlWeb.Load
    class: ssrf
  - { symbol: System.Net.Http.HttpRequestMessage, class: ssrf, at: [1, requestUri] }
  - { symbol: "System.Net.Http.{HttpRequestMessage.RequestUri,HttpClient.BaseAddress}", class: ssrf, at: value }
  - { symbol: System.Net.HttpListenerResponse.Redirect, class: redirect }
  # A client that a library, or a base class, hands out.
  - {
      symbol: "*.{GetStringAsync,GetByteArrayAsync,GetStreamAsync,PostAsJsonAsync}",
      class: ssrf,
      when: { receiver: 'client(\(.*\))?$' },
    }
  - symbol:
      - "Refit.RestService.For"
      - "Flurl.Http.{FlurlClient,FlurlRequest}"
      - Grpc.Net.Client.GrpcChannel.ForAddress
      - "MailKit.Net.{Smtp.SmtpClient,Imap.ImapClient,Pop3.Pop3Client}.Connect{,Async}"
      - "LibGit2Sharp.Repository.{Clone,ListRemoteReferences}"
      - "HtmlAgilityPack.HtmlWeb.LoadFromWebAsync"
      - "AngleSharp.{IBrowsingContext,BrowsingContext.New()}.OpenAsync"
      - "CodeHollow.FeedReader.FeedReader.{Read,ReadAsync}"
      - "SelectPdf.HtmlToPdf.ConvertUrl"
      - "IronPdf.ChromePdfRenderer.RenderUrlAsPdf{,Async}"
      - "System.Net.NetworkInformation.Ping.{Send,SendPingAsync}"
      - "System.ServiceModel.EndpointAddress"
    class: ssrf
    unless: { 0: "^function" }
  - { symbol: Yarp.ReverseProxy.Forwarder.IHttpForwarder.SendAsync, class: ssrf, at: 1 }
  # Flurl's methods are called on the URL.
  - symbol: "*.{GetJsonAsync,GetStringAsync,GetBytesAsync,GetStreamAsync,PostJsonAsync,PutJsonAsync,DownloadFileAsync}"
    class: ssrf
    at: receiver
    when: { imports: 'Flurl\.Http' }
  - { symbol: System.Net.HttpListenerResponse.RedirectLocation, class: redirect, at: value }
  - { symbol: System.Net.Http.HttpResponseMessage.Headers.Location, class: redirect, at: value }

propagators:
  - symbol:
      - "System.Net.Http.HttpContent.{ReadAsStringAsync,ReadAsByteArrayAsync,ReadAsStreamAsync,ReadAsStream}"
      - "System.Net.Http.HttpContent.{ReadAsAsync,ReadFromJsonAsync,ReadAsFormDataAsync,ReadAsMultipartAsync}"
    from: receiver
  - { symbol: System.Net.Security.SslStream, from: 0 }

examples:
  - class: xss
    flawed: |
      using System.Net;
      using System.Text;
      class A {
        void Run(HttpListener listener) {
          var context = listener.GetContext();
          var page = "<p>" + context.Request.QueryString["q"] + "</p>";
          context.Response.OutputStream.Write(Encoding.UTF8.GetBytes(page));
        }
      }
    safe: |
      using System.Net;
      using System.Text;
      class A {
        void Run(HttpListener listener) {
          var context = listener.GetContext();
          var page = "<p>" + WebUtility.HtmlEncode(context.Request.QueryString["q"]) + "</p>";
          context.Response.OutputStream.Write(Encoding.UTF8.GetBytes(page));
        }
      }
  - class: path
    flawed: |
      using System.Net;
      class A {
        void Run(HttpListenerRequest given, WebClient web) {
          web.DownloadFile("https://example.com/a", "/srv" + given.RawUrl);
        }
      }
    safe: |
      using System.Net;
      class A {
        void Run(HttpListenerRequest given, WebClient web) {
          web.DownloadFile("https://example.com" + given.RawUrl, "/srv/last");
        }
      }
  - class: deserialization
    flawed: |
      using System.Net.Sockets;
      using System.Runtime.Serialization.Formatters.Binary;
      class A {
        void Run(TcpListener listener) {
          var stream = listener.AcceptTcpClient().GetStream();
          new BinaryFormatter().Deserialize(stream);
        }
      }
    safe: |
      using System.Net.Sockets;
      using System.Runtime.Serialization.Formatters.Binary;
      class A {
        void Run(TcpListener listener) {
          var stream = listener.AcceptTcpClient().GetStream();
          new BinaryFormatter().Serialize(stream, "ready");
        }
      }
  - class: ssrf
    flawed: |
      using System;
      using System.Net.Http;
      class A {
        void Run(HttpRequest request, HttpClient client) {
          client.GetStringAsync(request.Query["url"]);
        }
      }
    safe: |
      using System;
      using System.Net.Http;
      class A {
        void Run(HttpRequest request, HttpClient client) {
          var url = new Uri(request.Query["url"]);
          if (url.Host == "example.com") client.GetStringAsync(url);
          client.GetStringAsync($"orders/{request.Query["id"]}");
        }
      }
  - class: ssrf
    flawed: |
      using Grpc.Net.Client;
      class A {
        void Run(HttpRequest request) {
          GrpcChannel.ForAddress(request.Query["v"]);
        }
      }
    safe: |
      using Grpc.Net.Client;
      class A {
        void Run(HttpRequest request) {
          GrpcChannel.ForAddress("https://orders.example.com");
        }
      }
  - class: ssrf
    flawed: |
      using Flurl.Http;
      class A {
        void Run(HttpRequest request) {
          string url = request.Query["v"];
          url.GetJsonAsync();
        }
      }
    safe: |
      using Flurl.Http;
      class A {
        void Run(HttpRequest request) {
          string url = "https://api.example.com/?q=" + request.Query["v"];
          url.GetJsonAsync();
        }
      }
