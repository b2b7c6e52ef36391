version: 1
language: python
library: Sockets, asyncio's streams, WebSockets and ZeroMQ
types:
  socket.socket: ["socket.{create_connection,create_server,socket.accept}()", "*.wrap_socket()"]
  asyncio.StreamReader: ["asyncio.{open_connection,open_unix_connection}()", asyncio.streams.StreamReader]
  websockets.Connection:
    - "websockets.{,client.,sync.client.,asyncio.client.}connect()"
    - "websocket.{create_connection(),WebSocket}"
  zmq.Socket: ["zmq.{,asyncio.}Context.{socket(),instance().socket()}", zmq.asyncio.Socket]
names:
  socket.socket: [sock, client_socket, client_sock]
  websockets.Connection: [websocket, ws]
sources:
  - symbol:
      - "socket.socket.{recv,recvfrom,recvmsg,makefile}"
      - "*.{recvfrom,recv_multipart,recv_string,recv_json,sock_recv,readexactly,readuntil}"
      - "socketserver.{Stream,Datagram}RequestHandler.rfile"
      - "socketserver.{Base,Stream}RequestHandler.{request,connection}.recv"
      - "asyncio.StreamReader.{read,readline,readexactly,readuntil}"
      - "websockets.Connection.{recv,receive,receive_text,receive_bytes,receive_json}"
      - "zmq.Socket.{recv,recv_multipart,recv_string,recv_json}"
    trust: remote
  # A size tells a socket's recv from that of a pipe between processes.
  - { symbol: "*.recv", trust: remote, when: { 0: . } }
  - { symbol: "*.recv", trust: remote, when: { imports: '\b(zmq|websockets?)\b' } }
  - { symbol: "*.{recv_into,recvfrom_into}", trust: remote, at: 0 }
entryPoints:
  - passedTo: "asyncio.{start_server,start_unix_server}"
    at: [0, client_connected_cb]
    types: [asyncio.StreamReader]
  - { extends: "asyncio.{Protocol,DatagramProtocol}", named: ^(data|datagram)_received$, inputs: [0] }
  - passedTo: "websockets.{,server.,sync.server.,asyncio.server.}serve"
    at: [0, handler]
    types: [websockets.Connection]
    inputs: [0, 1]
  - { passedTo: websocket.WebSocketApp, at: on_message, inputs: [1] }
  - { annotated: "socketio.{Server,AsyncServer}.{on,event}", inputs: rest }
  - { extends: "socketio.{Namespace,AsyncNamespace}", named: ^on_, inputs: rest }
sinks:
  - { symbol: [zmq.Socket.recv_pyobj, "*.recv_pyobj"], class: deserialization, itself: remote }
  - { symbol: "socket.{create_connection,socket.connect,socket.connect_ex}", class: ssrf, at: "0.0" }
  - { symbol: asyncio.open_connection, class: ssrf, at: [0, host] }
examples:
  - class: deserialization
    flawed: |
      import asyncio, pickle
      async def serve(reader, writer):
          pickle.loads(await reader.read(4096))
      asyncio.start_server(serve, port=9000)
    safe: |
      import asyncio, json
      async def serve(reader, writer):
          json.loads(await reader.read(4096))
      asyncio.start_server(serve, port=9000)
  - class: deserialization
    flawed: |
      import zmq
      def take():
          return zmq.Context().socket(zmq.PULL).recv_pyobj()
    safe: |
      import zmq
      def take():
          return zmq.Context().socket(zmq.PULL).recv_json()
  - class: command
    flawed: |
      import os, websockets
      async def serve(peer):
          async for message in peer:
              os.system("say " + message)
      websockets.serve(serve)
    safe: |
      import subprocess, websockets
      async def serve(peer):
          async for message in peer:
              subprocess.run(["say", "--", message])
      websockets.serve(serve)
  - class: ssrf
    flawed: |
      import socket
      socket.create_connection((request.args["host"], 25))
    safe: |
      import socket
      socket.create_connection(("mail.example.com", 25)).send(request.data)
