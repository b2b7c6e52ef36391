version: 1
language: php
library: cURL, sockets, SOAP, Guzzle and other clients of HTTP, mail, feeds and directories
types:
  GuzzleHttp.ClientInterface: [GuzzleHttp.Client]
  untyped.HttpClient: ["*.{newClient,getHttpClient,createHttpClient,getGuzzleClient}()"]
sources:
  - { symbol: [curl_exec, curl_multi_getcontent], trust: stored }
sinks:
  - {
      symbol: [curl_init, get_headers, get_meta_tags, fsockopen, pfsockopen, stream_socket_client, SoapClient],
      class: ssrf,
    }
  - { symbol: curl_setopt, class: ssrf, at: 2, when: { 1: "^CURLOPT_(?:URL|PROXY)$" } }
  - { symbol: curl_setopt_array, class: ssrf, at: 1.CURLOPT_URL }
  - symbol:
      - "GuzzleHttp.ClientInterface.{get,post,put,patch,delete,head}{,Async}"
      - "{Requests,WpOrg.Requests.Requests}.{get,post,put,patch,delete,head,request}"
      - Snoopy.fetch
    class: ssrf
  - { symbol: ["GuzzleHttp.ClientInterface.{request,requestAsync}", GuzzleHttp.Psr7.Request], class: ssrf, at: 1 }
  - { symbol: GuzzleHttp.Client, class: ssrf, at: 0.base_uri }
  - symbol:
      - "{untyped.HttpClient,OCP.Http.Client.IClient,Curl.Curl,Buzz.Browser,Unirest.Request}.{get,post,put,patch,delete,head}"
      - "{Httpful.Request,Guzzle.Http.Client,Joomla.Http.Http}.{get,post,put,patch,delete,head}"
      - "{Curl.Curl.{download,setUrl},HTTP_Request,HTTP_Request2,HTTP_Request2.setUrl,Snoopy.{submit,fetchtext,fetchlinks}}"
      - "{fetch_feed,fetch_rss,FeedIo.FeedIo.read,Graby.Graby.fetchContent}"
      - "{Laminas,Zend}.Feed.Reader.Reader.import"
      - "{Embed.Embed.{create,get},EasyRdf.Graph.{load,newAndLoad},Spatie.Browsershot.Browsershot.url}"
      - "{Ixudra.Curl.Facades.Curl.to,Sabre.DAV.Client.propFind,nusoap_client,PhpXmlRpc.Client}"
      - "*.{addMediaFromUrl,set_feed_url}"
    class: ssrf
  # Whatever the client is, a URL follows the name of a method.
  - symbol: "*.{request,requestAsync,createRequest}"
    class: ssrf
    at: 1
    when: { 0: '^"(?:GET|POST|PUT|PATCH|DELETE|HEAD)"$' }
  - { symbol: untyped.HttpClient.request, class: ssrf, at: 1 }
  - { symbol: "untyped.Client.{get,post,head}", class: ssrf, review: true }
  # These take a URL, a path or the image itself.
  - symbol: "Intervention.Image.{Facades.Image,ImageManager,ImageManagerStatic}.make"
    class: ssrf
    unless: { 0: '^"|\bfile\(|getRealPath|tmp_name' }
    review: true
  # A form that sets up a connection is meant to name its host, but may reach any service with it.
  - symbol:
      - "{ldap_connect,ftp_connect,ftp_ssl_connect,ssh2_connect,imap_open}"
      - "{phpseclib,phpseclib3}.Net.{SSH2,SFTP}"
      - "{Redis.{connect,pconnect},Memcache.connect,Memcached.addServer,Swift_SmtpTransport}"
    class: ssrf
    review: true
  - { symbol: socket_connect, class: ssrf, at: 1 }
  - { symbol: "{PHPMailer,PHPMailer.PHPMailer.PHPMailer}.Host", class: ssrf, at: value, review: true }
names:
  untyped.HttpClient:
    [
      $httpClient,
      httpClient,
      $http_client,
      http_client,
      $http,
      http,
      $guzzle,
      guzzle,
      $guzzleClient,
      guzzleClient,
      $curl,
      curl,
    ]
  untyped.Client: [$client, client]
examples:
  - class: ssrf
    flawed: |
      <?php $handle = curl_init(); curl_setopt_array($handle, [CURLOPT_URL => $_GET['feed']]);
    safe: |
      <?php $handle = curl_init(); curl_setopt_array($handle, [CURLOPT_URL => FEED, CURLOPT_POSTFIELDS => $_GET['q']]);
  - class: ssrf
    flawed: |
      <?php use GuzzleHttp\Client; (new Client())->request('GET', $_GET['feed']);
    safe: |
      <?php use GuzzleHttp\Client; (new Client())->request('GET', 'https://example.org/', ['query' => $_GET]);
