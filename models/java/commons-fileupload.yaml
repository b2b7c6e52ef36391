version: 1
language: java
library: Commons FileUpload

types:
  org.apache.commons.fileupload.FileItem:
    - org.apache.tomcat.util.http.fileupload.FileItem
    - org.apache.commons.fileupload.disk.DiskFileItem
    - "org.apache.commons.fileupload2.core.{FileItem,DiskFileItem}"
    - "org.apache.commons.fileupload.{FileUpload,DiskFileUpload}.{parseRequest,parseParameterMap}()"
    - "org.apache.commons.fileupload.servlet.ServletFileUpload.{parseRequest,parseParameterMap}()"
  org.apache.commons.fileupload.FileItemStream:
    - org.apache.tomcat.util.http.fileupload.FileItemStream
    - org.apache.commons.fileupload2.core.FileItemInput
    - org.apache.commons.fileupload.FileItemIterator.next()
  org.apache.commons.fileupload.FileItemIterator:
    - org.apache.commons.fileupload.servlet.ServletFileUpload.getItemIterator()

sources:
  - symbol:
      - "org.apache.commons.fileupload.FileItem.{getName,getFieldName,getString,get,getInputStream,getContentType}"
      - org.apache.commons.fileupload.FileItem.getHeaders
    trust: remote
  - symbol:
      - "org.apache.commons.fileupload.FileItemStream.{getName,getFieldName,openStream,getInputStream,getContentType}"
      - org.apache.commons.fileupload.FileItemStream.getHeaders
    trust: remote

sinks:
  - { symbol: org.apache.commons.fileupload.FileItem.write, class: path }

propagators:
  - symbol:
      - "org.apache.commons.fileupload.util.Streams.{asString,checkFileName}"
      - "org.apache.tomcat.util.http.fileupload.util.Streams.{asString,checkFileName}"
    from: 0
  - { symbol: org.apache.commons.fileupload.util.Streams.copy, from: 0, to: 1 }

examples:
  - class: path
    flawed: |
      import org.apache.commons.fileupload.FileItem;
      class A {
        void run(FileItem item) throws Exception {
          item.write(new java.io.File("/srv/uploads", item.getName()));
        }
      }
    safe: |
      import org.apache.commons.fileupload.FileItem;
      class A {
        void run(FileItem item) throws Exception {
          item.write(new java.io.File("/srv/uploads", "latest"));
        }
      }
