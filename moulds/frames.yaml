# How a mould becomes code. Each hole has eight fills, and each language four frames around %code%.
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
