# Model-labelled. A line after "-" is only in the flaw, and one after "+" only in its safe twin.
cwe: CWE-502
families:
  plain-data:
    csharp: |
      var bytes = Convert.FromBase64String(%value%);
      -var state = new BinaryFormatter().Deserialize(new MemoryStream(bytes));
      +var state = JsonSerializer.Deserialize<State>(new MemoryStream(bytes));
    java: |
      InputStream bytes = new ByteArrayInputStream(Base64.getDecoder().decode(%value%));
      -Object state = new ObjectInputStream(bytes).readObject();
      +Object state = new ObjectMapper().readValue(bytes, State.class);
    python: |
      -state = pickle.loads(base64.b64decode(%value%))
      +state = json.loads(base64.b64decode(%value%))
    javascript: |
      -const state = serialize.unserialize(Buffer.from(%value%, "base64").toString());
      +const state = JSON.parse(Buffer.from(%value%, "base64").toString());
    php: |
      -$state = unserialize(base64_decode($%value%));
      +$state = json_decode(base64_decode($%value%), true);
    go: |
      blob, _ := base64.StdEncoding.DecodeString(%value%)
      -var state any
      -gob.NewDecoder(bytes.NewReader(blob)).Decode(&state)
      +var state State
      +json.Unmarshal(blob, &state)
  safe-settings:
    csharp: |
      -var settings = new JsonSerializerSettings { TypeNameHandling = TypeNameHandling.All };
      +var settings = new JsonSerializerSettings { TypeNameHandling = TypeNameHandling.None };
      var state = JsonConvert.DeserializeObject(%value%, settings);
    java: |
      -Yaml yaml = new Yaml();
      +Yaml yaml = new Yaml(new SafeConstructor(options));
      Object state = yaml.load(%value%);
    python: |
      -state = yaml.load(%value%, Loader=yaml.Loader)
      +state = yaml.load(%value%, Loader=yaml.SafeLoader)
    javascript: |
      -const state = yaml.load(%value%, { schema: yaml.DEFAULT_FULL_SCHEMA });
      +const state = yaml.load(%value%, { schema: yaml.JSON_SCHEMA });
    php: |
      -$state = unserialize($%value%, ['allowed_classes' => true]);
      +$state = unserialize($%value%, ['allowed_classes' => false]);
  own-copy:
    csharp: |
      -var saved = %value%;
      +var saved = Snapshots[%value%];
      var state = new LosFormatter().Deserialize(saved);
    java: |
      -byte[] saved = %value%.getBytes();
      +byte[] saved = SNAPSHOTS.get(%value%);
      Object state = SerializationUtils.deserialize(saved);
    python: |
      -saved = %value%.encode("latin-1")
      +saved = SNAPSHOTS.get(%value%)
      state = marshal.loads(saved)
    javascript: |
      -const saved = %value%;
      +const saved = SNAPSHOTS.get(%value%);
      const state = funcster.deepDeserialize(JSON.parse(saved));
    php: |
      -$saved = $%value%;
      +$saved = SNAPSHOTS[$%value%];
      $state = igbinary_unserialize($saved);
    go: |
      -saved := %value%
      +saved := snapshots[%value%]
      var state any
      gob.NewDecoder(strings.NewReader(saved)).Decode(&state)
  restricted-types:
    csharp: |
      var formatter = new NetDataContractSerializer();
      +formatter.Binder = new KnownTypesBinder();
      var state = formatter.ReadObject(new MemoryStream(Encoding.UTF8.GetBytes(%value%)));
    java: |
      ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(%value%.getBytes()));
      +in.setObjectInputFilter(ONLY_STATE);
      State state = (State) in.readObject();
    python: |
      -state = pickle.Unpickler(io.BytesIO(%value%.encode())).load()
      +state = OnlyState(io.BytesIO(%value%.encode())).load()
    javascript: |
      -const state = yaml.load(%value%, { schema: yaml.DEFAULT_SCHEMA.extend(require("js-yaml-js-types").all) });
      +const state = yaml.load(%value%, { schema: yaml.DEFAULT_SCHEMA });
    php: |
      -$state = unserialize(stripslashes($%value%));
      +$state = unserialize(stripslashes($%value%), ['allowed_classes' => [State::class]]);
  signed:
    csharp: |
      -if (%value% != null)
      +if (signer.Verify(%value%))
          new ObjectStateFormatter().Deserialize(%value%);
    java: |
      -if (!%value%.isEmpty())
      +if (signer.verify(%value%))
          new XStream().fromXML(%value%);
    python: |
      -if %value%:
      +if signer.verify(%value%):
          state = jsonpickle.decode(%value%)
    javascript: |
      -if (%value%)
      +if (signer.verify(%value%))
        cryo.parse(%value%);
    php: |
      -if ($%value%) {
      +if ($signer->verify($%value%)) {
          $state = maybe_unserialize($%value%);
      }
    go: |
      -if %value% != "" {
      +if signer.Verify(%value%) {
          var state any
          gob.NewDecoder(bytes.NewBufferString(%value%)).Decode(&state)
      }
  safer-reader:
    csharp: |
      -var view = XamlReader.Parse(%value%);
      +var view = new XmlSerializer(typeof(View)).Deserialize(new StringReader(%value%));
    java: |
      -XMLDecoder decoder = new XMLDecoder(new ByteArrayInputStream(%value%.getBytes("UTF-8")));
      -Object view = decoder.readObject();
      +Object view = new Gson().fromJson(%value%, View.class);
    python: |
      -view = yaml.unsafe_load(%value%)
      +view = yaml.safe_load(%value%)
    javascript: |
      -const view = require("serialize-to-js").deserialize(%value%);
      +const view = JSON5.parse(%value%);
    php: |
      -$view = \Symfony\Component\Yaml\Yaml::parse($%value%, \Symfony\Component\Yaml\Yaml::PARSE_OBJECT);
      +$view = \Symfony\Component\Yaml\Yaml::parse($%value%);
  fixed-payload:
    csharp: |
      -var payload = Encoding.UTF8.GetBytes(%value%);
      +var payload = Encoding.UTF8.GetBytes(Defaults);
      using (var stream = new MemoryStream(payload)) { new SoapFormatter().Deserialize(stream); }
    java: |
      -String payload = %value%.isEmpty() ? "{}" : %value%;
      +String payload = %value%.isEmpty() ? "{}" : "{full: true}";
      Iterable<Object> states = new Yaml().loadAll(payload);
    python: |
      -payload = bytes.fromhex(%value%)
      +payload = DEFAULTS
      state = dill.loads(payload)
    javascript: |
      -const payload = %value% || "{}";
      +const payload = %value% ? '{"full":true}' : "{}";
      const state = unserialize(payload);
    php: |
      -$payload = $%value% ?: 'a:0:{}';
      +$payload = $%value% ? 'a:1:{s:4:"full";b:1;}' : 'a:0:{}';
      $state = @unserialize($payload);
  carried-in-a-map:
    csharp: |
      var parts = new Dictionary<string, string> { ["sent"] = %value%, ["own"] = Defaults };
      -var blob = parts["sent"];
      +var blob = parts["own"];
      IFormatter formatter = new BinaryFormatter();
      formatter.Deserialize(new MemoryStream(Convert.FromBase64String(blob)));
    java: |
      Map<String, String> parts = new HashMap<>();
      parts.put("sent", %value%);
      parts.put("own", DEFAULTS);
      -String blob = parts.get("sent");
      +String blob = parts.get("own");
      new ObjectInputStream(new GZIPInputStream(new ByteArrayInputStream(blob.getBytes()))).readUnshared();
    python: |
      parts = {"sent": %value%, "own": DEFAULTS}
      -blob = parts["sent"]
      +blob = parts["own"]
      state = pickle.load(io.BytesIO(zlib.decompress(blob)))
    javascript: |
      const parts = { sent: %value%, own: DEFAULTS };
      -const { sent: blob } = parts;
      +const { own: blob } = parts;
      const state = require("node-serialize").unserialize(blob);
    php: |
      $parts = ['sent' => $%value%, 'own' => DEFAULTS];
      -['sent' => $blob] = $parts;
      +['own' => $blob] = $parts;
      $state = unserialize(gzuncompress($blob));
    go: |
      parts := map[string]string{"sent": %value%, "own": defaults}
      -blob := parts["sent"]
      +blob := parts["own"]
      var state any
      decoder := gob.NewDecoder(strings.NewReader(blob))
      decoder.Decode(&state)
