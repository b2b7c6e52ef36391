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

sinks:
  - { symbol: "System.Net.HttpListenerResponse.OutputStream.{Write,WriteAsync}", class: xss, needsText: true }
  - symbol: ["System.Net.WebClient.DownloadFile{,Async,TaskAsync}", System.Net.WebClient.UploadFile]
    class: path
    at: 1
  - { symbol: System.Net.Mail.Attachment, class: path, unless: { 1: ".", 0: "Stream" } }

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
