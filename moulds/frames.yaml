# How a mould becomes code. Each hole has eight fills, and each language four frames around %code%.
# In a frame, %imports% stands for the lines under `imports` whose names the code uses.
holes:
  value: [name, term, choice, target, entry, label, wanted, item]
  key: [user, q, option, target, entry, title, ref, item]
  table: [users, orders, invoices, products, notes, devices, tickets, members]
  column: [name, reference, email, sku, title, serial, owner, city]
  folder:
    [/srv/files, /var/uploads, /data/reports, /opt/app/docs, /home/app/export, /mnt/share, /var/cache/pages, /srv/media]
  program: [ping, nslookup, convert, tar, grep, whois, du, gzip]
  tag: [h1, p, li, b, td, span, h2, em]
  route: [lookup, search, view, run, fetch, show, load, open]
  host:
    - api.example.com
    - cdn.example.org
    - shop.example.net
    - id.example.com
    - files.example.org
    - pay.example.net
    - maps.example.com
    - docs.example.org
languages:
  csharp:
    inputs:
      - Request.Query["%key%"]
      - Request.Form["%key%"]
      - Request.QueryString["%key%"]
      - Request.Headers["%key%"].ToString()
      - Request.Cookies["%key%"]
      - Request.Params["%key%"].Trim()
      - HttpContext.Request.Query["%key%"].FirstOrDefault()
      - Request["%key%"]
    code: |
      string %value% = %input%;
      %mould%
    frames:
      fragment: "%code%"
      context: |
        var started = DateTime.UtcNow;
        logger.LogInformation("%route% at {Time}", started);
        %code%
        metrics.Record("%route%", DateTime.UtcNow - started);
      method: |
        private object Handle()
        {
            %context%
            return null;
        }
      endpoint: |
        using System.Data.SqlClient;
        using Microsoft.AspNetCore.Mvc;

        [ApiController]
        [Route("api/%table%")]
        public class AreaController : ControllerBase
        {
            private readonly ILogger logger;

            [HttpGet("%route%")]
            public object Handle()
            {
                %context%
                return Ok();
            }
        }
  java:
    inputs:
      - request.getParameter("%key%")
      - request.getHeader("%key%")
      - request.getParameterValues("%key%")[0]
      - request.getQueryString()
      - request.getCookies()[0].getValue()
      - request.getParameter("%key%").trim()
      - URLDecoder.decode(request.getHeader("%key%"), "UTF-8")
      - request.getReader().readLine()
    code: |
      String %value% = %input%;
      %mould%
    frames:
      fragment: "%code%"
      context: |
        long started = System.nanoTime();
        log.info("%route% at {}", started);
        %code%
        metrics.record("%route%", System.nanoTime() - started);
      method: |
        private void handle(HttpServletRequest request, HttpServletResponse response) throws Exception {
            %context%
        }
      endpoint: |
        import org.springframework.web.bind.annotation.*;

        @Controller
        @RequestMapping("/%table%")
        public class AreaController {
            private final Logger log = LoggerFactory.getLogger(AreaController.class);

            @GetMapping("/%route%")
            public void handle(HttpServletRequest request, HttpServletResponse response) throws Exception {
                %context%
            }
        }
  python:
    inputs:
      - request.args.get("%key%")
      - request.form["%key%"]
      - request.GET.get("%key%", "")
      - request.POST["%key%"]
      - request.cookies.get("%key%")
      - request.get_json()["%key%"]
      - request.headers.get("%key%").strip()
      - request.query_params["%key%"]
    code: |
      %value% = %input%
      %mould%
    frames:
      fragment: "%code%"
      context: |
        started = time.monotonic()
        log.info("%route% at %s", started)
        %code%
        metrics.record("%route%", time.monotonic() - started)
      method: |
        def handle():
            %context%
      # The inputs are those of several frameworks, so `request` is left to its conventional meaning.
      endpoint: |
        from flask import Flask

        app = Flask(__name__)


        @app.route("/%table%/%route%", methods=["GET", "POST"])
        def handle():
            %context%
            return "done"
  javascript:
    inputs:
      - req.query.%key%
      - req.body.%key%
      - req.params.%key%
      - req.headers["%key%"]
      - req.cookies.%key%
      - req.body["%key%"].trim()
      - String(req.query.%key%)
      - decodeURIComponent(req.params.%key% || "")
    code: |
      let %value% = %input%;
      %mould%
    frames:
      fragment: "%code%"
      context: |
        const started = Date.now();
        log.info("%route% at", started);
        %code%
        metrics.record("%route%", Date.now() - started);
      method: |
        async function handle(req, res) {
          %context%
        }
      endpoint: |
        const express = require("express");

        const router = express.Router();

        router.post("/%table%/%route%", async (req, res) => {
          %context%
        });

        module.exports = router;
  php:
    inputs:
      - $_GET['%key%']
      - $_POST['%key%']
      - $_REQUEST['%key%'] ?? ''
      - $_COOKIE['%key%']
      - trim($_POST['%key%'])
      - filter_input(INPUT_GET, '%key%')
      - $request->input('%key%')
      - $request->query->get('%key%')
    code: |
      $%value% = %input%;
      %mould%
    imports:
      Blade: use Illuminate\Support\Facades\Blade;
      DB: use Illuminate\Support\Facades\DB;
      DOMDocument: use DOMDocument;
      Http: use Illuminate\Support\Facades\Http;
      InvalidArgumentException: use InvalidArgumentException;
      Redirect: use Illuminate\Support\Facades\Redirect;
      RedirectResponse: use Illuminate\Http\RedirectResponse;
      RuntimeException: use RuntimeException;
      SimpleXMLElement: use SimpleXMLElement;
      XMLReader: use XMLReader;
    frames:
      fragment: "%code%"
      context: |
        $started = microtime(true);
        $log->info('%route% at ' . $started);
        %code%
        $metrics->record('%route%', microtime(true) - $started);
      method: |
        private function handle(Request $request)
        {
            %context%
        }
      endpoint: |
        <?php

        namespace App\Http\Controllers;

        use Illuminate\Http\Request;
        %imports%

        class AreaController extends Controller
        {
            public function %route%(Request $request)
            {
                %context%
                return response()->noContent();
            }
        }
  go:
    inputs:
      - r.URL.Query().Get("%key%")
      - r.FormValue("%key%")
      - r.PostFormValue("%key%")
      - r.Header.Get("%key%")
      - r.PathValue("%key%")
      - strings.TrimSpace(r.FormValue("%key%"))
      - mux.Vars(r)["%key%"]
      - chi.URLParam(r, "%key%")
    code: |
      %value% := %input%
      %mould%
    imports:
      bytes: '"bytes"'
      base64: '"encoding/base64"'
      gob: '"encoding/gob"'
      json: '"encoding/json"'
      xml: '"encoding/xml"'
      fmt: '"fmt"'
      html: '"html"'
      template: '"html/template"'
      io: '"io"'
      net: '"net"'
      httputil: '"net/http/httputil"'
      url: '"net/url"'
      os: '"os"'
      exec: '"os/exec"'
      path: '"path"'
      filepath: '"path/filepath"'
      regexp: '"regexp"'
      slices: '"slices"'
      strconv: '"strconv"'
      strings: '"strings"'
      shellescape: '"github.com/alessio/shellescape"'
      goja: '"github.com/dop251/goja"'
      chi: '"github.com/go-chi/chi/v5"'
      uuid: '"github.com/google/uuid"'
      mux: '"github.com/gorilla/mux"'
      libxml2: '"github.com/lestrrat-go/libxml2"'
      parser: '"github.com/lestrrat-go/libxml2/parser"'
      pq: '"github.com/lib/pq"'
      bluemonday: '"github.com/microcosm-cc/bluemonday"'
      otto: '"github.com/robertkrimen/otto"'
      interp: '"github.com/traefik/yaegi/interp"'
      lua: 'lua "github.com/yuin/gopher-lua"'
    frames:
      fragment: "%code%"
      context: |
        started := time.Now()
        log.Printf("%route% at %v", started)
        %code%
        metrics.Record("%route%", time.Since(started))
      method: |
        func (s *server) handle(w http.ResponseWriter, r *http.Request) {
            %context%
        }
      endpoint: |
        package area

        import (
            "log"
            "net/http"
            "time"
            %imports%
        )

        func init() {
            http.HandleFunc("/%table%/%route%", func(w http.ResponseWriter, r *http.Request) {
                %context%
            })
        }
