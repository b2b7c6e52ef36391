version: 1
language: javascript
library: Angular and AngularJS
types:
  "@angular/router.ActivatedRouteSnapshot": ["@angular/router.ActivatedRoute.snapshot"]
names:
  angular.$location: [$location]
  angular.$http: [$http]
  angular.$attrs: [$attrs]
  angular.$compile: [$compile]
  angular.$scope: [$scope, $rootScope]
  angular.$routeParams: [$routeParams, $stateParams]
sources:
  - symbol:
      - "@angular/router.{ActivatedRoute,ActivatedRouteSnapshot}.{params,queryParams,paramMap,queryParamMap,fragment}"
      - "angular.$location.{search,hash,path,url,absUrl}"
      - angular.$routeParams
    trust: remote
    notFor: ssrf
  - { symbol: "{@angular/common/http.HttpClient,angular.$http}.{get,post,put,patch}", trust: stored }
  # A directive's attributes are written in the application's own templates.
  - { symbol: angular.$attrs, trust: local }
entryPoints:
  - { classAnnotated: "@angular/core.Pipe", named: ^transform$, inputs: [0], trust: stored }
sinks:
  - symbol: ["*.bypassSecurityTrust{Html,Script,Url,ResourceUrl}", "*.{trustAsHtml,trustAsJs}", angular.$compile]
    raw: true
    class: xss
  - { symbol: "*.setProperty", class: xss, at: 2, when: { 1: '^"(inner|outer)HTML"$' } }
  - { symbol: "angular.$scope.{$eval,$evalAsync}", class: code, formerly: deserialization }
propagators:
  - { symbol: ["rxjs.{firstValueFrom,lastValueFrom,of,from}", "angular.{copy,fromJson,toJson}"], from: 0, as: same }
sanitisers:
  - { symbol: ["@angular/platform-browser.DomSanitizer.sanitize", $sanitize], classes: [xss] }
examples:
  - class: xss
    file: note.ts
    flawed: |
      import { ActivatedRoute } from "@angular/router";
      class Note {
        constructor(private route: ActivatedRoute, private sanitizer: DomSanitizer) {}
        ngOnInit() { this.route.queryParams.subscribe((p) => this.sanitizer.bypassSecurityTrustHtml(p.text)); }
      }
    safe: |
      import { ActivatedRoute } from "@angular/router";
      class Note {
        constructor(private route: ActivatedRoute) {}
        ngOnInit() { this.route.queryParams.subscribe((p) => { this.text = p.text; }); }
      }
  - class: code
    flawed: app.controller("Note", function ($scope, $location) { $scope.$eval($location.search().sum); });
    safe: app.controller("Note", function ($scope, $location) { $scope.sum = $location.search().sum; });
