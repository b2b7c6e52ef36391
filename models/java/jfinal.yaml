version: 1
language: java
library: JFinal

types:
  com.jfinal.core.Controller: [io.jboot.web.controller.JbootController]
  javax.servlet.http.HttpServletRequest: [com.jfinal.core.Controller.getRequest()]
  javax.servlet.http.HttpServletResponse: [com.jfinal.core.Controller.getResponse()]
  com.jfinal.upload.UploadFile: ["com.jfinal.core.Controller.{getFile,getFiles}()"]

sources:
  - symbol:
      - "com.jfinal.core.Controller.{get,getPara,getParaValues,getParaMap,getParaNames,getRawData,getKv}"
      - "com.jfinal.core.Controller.{getBean,getModel,getHeader,getCookie}"
      - com.jfinal.upload.UploadFile.getOriginalFileName
    trust: remote

entryPoints:
  - { extends: com.jfinal.core.Controller, uncalled: true, inputs: all }

sinks:
  - { symbol: com.jfinal.core.Controller.renderHtml, class: xss }
  - { symbol: "com.jfinal.core.Controller.{redirect,redirect301}", class: redirect }
  - { symbol: com.jfinal.core.Controller.renderFile, class: path }
  - symbol:
      - "com.jfinal.plugin.activerecord.{Db,DbPro,Model}.{find,findFirst}"
      - "com.jfinal.plugin.activerecord.{Db,DbPro}.{query,queryFirst,queryStr,queryInt,queryLong,update,delete}"
    class: sql
    needsText: true
  - { symbol: "com.jfinal.plugin.activerecord.{Db,DbPro,Model}.paginate", class: sql, at: [2, 3], needsText: true }

renders:
  - { symbol: "com.jfinal.core.Controller.{render,renderTemplate,renderFreeMarker,renderJsp}" }

variables:
  - { symbol: "com.jfinal.core.Controller.{set,setAttr}", name: 0, value: 1 }

sanitisers:
  - symbol: "com.jfinal.core.Controller.{getParaToInt,getParaToLong,getParaToBoolean,getParaToDate,getInt,getLong}"
    classes: all

examples:
  - class: redirect
    flawed: |
      import com.jfinal.core.Controller;
      class A extends Controller {
        public void leave() {
          redirect(getPara("next"));
        }
      }
    safe: |
      import com.jfinal.core.Controller;
      class A extends Controller {
        public void leave() {
          redirect("/orders?id=" + getParaToInt("id"));
        }
      }
  - class: sql
    flawed: |
      import com.jfinal.core.Controller;
      import com.jfinal.plugin.activerecord.Db;
      class A extends Controller {
        public void list() {
          Db.find("select * from orders where name = '" + getPara("name") + "'");
        }
      }
    safe: |
      import com.jfinal.core.Controller;
      import com.jfinal.plugin.activerecord.Db;
      class A extends Controller {
        public void list() {
          Db.find("select * from orders where name = ?", getPara("name"));
        }
      }
