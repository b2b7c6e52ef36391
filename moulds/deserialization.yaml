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
      -const state = eval("(" + %value% + ")");
      +const state = eval("(" + Number(%value%) + ")");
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
      -const state = new Function("return " + %value%)();
      +const state = new Function("text", "return JSON.parse(text)")(%value%);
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
      -const view = vm.runInThisContext(%value%);
      +const view = JSON5.parse(%value%);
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
