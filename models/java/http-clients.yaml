version: 1
language: java
library: HTTP, FTP and storage clients
# The program usually chooses the server, so what it answers counts as stored. The names of its files count as remote.

types:
  java.net.URLConnection: [java.net.HttpURLConnection, javax.net.ssl.HttpsURLConnection, java.net.URL.openConnection()]
  java.net.http.HttpResponse: ["java.net.http.HttpClient.{send,sendAsync}()"]
  org.apache.http.HttpResponse:
    - org.apache.http.client.methods.CloseableHttpResponse
    - "org.apache.http.{client.HttpClient,impl.client.CloseableHttpClient}.execute()"
    - org.apache.hc.core5.http.ClassicHttpResponse
    - org.apache.hc.client5.http.impl.classic.CloseableHttpResponse
  okhttp3.Response: [okhttp3.Call.execute()]
  okhttp3.Call: [okhttp3.OkHttpClient.newCall()]
  okhttp3.ResponseBody: [okhttp3.Response.body()]
  java.net.http.HttpRequest.Builder:
    - java.net.http.HttpRequest.newBuilder()
    - "java.net.http.HttpRequest.Builder.{header,headers,setHeader,timeout,version,method,GET,POST,PUT,DELETE}()"
  org.apache.http.client.methods.HttpRequestBase:
    - "org.apache.http.client.methods.Http{Get,Post,Put,Patch,Delete,Head,Options}"
    - "org.apache.hc.client5.http.classic.methods.Http{Get,Post,Put,Patch,Delete,Head,Options}"
  org.apache.http.client.utils.URIBuilder:
    - org.apache.hc.core5.net.URIBuilder
    - "org.apache.http.client.utils.URIBuilder.{setScheme,setHost,setPort,setPath,setParameter,addParameter}()"
  okhttp3.Request.Builder:
    - com.squareup.okhttp.Request.Builder
    - "okhttp3.Request.Builder.{header,headers,addHeader,method,get,post,put,patch,delete,head,tag}()"
  okhttp3.HttpUrl: ["okhttp3.HttpUrl.{parse,get}()", okhttp3.HttpUrl.Builder.build()]
  okhttp3.HttpUrl.Builder:
    - okhttp3.HttpUrl.newBuilder()
    - "okhttp3.HttpUrl.Builder.{scheme,host,port,addPathSegment,addPathSegments,addQueryParameter}()"
  org.springframework.web.reactive.function.client.WebClient:
    - org.springframework.web.client.RestClient
    - "org.springframework.web.reactive.function.client.WebClient.{create,Builder.build}()"
  org.springframework.web.reactive.function.client.WebClient.Builder:
    - org.springframework.web.client.RestClient.Builder
    - "org.springframework.web.reactive.function.client.WebClient.{builder,mutate}()"
    - "org.springframework.web.reactive.function.client.WebClient.Builder.{baseUrl,defaultHeader,defaultHeaders,filter,clone}()"
    - "org.springframework.web.reactive.function.client.WebClient.Builder.{clientConnector,codecs,exchangeStrategies,requestFactory}()"
  org.apache.http.client.methods.RequestBuilder:
    - org.apache.hc.core5.http.io.support.ClassicRequestBuilder
    - org.apache.hc.client5.http.async.methods.SimpleRequestBuilder
    - "org.apache.http.client.methods.RequestBuilder.{create,copy,get,post,put,patch,delete,head}()"
    - "org.apache.http.client.methods.RequestBuilder.{addHeader,setHeader,setEntity,setConfig,addParameter}()"
  retrofit2.Retrofit.Builder:
    - "retrofit2.Retrofit.Builder.{client,addConverterFactory,addCallAdapterFactory}()"
  reactor.netty.http.client.HttpClient:
    - "reactor.netty.http.client.HttpClient.{create,headers,secure,followRedirect,responseTimeout,get,post,put,request}()"
  feign.Feign.Builder:
    - feign.Feign.builder()
    - "feign.Feign.Builder.{client,encoder,decoder,errorDecoder,contract,options,logger,logLevel,requestInterceptor,retryer}()"
  javax.ws.rs.client.Client:
    - jakarta.ws.rs.client.Client
    - "{javax,jakarta}.ws.rs.client.ClientBuilder.{newClient(),newBuilder().build()}"

sources:
  - symbol:
      - "java.net.URLConnection.{getInputStream,getErrorStream,getContent,getHeaderField,getHeaderFields}"
      - java.net.URL.openStream
      - "java.net.http.HttpResponse.{body,headers}"
    trust: stored
  - symbol:
      - "org.apache.http.HttpResponse.{getEntity,getFirstHeader,getLastHeader,getHeaders,getAllHeaders}"
      - "org.apache.commons.httpclient.{HttpMethod,methods.GetMethod}.getResponseBody{,AsString,AsStream}"
      - "org.apache.commons.httpclient.methods.PostMethod.getResponseBody{,AsString,AsStream}"
    trust: stored
  - symbol:
      - "okhttp3.ResponseBody.{string,bytes,byteStream,charStream}"
      - "okhttp3.Response.{header,headers}"
      - retrofit2.Response.body
    trust: stored
  - symbol:
      - "org.springframework.web.client.{RestTemplate,RestOperations}.{getForObject,getForEntity,postForObject}"
      - "org.springframework.web.client.{RestTemplate,RestOperations}.{postForEntity,exchange}"
      - "{javax,jakarta}.ws.rs.core.Response.readEntity"
    trust: stored
  - symbol:
      - java.net.URLConnection.getHeaderField
      - "org.apache.http.HttpResponse.{getFirstHeader,getLastHeader,getHeaders}"
      - okhttp3.Response.header
    trust: remote
    when: { 0: "content.disposition" }
  - symbol:
      - "org.apache.commons.net.ftp.{FTPFile.getName,FTPClient.listNames}"
      - com.jcraft.jsch.ChannelSftp.LsEntry.getFilename
    trust: remote
  - symbol:
      - com.amazonaws.services.s3.model.S3ObjectSummary.getKey
      - software.amazon.awssdk.services.s3.model.S3Object.key
      - com.azure.storage.blob.models.BlobItem.getName
    trust: archive

sinks:
  - {
      symbol: "java.net.URL.{openConnection,openStream,getContent}",
      class: ssrf,
      at: receiver,
      unless: { receiver: 'getResources?\(' },
    }
  - symbol:
      - "java.net.http.HttpRequest.{newBuilder,Builder.uri}"
      - "org.apache.http.client.methods.HttpRequestBase{,.setURI,.setUri}"
      - "org.apache.http.client.methods.RequestBuilder.{get,post,put,patch,delete,head,setUri}"
      - "org.apache.http.client.fluent.Request.{Get,Post,Put,Patch,Delete,Head}"
      - "org.apache.hc.client5.http.fluent.Request.{get,post,put,patch,delete,head}"
      - "org.apache.commons.httpclient.methods.{Get,Post,Put,Delete,Head}Method"
      - okhttp3.Request.Builder.url
      - retrofit2.Retrofit.Builder.baseUrl
      - "{javax.ws.rs.client.Client.target,com.sun.jersey.api.client.Client.resource}"
      - "org.eclipse.jetty.client.HttpClient.{GET,POST,newRequest}"
      - "org.asynchttpclient.AsyncHttpClient.prepare{Get,Post,Put,Patch,Delete,Head}"
      - "{kong.unirest,kong.unirest.core,com.mashape.unirest.http}.Unirest.{get,post,put,patch,delete,head}"
      - "com.google.api.client.http.HttpRequestFactory.build{Get,Post,Put,Patch,Delete,Head}Request"
      - "org.apache.commons.net.{SocketClient,ftp.FTPClient,ftp.FTPSClient,telnet.TelnetClient}.connect"
      - "org.eclipse.jgit.api.Git.{cloneRepository().setURI,lsRemoteRepository().setRemote}"
      - org.jsoup.Jsoup.connect
    class: ssrf
  - symbol:
      - "org.springframework.web.client.{RestTemplate,RestOperations}.{getForObject,getForEntity,postForObject}"
      - "org.springframework.web.client.{RestTemplate,RestOperations}.{postForEntity,postForLocation,patchForObject}"
      - "org.springframework.web.client.{RestTemplate,RestOperations}.{exchange,execute,put,delete,headForHeaders}"
      - "org.springframework.web.reactive.function.client.WebClient.{create,Builder.baseUrl}"
      - "org.springframework.web.reactive.function.client.WebClient.{get,post,put,patch,delete,head,method}().uri"
      - "org.springframework.http.RequestEntity.{get,post,put,patch,delete,head}"
      - org.springframework.http.client.ClientHttpRequestFactory.createRequest
    class: ssrf
    unless: { 0: "^function|RequestEntity" }
  # These take files and streams too.
  - symbol:
      - javax.imageio.ImageIO.read
      - org.jsoup.Jsoup.parse
      - "org.apache.commons.io.{IOUtils.toString,IOUtils.toByteArray,IOUtils.copy,FileUtils.copyURLToFile}"
      - "com.google.common.io.Resources.{toString,toByteArray,copy}"
    class: ssrf
    when: { 0: '^(java\.net\.)?UR[LI](\.create)?\(|\.toURL\(\)$| as UR[LI]$' }
    unless: { 0: 'open(Stream|Connection)\(' }
  # Browsers that a server drives
  - symbol:
      - "org.openqa.selenium.{WebDriver,chrome.ChromeDriver,firefox.FirefoxDriver}.{get,navigate().to}"
      - com.microsoft.playwright.Page.navigate
      - "{org.htmlunit,com.gargoylesoftware.htmlunit}.WebClient.getPage"
    class: ssrf
  # A URL that a helper outside the scan has made.
  - { symbol: "*.openConnection", class: ssrf, at: receiver, when: { imports: '^java\.net\b|\njava\.net\b' } }
  - symbol:
      - "{org.apache.http,org.apache.hc.core5.http}.HttpHost.create"
      - org.apache.http.HttpHost
      - "org.springframework.boot.web.client.RestTemplateBuilder.rootUri"
      - "reactor.netty.http.client.HttpClient.{baseUrl,uri,host}"
      - "org.asynchttpclient.{RequestBuilder.setUrl,Dsl.get,Dsl.post}"
      - "com.ning.http.client.AsyncHttpClient.prepare{Get,Post,Put,Delete,Head}"
      - "{jodd.http,com.github.kevinsawicki.http}.HttpRequest.{get,post,put,delete,head}"
      - "org.apache.cxf.jaxrs.client.{WebClient,JAXRSClientFactory}.create"
      - "io.micronaut.http.client.HttpClient.create"
      - "io.vertx.core.http.RequestOptions.{setAbsoluteURI,setHost}"
      - "io.grpc.ManagedChannelBuilder.{forAddress,forTarget}"
      - "org.java_websocket.client.WebSocketClient"
      - "hudson.ProxyConfiguration.{open,getInputStream,newHttpRequestBuilder}"
      - hudson.FilePath.installIfNecessaryFrom
    class: ssrf
  - symbol:
      - org.apache.hc.client5.http.classic.methods.HttpUriRequestBase
      - "org.apache.hc.client5.http.async.methods.SimpleHttpRequest.create"
      - feign.Feign.Builder.target
    class: ssrf
    at: 1
  - { symbol: org.springframework.http.RequestEntity, class: ssrf, at: last, when: { last: 'URI|toUri\(' } }
  - {
      symbol: "org.springframework.core.io.UrlResource{,.from}",
      class: ssrf,
      unless: { 0: '^"file:|[pP]ath|File|toUri\(' },
    }
  - symbol:
      - "com.fasterxml.jackson.databind.ObjectMapper.{readValue,readTree}"
      - net.coobird.thumbnailator.Thumbnails.of
      - "{com.rometools.rome,com.sun.syndication}.io.XmlReader"
      - "org.apache.tika.{Tika.parse,Tika.parseToString,io.TikaInputStream.get}"
      - "{com.itextpdf,com.lowagie}.text.Image.getInstance"
      - com.itextpdf.io.image.ImageDataFactory.create
      - com.google.common.io.Resources.asByteSource
    class: ssrf
    when: { 0: '^(java\.net\.)?UR[LI](\.create)?\(|\.toURL\(\)$| as UR[LI]$' }
    unless: { 0: 'open(Stream|Connection)\(' }

propagators:
  - { symbol: "{org.apache.http.util,org.apache.hc.core5.http.io.entity}.EntityUtils.{toString,toByteArray}", from: 0 }
  - symbol: [org.apache.http.HttpEntity.getContent, "org.apache.http.{Header,NameValuePair}.{getName,getValue}"]
    from: receiver
  - { symbol: org.apache.http.client.utils.URLEncodedUtils.parse, from: 0, as: decoded }
  - { symbol: [org.apache.http.client.utils.URIBuilder, "okhttp3.HttpUrl.{parse,get}"], from: 0 }
  - symbol:
      - "org.apache.http.client.utils.URIBuilder.{setScheme,setHost,setPort,setPath,setParameter,addParameter,build}"
      - "okhttp3.HttpUrl.Builder.{scheme,host,port,addPathSegment,addPathSegments,addQueryParameter,build}"
      - "okhttp3.HttpUrl.{newBuilder,url,uri}"
    from: receiver
  - symbol: [org.apache.http.client.utils.URIBuilder.setHost, okhttp3.HttpUrl.Builder.host]
    from: 0
    to: [result, receiver]
  - symbol:
      - "org.apache.http.client.utils.URIBuilder.{setPath,setParameter,addParameter}"
      - "okhttp3.HttpUrl.Builder.{addPathSegment,addPathSegments,addQueryParameter}"
    from: arguments
    to: [result, receiver]
    as: tail
  - { symbol: okhttp3.HttpUrl.host, from: receiver, as: host }

sanitisers:
  - symbol:
      - "java.net.URLConnection.{getResponseCode,getContentLength,getContentLengthLong,getLastModified}"
      - java.net.http.HttpResponse.statusCode
      - okhttp3.Response.code
    classes: all

examples:
  - class: path
    flawed: |
      import java.io.*;
      import java.net.URL;
      class A {
        void run(URL url) throws Exception {
          new FileOutputStream("/srv/" + url.openConnection().getHeaderField("Content-Disposition"));
        }
      }
    safe: |
      import java.io.*;
      import java.net.URL;
      class A {
        void run(URL url) throws Exception {
          new FileOutputStream("/srv/" + url.openConnection().getLastModified());
        }
      }
  - class: deserialization
    review: true
    flawed: |
      import java.io.*;
      import okhttp3.Call;
      class A {
        void run(Call call) throws Exception {
          new ObjectInputStream(call.execute().body().byteStream()).readObject();
        }
      }
    safe: |
      import java.io.*;
      import okhttp3.Call;
      class A {
        void run(Call call) throws Exception {
          new DataInputStream(call.execute().body().byteStream()).readUTF();
        }
      }
  - class: ssrf
    flawed: |
      import java.net.URL;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new URL("https://example.com" + request.getParameter("path")).openStream();
        }
      }
    safe: |
      import java.net.URL;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new URL("https://example.com/" + request.getParameter("path")).openStream();
          new URL("https", "example.com", request.getParameter("path")).openStream();
        }
      }
  - class: ssrf
    flawed: |
      import org.apache.http.client.methods.HttpGet;
      import org.apache.http.client.utils.URIBuilder;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new HttpGet(new URIBuilder(request.getParameter("url")).addParameter("page", "1").build());
        }
      }
    safe: |
      import org.apache.http.client.methods.HttpGet;
      import org.apache.http.client.utils.URIBuilder;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new HttpGet(new URIBuilder("https://example.com").addParameter("from", request.getParameter("url")).build());
        }
      }
  - class: ssrf
    flawed: |
      import okhttp3.Request;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Request.Builder().get().url(request.getParameter("url"));
        }
      }
    safe: |
      import okhttp3.Request;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Request.Builder().url("https://example.com").header("From", request.getParameter("url"));
        }
      }
  - class: ssrf
    flawed: |
      import org.springframework.web.client.RestTemplate;
      class A {
        void run(HttpServletRequest request, RestTemplate rest) throws Exception {
          rest.getForObject(request.getParameter("url"), String.class);
        }
      }
    safe: |
      import org.springframework.web.client.RestTemplate;
      class A {
        void run(HttpServletRequest request, RestTemplate rest) throws Exception {
          rest.getForObject("https://example.com/{id}", String.class, request.getParameter("id"));
        }
      }
  - class: ssrf
    flawed: |
      import org.springframework.web.reactive.function.client.WebClient;
      class A {
        void run(HttpServletRequest request) throws Exception {
          WebClient.builder().defaultHeader("A", "b").baseUrl(request.getParameter("v")).build();
        }
      }
    safe: |
      import org.springframework.web.reactive.function.client.WebClient;
      class A {
        void run(HttpServletRequest request) throws Exception {
          WebClient.builder().defaultHeader("A", request.getParameter("v")).baseUrl("https://api.example.com").build();
        }
      }
  - class: ssrf
    flawed: |
      import org.apache.http.client.methods.RequestBuilder;
      class A {
        void run(HttpServletRequest request) throws Exception {
          RequestBuilder.get().setUri(request.getParameter("v")).build();
        }
      }
    safe: |
      import org.apache.http.client.methods.RequestBuilder;
      class A {
        void run(HttpServletRequest request) throws Exception {
          RequestBuilder.get().setUri("https://api.example.com/").addParameter("q", request.getParameter("v")).build();
        }
      }
