version: 1
language: go
library: HTTP clients, and libraries that fetch what a URL names
types:
  github.com/go-resty/resty.Client: ["{github.com/go-resty/resty,resty.dev}.New()", resty.dev.Client]
  github.com/go-resty/resty.Request:
    - "github.com/go-resty/resty.Client.{R,NewRequest}()"
    - "github.com/go-resty/resty.Request.Set{Header,Headers,Body,Result,Error,Context,QueryParam,QueryParams,AuthToken,BasicAuth,FormData,DoNotParseResponse}()"
    - "github.com/{imroc/req.{R(),Client.R(),Request},parnurzeal/gorequest.New()}"
sinks:
  - symbol:
      - "github.com/go-resty/resty.{Request.{Get,Head,Post,Put,Patch,Delete},Client.Set{Base,Host}URL}"
      - "github.com/{hashicorp/go-retryablehttp{,.Client},imroc/req,levigross/grequests}.{Get,Head,Post}"
      - "github.com/gocolly/colly.{Collector,NewCollector()}.Visit"
      - "github.com/gorilla/websocket.{Dialer,DefaultDialer}.Dial"
      - "github.com/mmcdole/gofeed.{Parser,NewParser()}.ParseURL"
      - "github.com/{PuerkitoBio/goquery.NewDocument,chromedp/chromedp.Navigate}"
    class: ssrf
  - {
      symbol: [github.com/go-resty/resty.Request.Execute, github.com/hashicorp/go-retryablehttp.NewRequest],
      class: ssrf,
      at: 1,
    }
  - {
      symbol:
        [
          github.com/hashicorp/go-retryablehttp.NewRequestWithContext,
          "golang.org/x/net/context/ctxhttp.{Get,Head,Post}",
        ],
      class: ssrf,
      at: 2,
    }
  - { symbol: "github.com/go-git/go-git.CloneOptions.URL", class: ssrf, at: value }
  - {
      symbol: [github.com/hashicorp/go-getter.Client.Src, github.com/go-git/go-git/config.RemoteConfig.URLs],
      class: ssrf,
      at: value,
    }
  - { symbol: "github.com/hashicorp/go-getter.Get{,File,Any}", class: ssrf, at: 1 }
  - {
      symbol:
        [
          "github.com/{imroc/req.Request,go-resty/resty.Request}.SetURL",
          github.com/carlmjohnson/requests.URL,
          github.com/go-shiori/go-readability.FromURL,
        ],
      class: ssrf,
    }
  # A client behind an interface of the project's own, or of a library that is not known.
  - { symbol: "*.{Get,Head,Post,PostForm}", when: { receiver: '(?:http|HTTP)_?Client(?:\(\))?$' }, class: ssrf }
  - {
      symbol: "*.{Get,Head,Post,PostForm}",
      when:
        {
          receiver: '\bclient$',
          imports: '^net/http$|^net/http\n|\nnet/http(?:\n|$)',
          0: '^(?!.*\b(?:ctx|Context)\b)',
        },
      class: ssrf,
      review: true,
    }
  - symbol:
      - "github.com/{go-ldap/ldap.DialURL,gorilla/websocket.{Dialer,DefaultDialer}.DialContext}"
      - "github.com/{cavaliergopher,cavaliercoder}/grab.{Get,NewRequest}"
      - "{nhooyr.io,github.com/coder}/websocket.Dial"
      - "github.com/coreos/go-oidc{,/oidc,/v3/oidc}.New{Provider,RemoteKeySet}"
      - "github.com/lestrrat-go/jwx{,/v2,/v3}/jwk.Fetch"
      - "github.com/mmcdole/gofeed.{Parser,NewParser()}.ParseURLWithContext"
    class: ssrf
    at: [0, 1]
    onlyText: true
  - symbol:
      - "golang.org/x/net/websocket.{Dial,NewConfig}"
      - "github.com/{containrrr,nicholas-fedor}/shoutrrr.{Send,CreateSender}"
      - "github.com/go-rod/rod.Page.{Navigate,MustNavigate}"
      - "github.com/{MicahParks/keyfunc.Get,gojek/heimdall/httpclient.Client.{Get,Post},astaxie/beego/httplib.{Get,Post}}"
    class: ssrf
  # A form that sets up a connection is meant to name its host, but may reach any service with it.
  - symbol:
      - "google.golang.org/grpc.{Dial,NewClient}"
      - "github.com/{jlaffaye/ftp.Dial,minio/minio-go.New,go-gomail/gomail.NewDialer}"
      - "{gopkg.in/gomail.NewDialer,net/smtp.SendMail}"
    class: ssrf
    review: true
  - { symbol: [golang.org/x/crypto/ssh.Dial, google.golang.org/grpc.DialContext], class: ssrf, at: 1, review: true }
  - { symbol: "golang.org/x/oauth2.Endpoint.TokenURL", class: ssrf, at: value, review: true }
examples:
  - class: ssrf
    flawed: |
      import "github.com/go-resty/resty/v2"
      resty.New().R().SetHeader("Accept", "text/xml").Get(r.FormValue("feed"))
    safe: |
      import "github.com/go-resty/resty/v2"
      resty.New().R().SetQueryParam("feed", r.FormValue("feed")).Get("https://example.org/")
