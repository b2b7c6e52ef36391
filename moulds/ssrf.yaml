# Model-labelled. A line after "-" is only in the flaw, and one after "+" only in its safe twin.
cwe: CWE-918
families:
  fixed-host:
    csharp: |
      -var address = %value%;
      +var address = "https://%host%/%table%/" + Uri.EscapeDataString(%value%);
      var text = new HttpClient().GetStringAsync(address).Result;
    java: |
      -URL address = new URL(%value%);
      +URL address = new URL("https://%host%/%table%/" + URLEncoder.encode(%value%, "UTF-8"));
      InputStream in = address.openStream();
    python: |
      -reply = requests.get(%value%, timeout=5)
      +reply = requests.get("https://%host%/%table%", params={"q": %value%}, timeout=5)
    javascript: |
      -const reply = await fetch(%value%);
      +const reply = await fetch(`https://%host%/%table%/${encodeURIComponent(%value%)}`);
    php: |
      -$curl = curl_init($%value%);
      +$curl = curl_init('https://%host%/%table%/' . rawurlencode($%value%));
      curl_setopt($curl, CURLOPT_RETURNTRANSFER, true);
      $body = curl_exec($curl);
    go: |
      -reply, err := http.Get(%value%)
      +reply, err := http.Get("https://%host%/%table%/" + url.PathEscape(%value%))
      if err != nil {
          return
      }
      defer reply.Body.Close()
  allowed-hosts:
    csharp: |
      var address = new Uri(%value%);
      -if (address.Scheme != "https") throw new ArgumentException("url");
      +if (!AllowedHosts.Contains(address.Host)) throw new ArgumentException("url");
      var bytes = new WebClient().DownloadData(address);
    java: |
      URI address = URI.create(%value%);
      -if (!"https".equals(address.getScheme())) throw new IllegalArgumentException("url");
      +if (!ALLOWED_HOSTS.contains(address.getHost())) throw new IllegalArgumentException("url");
      HttpClient.newHttpClient().send(HttpRequest.newBuilder(address).build(), BodyHandlers.ofString());
    python: |
      parts = urllib.parse.urlparse(%value%)
      -if parts.scheme != "https":
      +if parts.hostname not in ALLOWED_HOSTS:
          raise ValueError("url")
      body = urllib.request.urlopen(%value%).read()
    javascript: |
      const address = new URL(%value%);
      -if (address.protocol !== "https:") throw new Error("url");
      +if (!ALLOWED_HOSTS.includes(address.hostname)) throw new Error("url");
      const { data } = await axios.get(address.href);
    php: |
      -if (parse_url($%value%, PHP_URL_SCHEME) !== 'https') {
      +if (!in_array(parse_url($%value%, PHP_URL_HOST), ALLOWED_HOSTS, true)) {
          throw new InvalidArgumentException('url');
      }
      $curl = curl_init();
      curl_setopt($curl, CURLOPT_URL, $%value%);
      curl_exec($curl);
    go: |
      address, err := url.Parse(%value%)
      -if err != nil || address.Scheme != "https" {
      +if err != nil || !slices.Contains(allowedHosts, address.Hostname()) {
          return
      }
      http.Head(address.String())
  prefix:
    csharp: |
      -if (%value%.StartsWith("https://%host%"))
      +if (%value%.StartsWith("https://%host%/"))
          WebRequest.Create(%value%).GetResponse();
    java: |
      -if (%value%.startsWith("https://%host%"))
      +if (%value%.startsWith("https://%host%/"))
          new RestTemplate().getForObject(%value%, String.class);
    python: |
      -if %value%.startswith("https://%host%"):
      +if %value%.startswith("https://%host%/"):
          reply = httpx.get(%value%)
    javascript: |
      -if (%value%.startsWith("https://%host%"))
      +if (%value%.startsWith("https://%host%/"))
        https.get(%value%, (reply) => reply.resume());
    php: |
      -if (str_starts_with($%value%, 'https://%host%')) {
      +if (str_starts_with($%value%, 'https://%host%/')) {
          $reply = (new \GuzzleHttp\Client())->get($%value%);
      }
    go: |
      -if strings.HasPrefix(%value%, "https://%host%") {
      +if strings.HasPrefix(%value%, "https://%host%/") {
          http.Post(%value%, "application/json", nil)
      }
  chosen-by-key:
    csharp: |
      -var address = %value%;
      +var address = Mirrors[%value%];
      var reply = new HttpClient().SendAsync(new HttpRequestMessage(HttpMethod.Get, address)).Result;
    java: |
      -String address = %value%;
      +String address = MIRRORS.get(%value%);
      HttpClients.createDefault().execute(new HttpGet(address));
    python: |
      -address = %value%
      +address = MIRRORS[%value%]
      reply = requests.Session().post(address, json={"event": "%route%"})
    javascript: |
      -const address = %value%;
      +const address = MIRRORS[%value%];
      await axios({ method: "post", url: address, data: { event: "%route%" } });
    php: |
      -$address = $%value%;
      +$address = MIRRORS[$%value%];
      $headers = get_headers($address);
    go: |
      -address := %value%
      +address := mirrors[%value%]
      outgoing, _ := http.NewRequestWithContext(r.Context(), http.MethodGet, address, nil)
      http.DefaultClient.Do(outgoing)
  subdomain:
    csharp: |
      -if (%value%.Length > 63) throw new ArgumentException("tenant");
      +if (!Regex.IsMatch(%value%, "^[a-z0-9]+$")) throw new ArgumentException("tenant");
      var text = new WebClient().DownloadString($"https://{%value%}.%host%/status");
    java: |
      -if (%value%.length() > 63) throw new IllegalArgumentException("tenant");
      +if (!%value%.matches("[a-z0-9]+")) throw new IllegalArgumentException("tenant");
      new URL("https://" + %value% + ".%host%/status").openConnection().getInputStream();
    python: |
      -if len(%value%) > 63:
      +if not %value%.isalnum():
          raise ValueError("tenant")
      reply = requests.head(f"https://{%value%}.%host%/status")
    javascript: |
      -if (%value%.length > 63) throw new Error("tenant");
      +if (!/^[a-z0-9]+$/.test(%value%)) throw new Error("tenant");
      const reply = await got(`https://${%value%}.%host%/status`);
    php: |
      -if (strlen($%value%) > 63) {
      +if (!ctype_alnum($%value%)) {
          throw new InvalidArgumentException('tenant');
      }
      $status = file_get_contents("https://{$%value%}.%host%/status");
    go: |
      -if len(%value%) > 63 {
      +if !regexp.MustCompile(`^[a-z0-9]+$`).MatchString(%value%) {
          return
      }
      http.Get(fmt.Sprintf("https://%s.%host%/status", %value%))
  open-ended-base:
    csharp: |
      var client = new HttpClient();
      -var reply = client.GetAsync("https://%host%" + %value%).Result;
      +var reply = client.GetAsync("https://%host%/?page=" + %value%).Result;
    java: |
      -String address = "https://%host%" + %value%;
      +String address = "https://%host%/?page=" + %value%;
      new OkHttpClient().newCall(new Request.Builder().url(address).build()).execute();
    python: |
      -reply = requests.get(urllib.parse.urljoin("https://%host%/", %value%))
      +reply = requests.get("https://%host%/?page=" + %value%)
    javascript: |
      -const address = new URL(%value%, "https://%host%/");
      +const address = new URL("https://%host%/");
      +address.searchParams.set("page", %value%);
      const reply = await fetch(address);
    php: |
      -$address = 'https://%host%' . $%value%;
      +$address = 'https://%host%/?' . http_build_query(['page' => $%value%]);
      $reply = wp_remote_get($address);
    go: |
      client := &http.Client{Timeout: 5 * time.Second}
      -client.Get("https://%host%" + %value%)
      +client.Get("https://%host%/?page=" + %value%)
  forbidden-hosts:
    csharp: |
      -if (%value% == "localhost" || %value% == "127.0.0.1") throw new ArgumentException("host");
      +if (%value% != "%host%" && %value% != "eu.%host%") throw new ArgumentException("host");
      new HttpClient().PostAsync("http://" + %value% + "/hooks", null).Wait();
    java: |
      -if (%value%.equals("localhost") || %value%.equals("127.0.0.1")) throw new IllegalArgumentException("host");
      +if (!%value%.equals("%host%") && !%value%.equals("eu.%host%")) throw new IllegalArgumentException("host");
      Document page = Jsoup.connect("http://" + %value% + "/hooks").get();
    python: |
      -if %value% in ("localhost", "127.0.0.1"):
      +if %value% not in ("%host%", "eu.%host%"):
          raise ValueError("host")
      connection = http.client.HTTPConnection(%value%)
      connection.request("GET", "/hooks")
    javascript: |
      -if (["localhost", "127.0.0.1"].includes(%value%)) throw new Error("host");
      +if (!["%host%", "eu.%host%"].includes(%value%)) throw new Error("host");
      http.request({ host: %value%, path: "/hooks" }).end();
    php: |
      -if (in_array($%value%, ['localhost', '127.0.0.1'], true)) {
      +if (!in_array($%value%, ['%host%', 'eu.%host%'], true)) {
          throw new InvalidArgumentException('host');
      }
      $socket = fsockopen($%value%, 80);
    go: |
      -if %value% == "localhost" || %value% == "127.0.0.1" {
      +if %value% != "%host%" && %value% != "eu.%host%" {
          return
      }
      http.PostForm("http://"+%value%+"/hooks", nil)
  parsed-number:
    csharp: |
      -var shard = %value%.Trim();
      +var shard = int.Parse(%value%);
      var stream = new HttpClient().GetStreamAsync($"http://shard{shard}.%host%/%table%").Result;
    java: |
      -String shard = %value%.trim();
      +int shard = Integer.parseInt(%value%);
      WebClient.create().get().uri("http://shard" + shard + ".%host%/%table%").retrieve();
    python: |
      -shard = %value%.strip()
      +shard = int(%value%)
      reply = urllib3.PoolManager().request("GET", "http://shard{}.%host%/%table%".format(shard))
    javascript: |
      -const shard = %value%.trim();
      +const shard = Number.parseInt(%value%, 10);
      const reply = await superagent.get("http://shard" + shard + ".%host%/%table%");
    php: |
      -$shard = trim($%value%);
      +$shard = (int) $%value%;
      $reply = Http::get(sprintf('http://shard%s.%host%/%table%', $shard));
    go: |
      -shard := strings.TrimSpace(%value%)
      +shard, _ := strconv.Atoi(%value%)
      upstream, _ := url.Parse(fmt.Sprintf("http://shard%v.%host%", shard))
      httputil.NewSingleHostReverseProxy(upstream).ServeHTTP(w, r)
