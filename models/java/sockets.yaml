version: 1
language: java
library: The JDK's sockets, JNDI and remote objects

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

sinks:
  - {
      symbol: [java.net.Socket, "javax.net.{SocketFactory,ssl.SSLSocketFactory}.createSocket"],
      class: ssrf,
      when: { 1: . },
    }
  - { symbol: "{java.net.Socket,java.nio.channels.SocketChannel}.connect", class: ssrf }
  # A name may be the URL of a server that answers with an object to load.
  - symbol:
      - "javax.naming.{Context,InitialContext,directory.DirContext,directory.InitialDirContext}.{lookup,lookupLink}"
      - "javax.naming.{InitialContext.doLookup,ldap.InitialLdapContext.lookup}"
      - "org.springframework.jndi.{JndiTemplate,JndiLocatorDelegate}.lookup"
      - "java.rmi.{Naming.lookup,registry.LocateRegistry.getRegistry}"
      - javax.management.remote.JMXConnectorFactory.connect
      - java.sql.DriverManager.getConnection
    class: ssrf

propagators:
  - symbol:
      [
        java.net.InetSocketAddress,
        "java.net.InetAddress.{getByName,getAllByName}",
        javax.management.remote.JMXServiceURL,
      ]
    from: 0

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
  - class: ssrf
    flawed: |
      import java.net.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Socket().connect(new InetSocketAddress(request.getParameter("host"), 25));
        }
      }
    safe: |
      import java.net.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Socket("mail.example.com", 25).getOutputStream().write(request.getParameter("text").getBytes());
        }
      }
  - class: ssrf
    flawed: |
      import javax.naming.InitialContext;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new InitialContext().lookup(request.getParameter("name"));
        }
      }
    safe: |
      import javax.naming.InitialContext;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new InitialContext().lookup("java:comp/env/" + request.getParameter("name"));
        }
      }
