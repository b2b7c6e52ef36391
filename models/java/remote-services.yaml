version: 1
language: java
library: Clients of databases, brokers, directories, mail and identity providers

types:
  org.springframework.boot.jdbc.DataSourceBuilder:
    - "org.springframework.boot.jdbc.DataSourceBuilder.{create,type,driverClassName,username,password}()"

sinks:
  # A driver's address also carries its options, some of which read files or load classes.
  - symbol:
      - "com.zaxxer.hikari.{HikariConfig,HikariDataSource}.setJdbcUrl"
      - com.mchange.v2.c3p0.ComboPooledDataSource.setJdbcUrl
      - "{com.alibaba.druid.pool.DruidDataSource,org.apache.commons.dbcp.BasicDataSource,org.apache.commons.dbcp2.BasicDataSource}.setUrl"
      - "org.springframework.jdbc.datasource.DriverManagerDataSource{,.setUrl}"
      - org.springframework.boot.jdbc.DataSourceBuilder.url
      - java.sql.Driver.connect
      - "com.mongodb.{client.MongoClients.create,MongoClientURI}"
      - "{redis.clients.jedis.Jedis,io.lettuce.core.RedisClient.create}"
      - "org.apache.solr.client.solrj.impl.{HttpSolrClient,Http2SolrClient}.Builder"
    class: ssrf
  - symbol:
      - org.apache.activemq.ActiveMQConnectionFactory.setBrokerURL
      - "com.rabbitmq.client.ConnectionFactory.{setHost,setUri}"
      - "org.eclipse.paho.client.mqttv3.{MqttClient,MqttAsyncClient}"
      - "{javax,jakarta}.mail.{Transport,Store}.connect"
      - org.springframework.mail.javamail.JavaMailSenderImpl.setHost
      - "com.unboundid.ldap.sdk.LDAPConnection.connect"
      - org.springframework.ldap.core.support.LdapContextSource.setUrl
    class: ssrf
  - { symbol: com.jcraft.jsch.JSch.getSession, class: ssrf, at: 1 }
  - symbol: "java.util.{Hashtable,Properties}.{put,setProperty}"
    class: ssrf
    at: 1
    when: { 0: 'Context\.PROVIDER_URL$|^"java\.naming\.provider\.url"$' }
  # These fetch a description, or keys, from the address that they are given.
  - symbol:
      - "com.nimbusds.jose.jwk.source.{RemoteJWKSet,JWKSourceBuilder.create}"
      - "com.nimbusds.jose.util.{ResourceRetriever,DefaultResourceRetriever}.retrieveResource"
      - "{com.auth0.jwk.UrlJwkProvider,com.auth0.jwk.JwkProviderBuilder,org.jose4j.jwk.HttpsJwks}"
      - org.springframework.security.oauth2.jwt.JwtDecoders.fromIssuerLocation
      - "io.swagger.{parser.OpenAPIParser.readLocation,v3.parser.OpenAPIV3Parser.read,v3.parser.OpenAPIV3Parser.readLocation,parser.SwaggerParser.read}"
      - "{javax.wsdl.xml.WSDLReader,javax.wsdl.factory.WSDLFactory.newInstance().newWSDLReader()}.readWSDL"
      - "org.apache.cxf.jaxws.endpoint.dynamic.JaxWsDynamicClientFactory.{,newInstance().}createClient"
      - "org.apache.jena.riot.RDFDataMgr.{loadModel,loadDataset}"
    class: ssrf
  # A page that is printed fetches its images and styles.
  - symbol:
      - "org.xhtmlrenderer.pdf.ITextRenderer.setDocumentFromString"
      - com.itextpdf.html2pdf.HtmlConverter.convertToPdf
      - "com.openhtmltopdf.pdfboxout.PdfRendererBuilder.{withHtmlContent,withUri}"
    class: ssrf
    review: true

examples:
  - class: ssrf
    flawed: |
      import com.zaxxer.hikari.HikariConfig;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new HikariConfig().setJdbcUrl(request.getParameter("v"));
        }
      }
    safe: |
      import com.zaxxer.hikari.HikariConfig;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new HikariConfig().setUsername(request.getParameter("v"));
        }
      }
  - class: ssrf
    flawed: |
      import com.auth0.jwk.UrlJwkProvider;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new UrlJwkProvider(request.getParameter("v"));
        }
      }
    safe: |
      import com.auth0.jwk.UrlJwkProvider;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new UrlJwkProvider("https://login.example.com/");
        }
      }
  - class: ssrf
    flawed: |
      import java.util.Hashtable;
      import javax.naming.Context;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Hashtable<String, String> settings = new Hashtable<>();
          settings.put(Context.PROVIDER_URL, request.getParameter("v"));
        }
      }
    safe: |
      import java.util.Hashtable;
      import javax.naming.Context;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Hashtable<String, String> settings = new Hashtable<>();
          settings.put(Context.SECURITY_PRINCIPAL, request.getParameter("v"));
        }
      }
