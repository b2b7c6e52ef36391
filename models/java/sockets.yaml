version: 1
language: java
library: The JDK's sockets

types:
  java.net.Socket:
    - javax.net.ssl.SSLSocket
    - "{java.net.ServerSocket,javax.net.ssl.SSLServerSocket}.accept()"
    - java.nio.channels.SocketChannel.socket()
  java.nio.channels.SocketChannel:
    - java.nio.channels.ServerSocketChannel.accept()
    - java.nio.channels.SocketChannel.open()

names:
  java.net.Socket: [socket, clientSocket]

sources:
  - { symbol: [java.net.Socket.getInputStream, java.net.DatagramPacket.getData], trust: remote }
  - symbol:
      - "java.nio.channels.{SocketChannel,AsynchronousSocketChannel}.read"
      - "java.nio.channels.DatagramChannel.{read,receive}"
      - "java.net.{DatagramSocket,MulticastSocket}.receive"
    trust: remote
    at: 0

examples:
  - class: deserialization
    flawed: |
      import java.io.*;
      import java.net.*;
      class A {
        void run(ServerSocket server) throws Exception {
          new ObjectInputStream(server.accept().getInputStream()).readObject();
        }
      }
    safe: |
      import java.io.*;
      import java.net.*;
      class A {
        void run(ServerSocket server) throws Exception {
          new DataInputStream(server.accept().getInputStream()).readUTF();
        }
      }
