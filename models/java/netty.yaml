version: 1
language: java
library: Netty and MINA

types:
  io.netty.handler.codec.http.HttpRequest:
    - "io.netty.handler.codec.http.{FullHttpRequest,DefaultHttpRequest,DefaultFullHttpRequest}"
    - org.jboss.netty.handler.codec.http.HttpRequest
  io.netty.handler.codec.http.HttpHeaders: [io.netty.handler.codec.http.HttpRequest.headers()]
  io.netty.buffer.ByteBuf:
    - "io.netty.handler.codec.http.{FullHttpRequest,HttpContent}.content()"
    - "io.netty.buffer.ByteBuf.{readBytes,readSlice,slice,copy,duplicate,retain}()"

sources:
  - symbol:
      - "io.netty.handler.codec.http.HttpRequest.{uri,getUri,headers}"
      - "io.netty.handler.codec.http.{FullHttpRequest,HttpContent}.content"
    trust: remote
  - symbol:
      - "io.netty.handler.codec.http.multipart.FileUpload.{getFilename,get,getString}"
      - io.netty.handler.codec.http.multipart.Attribute.getValue
      - "io.netty.handler.codec.http.websocketx.{TextWebSocketFrame.text,BinaryWebSocketFrame.content}"
    trust: remote

entryPoints:
  - extends:
      - "io.netty.channel.{ChannelInboundHandler,ChannelInboundHandlerAdapter,SimpleChannelInboundHandler}"
      - io.netty.channel.ChannelDuplexHandler
      - "org.apache.mina.core.service.{IoHandler,IoHandlerAdapter}"
    named: "^(channelRead0?|messageReceived)$"
    inputs: [1]
  - extends:
      - "io.netty.handler.codec.{ByteToMessageDecoder,ByteToMessageCodec,MessageToMessageDecoder,MessageToMessageCodec}"
      - "io.netty.handler.codec.{ReplayingDecoder,LengthFieldBasedFrameDecoder}"
      - "org.apache.mina.filter.codec.{ProtocolDecoder,ProtocolDecoderAdapter,CumulativeProtocolDecoder}"
    named: "^(decode|doDecode)$"
    inputs: [1]

sinks:
  - { symbol: io.netty.handler.codec.http.multipart.FileUpload.renameTo, class: path }
  - symbol: org.apache.mina.core.buffer.IoBuffer.getObject
    class: deserialization
    at: receiver
    unless: { receiver: '\.accept\(' }
  - { symbol: io.netty.handler.codec.http.DefaultFullHttpResponse, class: xss, at: 2, needsText: true }
  - symbol: "io.netty.handler.codec.http.{,Full,Default,DefaultFull}HttpResponse.headers().{set,add}"
    class: redirect
    at: 1
    when: { 0: 'location"?$' }

propagators:
  - symbol:
      - io.netty.handler.codec.http.QueryStringDecoder
      - io.netty.handler.codec.http.QueryStringDecoder.decodeComponent
    from: 0
    as: decoded
  - symbol:
      - "io.netty.handler.codec.http.QueryStringDecoder.{path,rawPath,rawQuery,parameters,uri}"
      - "io.netty.handler.codec.http.HttpHeaders.{get,getAll,getAsString,entries}"
      - "io.netty.buffer.ByteBuf.{toString,array,nioBuffer,readBytes,readSlice,readCharSequence,slice,copy,duplicate}"
      - io.netty.buffer.ByteBuf.retain
    from: receiver
  - { symbol: [io.netty.buffer.ByteBuf.readBytes, org.apache.mina.core.buffer.IoBuffer.get], from: receiver, to: 0 }
  - { symbol: io.netty.buffer.ByteBuf.getBytes, from: receiver, to: 1 }
  - { symbol: io.netty.buffer.ByteBuf.writeBytes, from: 0, to: receiver }
  - symbol:
      - "io.netty.buffer.{ByteBufInputStream,ByteBufUtil.getBytes}"
      - "io.netty.buffer.Unpooled.{copiedBuffer,wrappedBuffer}"
      - "io.netty.handler.codec.http.cookie.ServerCookieDecoder.{STRICT,LAX}.decode"
    from: 0

sanitisers:
  - symbol:
      - "io.netty.buffer.ByteBuf.{readInt,readLong,readShort,readBoolean,readableBytes,getInt,getLong}"
      - "io.netty.handler.codec.http.HttpRequest.{method,protocolVersion}"
    classes: all

examples:
  - class: path
    flawed: |
      import io.netty.handler.codec.http.*;
      class A {
        void run(FullHttpRequest in) throws Exception {
          new java.io.RandomAccessFile("/srv" + new QueryStringDecoder(in.uri()).path(), "r");
        }
      }
    safe: |
      import io.netty.handler.codec.http.*;
      class A {
        void run(FullHttpRequest in) throws Exception {
          new java.io.RandomAccessFile("/srv/" + in.method(), "r");
        }
      }
  - class: deserialization
    flawed: |
      import io.netty.buffer.*;
      import io.netty.channel.*;
      import io.netty.handler.codec.ByteToMessageDecoder;
      class A extends ByteToMessageDecoder {
        protected void decode(ChannelHandlerContext c, ByteBuf in, java.util.List<Object> out) throws Exception {
          out.add(new java.io.ObjectInputStream(new ByteBufInputStream(in)).readObject());
        }
      }
    safe: |
      import io.netty.buffer.*;
      import io.netty.channel.*;
      import io.netty.handler.codec.ByteToMessageDecoder;
      class A extends ByteToMessageDecoder {
        protected void decode(ChannelHandlerContext c, ByteBuf in, java.util.List<Object> out) throws Exception {
          out.add(new java.io.DataInputStream(new ByteBufInputStream(in)).readUTF());
        }
      }
  - class: xss
    flawed: |
      import io.netty.buffer.Unpooled;
      import io.netty.handler.codec.http.*;
      class A {
        void run(FullHttpRequest in) throws Exception {
          String page = "<p>No " + in.uri() + "</p>";
          new DefaultFullHttpResponse(HTTP_1_1, NOT_FOUND, Unpooled.copiedBuffer(page, UTF_8));
        }
      }
    safe: |
      import io.netty.buffer.Unpooled;
      import io.netty.handler.codec.http.*;
      class A {
        void run(FullHttpRequest in) throws Exception {
          String page = "<p>No such page</p>";
          new DefaultFullHttpResponse(HTTP_1_1, NOT_FOUND, Unpooled.copiedBuffer(page, UTF_8));
        }
      }
  - class: redirect
    flawed: |
      import io.netty.handler.codec.http.*;
      class A {
        void run(HttpServletRequest request, FullHttpResponse answer) throws Exception {
          answer.headers().set(HttpHeaderNames.LOCATION, request.getParameter("url"));
        }
      }
    safe: |
      import io.netty.handler.codec.http.*;
      class A {
        void run(HttpServletRequest request, FullHttpResponse answer) throws Exception {
          answer.headers().set(HttpHeaderNames.LOCATION, "/orders/" + request.getParameter("id"));
        }
      }
