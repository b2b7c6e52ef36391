version: 1
language: javascript
library: ws, Socket.IO, message queues and Electron's IPC
types:
  ws.WebSocketServer: [ws.Server, ws.WebSocket.Server]
  socket.io.Server:
    - socket.io()
    - socket.io.listen()
    - socket.io.Server.sockets
    - socket.io.Server.of()
    - socket.io.Namespace
names:
  socket.io.Server: [io]
  socket.io.Socket: [socket]
  ws.WebSocketServer: [wss]
  ws.WebSocket: [ws]
sources:
  - { symbol: "{ws,ws.WebSocket,mqtt.connect()}.{on,once}", trust: remote, at: callback, when: { 0: '^"message"$' } }
  - symbol: "socket.io.Socket.{on,once,onAny}"
    trust: remote
    at: callback
    unless: { 0: '^"((dis|re)?connect\w*|error|close|end|timeout)"$' }
  - { symbol: "socket.io.Socket.handshake.{query,headers,auth,url}", trust: remote }
  - { symbol: ["socket.io-client{,.io,.connect}().on", "io{,.connect}().on"], trust: stored, at: callback }
entryPoints:
  - { passedTo: ws.WebSocketServer.on, when: { 0: '^"connection"$' }, types: [ws.WebSocket, http.IncomingMessage] }
  - { passedTo: "socket.io.Server.{on,use}", types: [socket.io.Socket] }
  - { passedTo: "*.consume", at: 1, when: { imports: amqp }, inputs: [0] }
  - { named: ^eachMessage$, when: { imports: kafka }, inputs: [0] }
  # Only the application's own pages send these, so an attacker needs another flaw first.
  - { passedTo: "{electron.,}{ipcMain,ipcRenderer}.{on,once,handle,handleOnce}", inputs: rest, trust: stored }
  - passedTo: "{electron.,}protocol.{handle,registerFileProtocol,registerBufferProtocol,registerStreamProtocol}"
    inputs: [0]
  - { passedTo: electron.app.on, when: { 0: '^"open-url"$' }, inputs: [1] }
sinks:
  - { symbol: "electron.shell.{openExternal,openPath}", class: command, review: true, unless: { 0: '^"https?:' } }
  - { symbol: "*.executeJavaScript", class: code, formerly: deserialization }
examples:
  - class: command
    flawed: |
      const { WebSocketServer } = require("ws");
      new WebSocketServer({ port }).on("connection", (peer) => peer.on("message", (text) => exec("say " + text)));
    safe: |
      const { WebSocketServer } = require("ws");
      new WebSocketServer({ port }).on("connection", (peer) => peer.on("close", (code) => exec("say " + code)));
  - class: path
    flawed: io.on("connection", (peer) => peer.on("remove", (name) => fs.unlinkSync("/srv/" + name)));
    safe: io.on("connection", (peer) => peer.on("remove", () => fs.unlinkSync("/srv/" + peer.id)));
  - class: code
    review: true
    flawed: require("electron").ipcMain.on("show", (event, name) => view.executeJavaScript(`show("${name}")`));
    safe: require("electron").ipcMain.on("show", (event, name) => view.send("show", name));
