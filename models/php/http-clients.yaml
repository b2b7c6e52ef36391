version: 1
language: php
library: cURL, sockets, SOAP, Guzzle and Requests
types:
  GuzzleHttp.ClientInterface: [GuzzleHttp.Client]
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
