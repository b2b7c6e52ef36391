# A small local rule set for bench/peers.js: Flask's request to the usual sinks of four classes.
rules:
  - id: sql
    message: CWE-89
    languages: [python]
    severity: ERROR
    mode: taint
    pattern-sources: &request
      - pattern: flask.request
    pattern-sinks:
      - patterns:
          - pattern: $CURSOR.execute($DATA, ...)
          - focus-metavariable: $DATA
  - id: command
    message: CWE-78
    languages: [python]
    severity: ERROR
    mode: taint
    pattern-sources: *request
    pattern-sanitizers:
      - pattern: shlex.quote(...)
    pattern-sinks:
      - pattern: os.system(...)
      - pattern: os.popen(...)
      - pattern: subprocess.$RUN(...)
  - id: path
    message: CWE-22
    languages: [python]
    severity: ERROR
    mode: taint
    pattern-sources: *request
    pattern-sanitizers:
      - pattern: os.path.basename(...)
    pattern-sinks:
      - pattern: open(...)
      - pattern: codecs.open(...)
      - pattern: os.path.exists(...)
      - pattern: $PATH.read_text(...)
      - pattern: $PATH.exists()
  - id: deserialization
    message: CWE-502
    languages: [python]
    severity: ERROR
    mode: taint
    pattern-sources: *request
    pattern-sinks:
      - pattern: pickle.loads(...)
      - pattern: yaml.load(...)
