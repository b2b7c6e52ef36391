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

propagators:
  - { symbol: "{org.apache.http.util,org.apache.hc.core5.http.io.entity}.EntityUtils.{toString,toByteArray}", from: 0 }
  - symbol: [org.apache.http.HttpEntity.getContent, "org.apache.http.{Header,NameValuePair}.{getName,getValue}"]
    from: receiver
  - { symbol: org.apache.http.client.utils.URLEncodedUtils.parse, from: 0, as: decoded }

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
