version: 1
language: go
library: GORM, xorm, squirrel, Bun and other query builders
types:
  gorm.io/gorm.DB:
    - "{gorm.io,github.com/jinzhu}/gorm.Open()"
    - github.com/jinzhu/gorm.DB
    - "gorm.io/gorm.DB.{Model,Table,Where,Or,Not,Select,Omit,Joins,InnerJoins,Preload,Group,Having,Order,Limit,Offset,Distinct,Scopes,Clauses,Unscoped,Debug,Session,WithContext,Begin,Raw,Set,New,Count,Find,First}()"
  xorm.io/xorm.Session:
    - "{xorm.io,github.com/go-xorm}/xorm.{Engine,EngineGroup,Interface,NewEngine()}"
    - github.com/go-xorm/xorm.Session
    - "xorm.io/xorm.Session.{NewSession,Context,Table,Alias,Where,And,Or,ID,In,NotIn,Cols,Omit,Select,Join,GroupBy,Having,OrderBy,Asc,Desc,Limit,Distinct,SQL,SetExpr,Unscoped,AllCols}()"
  github.com/Masterminds/squirrel.SelectBuilder:
    - "github.com/{Masterminds,mattermost}/squirrel.{{Update,Delete,Insert}Builder,StatementBuilder{,Type},{Select,Update,Delete,Insert}()}"
    - github.com/mattermost/squirrel.SelectBuilder
    - "github.com/Masterminds/squirrel.SelectBuilder.{Select,Update,Delete,Insert,Columns,Column,From,Join,LeftJoin,InnerJoin,Where,GroupBy,Having,OrderBy,Limit,Offset,Set,PlaceholderFormat,RunWith,Distinct}()"
  github.com/uptrace/bun.SelectQuery:
    - "github.com/uptrace/bun.{{Update,Delete}Query,{DB,Tx,IDB}.New{Select,Update,Delete}()}"
    - "github.com/go-pg/pg{.DB.Model(),/orm.Query,.Query}"
    - "github.com/uptrace/bun.SelectQuery.{Model,Table,Column,Relation,Where,WhereOr,Join,Group,Order,OrderExpr,ColumnExpr,Limit,Offset}()"
  database/sql.Rows: ["gorm.io/gorm.DB.{Row,Rows}()"]
names:
  gorm.io/gorm: [gorm]
sources:
  - {
      symbol: ["gorm.io/gorm.DB.{First,Last,Take,Find,Scan}", "xorm.io/xorm.Session.{Get,Find,FindAndCount}"],
      trust: stored,
      at: 0,
    }
sinks:
  # A struct or a map in place of the text is turned into bound values.
  - symbol:
      - "gorm.io/gorm.{Expr,DB.{Raw,Exec,Where,Or,Not,Select,Table,Joins,InnerJoins,Group,Having,Order,Distinct,Pluck}}"
      - github.com/jinzhu/gorm.Expr
      - "xorm.io/xorm.Session.{SQL,Exec,Query,QueryString,QueryInterface,Where,And,Or,Select,Table,GroupBy,Having,OrderBy}"
      - "{xorm.io,github.com/go-xorm}/builder.Expr"
      - "github.com/{Masterminds,mattermost}/squirrel.Expr"
      - "github.com/Masterminds/squirrel.SelectBuilder.{Column,From,Join,LeftJoin,RightJoin,InnerJoin,JoinClause,Where,Having,OrderByClause,Prefix,Suffix,Set}"
      - "github.com/uptrace/bun.{Safe,{DB,Tx,IDB}.NewRaw,SelectQuery.{Where,WhereOr,Having,Join,JoinOn,{Order,Group,Column,Table}Expr}}"
      - "github.com/doug-martin/goqu.{L,Literal}"
      - "github.com/pocketbase/dbx.NewExp"
      - "entgo.io/ent/dialect/sql.{Raw,Expr,ExprP}"
    class: sql
    onlyText: true
  # Text after the destination is a condition, and no key.
  - { symbol: "gorm.io/gorm.DB.{First,Last,Take,Find,Delete}", class: sql, at: 1, onlyText: true }
  - { symbol: "gorm.io/gorm/clause.Expr.SQL", class: sql, at: value }
  - { symbol: xorm.io/xorm.Session.Join, class: sql, at: 2, onlyText: true }
  # Names are put between quotes, and a quote in them is not escaped.
  - { symbol: "xorm.io/xorm.Session.{Asc,Desc,In,NotIn}", class: sql, review: true }
  - symbol:
      [
        "github.com/{Masterminds,mattermost}/squirrel.Select",
        "github.com/Masterminds/squirrel.SelectBuilder.{Select,Columns,GroupBy,OrderBy}",
      ]
    class: sql
    at: arguments
  # Builders whose type is not known.
  - {
      symbol: "*.{Order,OrderBy,OrderExpr}",
      when: { 0: '^"|^\?$|^\? as string|\.(?:Order|Sort)\w*$' },
      class: sql,
      onlyText: true,
      review: true,
    }
  - {
      symbol: "*.{Where,And,Or,Having,Joins,Order,OrderBy,OrderExpr}",
      when: { 0: '^".*(?:[=<>]|\b(?:like|in|is|asc|desc|join)\b|\} \$)' },
      class: sql,
      onlyText: true,
    }
  - symbol:
      - "github.com/huandu/go-sqlbuilder.{,{MySQL,PostgreSQL,SQLite,ClickHouse}.}New{Select,Update,Delete}Builder().{Select,From,Where,OrderBy,GroupBy,Having,SQL}"
      - "github.com/huandu/go-sqlbuilder.SelectBuilder.{Select,From,Where,OrderBy,GroupBy,Having,SQL}"
    class: sql
    at: arguments
    when: { arguments: '^"' }
  - { symbol: "github.com/go-pg/pg.{DB,Tx}.{Query,QueryOne}", class: sql, at: 1 }
  - { symbol: "github.com/go-pg/pg.{DB,Tx}.{Exec,ExecOne}", class: sql }
  - { symbol: "github.com/ClickHouse/clickhouse-go{,/lib/driver}.Conn.{Query,QueryRow,Exec}", class: sql, at: 1 }
sanitisers:
  - { symbol: ["github.com/Masterminds/squirrel.SelectBuilder.{ToSql,MustSql}", "*.{ToSql,ToSQL}"], classes: all }
stores:
  - {
      symbol: ["gorm.io/gorm.DB.{Create,Save,Updates,FirstOrCreate}", "xorm.io/xorm.Session.{Insert,InsertOne,Update}"],
      record: 0,
    }
  - { symbol: [gorm.io/gorm.DB.Exec, xorm.io/xorm.Session.Exec], sql: 0, values: rest }
examples:
  - class: sql
    flawed: |
      import "gorm.io/gorm"
      func list(store *gorm.DB) { store.Model(&User{}).Where("active").Order(r.FormValue("by")).Find(&users) }
    safe: |
      import "gorm.io/gorm"
      type User struct { Name string }
      func list(store *gorm.DB) { store.Where(&User{Name: r.FormValue("name")}).Or("name = ?", r.FormValue("other")).Find(&users) }
  - class: sql
    flawed: |
      import "xorm.io/xorm"
      func list(engine *xorm.Engine) { engine.Where(r.FormValue("field") + " like ?", "a%").Find(&users) }
    safe: |
      import "xorm.io/xorm"
      func list(engine *xorm.Engine) { engine.Where(map[string]any{"name": r.FormValue("name")}).Find(&users) }
  - class: sql
    flawed: |
      import sq "github.com/Masterminds/squirrel"
      sq.Select("id").From("users").OrderBy("id", r.FormValue("by"))
    safe: |
      import sq "github.com/Masterminds/squirrel"
      sq.Select("id").From("users").Where(sq.Eq{"name": r.FormValue("name")})
