version: 1
language: go
library: The tags by which binders fill structs from requests, and validators check them
boundFields:
  - { annotated: "structtag.{form,query,param,uri,binding,formData,reqHeader}", anywhere: true }
guards:
  - symbol: "structtag.{binding,validate,valid,v}"
    when:
      {
        0: '\b(?:oneof|in|eq|alpha\w*|numeric|number|uuid\d?|hexadecimal|ip(?:v[46])?|cidr|hostname\w*|fqdn|excludes\w*|regex\w*|match\w*)\b',
      }
    test: validates
  - { symbol: "structtag.{enum,pattern}", test: validates }
examples:
  - class: sql
    review: true
    flawed: |
      type Listing struct { By string `form:"by"` }
      func list() { db.Query("select * from t order by " + framework.Form().(*Listing).By) }
    safe: |
      type Listing struct { Limit int `form:"limit"` }
      func list() { db.Query(fmt.Sprint("select * from t limit ", framework.Form().(*Listing).Limit)) }
