version: 1
language: python
library: Zope and Plone
types:
  zope.View:
    - "Products.Five.{BrowserView,browser.BrowserView}"
    - "zope.publisher.browser.{BrowserView,BrowserPage}"
    - "plone.app.layout.viewlets.{ViewletBase,common.ViewletBase}"
    - "{five.grok,grok}.{View,Viewlet}"
  zope.Request: [zope.View.request, "*.REQUEST", zope.globalrequest.getRequest()]
sources:
  - { symbol: "zope.Request.{get,form,cookies,getHeader,get_header}", trust: remote }
  - symbol:
      - "*.{Title,Description,getProperty}"
      - "zope.View.context.{title,description}"
      - "plone.api.{content.get,content.find,user.get,user.get_current}"
    trust: stored
    when: { imports: '\b(zope|plone|Products)\.' }
entryPoints:
  - { extends: zope.View, named: ^(__call__|render)$, returns: xss, needsText: true }
sinks:
  - { symbol: "zope.Request.{response,RESPONSE}.redirect", class: redirect }
propagators:
  - { symbol: "{Products.CMFPlone,plone.base}.utils.{safe_unicode,safe_text,safe_nativestring}", from: 0 }
sanitisers:
  - { symbol: "*.{absolute_url,absolute_url_path}", classes: [xss, redirect, ssrf] }
guards:
  - { symbol: "*.isURLInPortal", test: local, subject: 0 }
examples:
  - class: redirect
    flawed: |
      from Products.Five import BrowserView
      class Leave(BrowserView):
          def __call__(self):
              target = self.request.get("came_from")
              self.request.response.redirect(target)
    safe: |
      from Products.Five import BrowserView
      class Leave(BrowserView):
          def __call__(self):
              target = self.request.get("came_from")
              if self.context.portal_url.isURLInPortal(target):
                  self.request.response.redirect(target)
  - class: xss
    review: true
    flawed: |
      import html
      from Products.Five import BrowserView
      class Leave(BrowserView):
          def __call__(self):
              return "<b>%s</b>" % self.context.Title()
    safe: |
      import html
      from Products.Five import BrowserView
      class Leave(BrowserView):
          def __call__(self):
              return "<b>%s</b>" % html.escape(self.context.Title())
