version: 1
language: go
library: database/sql, sqlx and pgx
types:
  database/sql.DB:
    - "database/sql.{Tx,Conn,Open(),OpenDB()}"
    - "database/sql.DB.{Begin,BeginTx,Conn}()"
    - github.com/jmoiron/sqlx.DB
  database/sql.Stmt: ["database/sql.DB.Prepare{,Context}()"]
  database/sql.Rows:
    - "database/sql.Row"
    - "database/sql.{DB,Stmt}.Query{,Row}{,Context}()"
    - "github.com/jmoiron/sqlx.{Rows,Row,DB.Query{,Row}x{,Context}(),DB.NamedQuery()}"
    - "github.com/jackc/pgx.{Rows,Row,Conn.Query{,Row}()}"
  github.com/jmoiron/sqlx.DB:
    - "github.com/jmoiron/sqlx.{Tx,Conn,Ext,ExtContext,Queryer,Execer}"
    - "github.com/jmoiron/sqlx.{Open,MustOpen,Connect,MustConnect,ConnectContext,NewDb}()"
    - "github.com/jmoiron/sqlx.DB.{Beginx,BeginTxx,MustBegin,Unsafe}()"
  github.com/jackc/pgx.Conn:
    - "github.com/jackc/pgx.{Tx,Connect(),ConnectConfig(),Conn.{Begin,BeginTx,Acquire}()}"
    - "github.com/jackc/pgx/pgxpool.{Pool,Conn,Tx,New(),NewWithConfig(),Connect()}"
names:
  database/sql: [sql]
  database/sql.DB: [db, DB, tx]
sources:
  - {
      symbol: ["database/sql.Rows.{Scan,StructScan,MapScan}", "github.com/jmoiron/sqlx.DB.{Get,Select}"],
      trust: stored,
      at: arguments,
    }
  - { symbol: "github.com/jmoiron/sqlx.DB.{Get,Select}Context", trust: stored, at: 1 }
  - { symbol: "*.{Scan,StructScan}", trust: stored, at: arguments }
sinks:
  - { symbol: "database/sql.DB.{Query,QueryRow,Exec,Prepare}", class: sql, onlyText: true }
  - { symbol: "database/sql.DB.{Query,QueryRow,Exec,Prepare}Context", class: sql, at: 1 }
  - {
      symbol: "github.com/jmoiron/sqlx.DB.{Queryx,QueryRowx,MustExec,NamedExec,NamedQuery,Preparex,PrepareNamed}",
      class: sql,
    }
  - symbol:
      - "github.com/jmoiron/sqlx.DB.{Queryx,QueryRowx,MustExec,NamedExec,NamedQuery,Preparex,PrepareNamed}Context"
      - "github.com/jmoiron/sqlx.{DB.{Get,Select},MustExec,NamedExec,NamedQuery}"
      - "github.com/jackc/pgx.Conn.{Query,QueryRow,Exec}"
    class: sql
    at: 1
  - {
      symbol: ["github.com/jmoiron/sqlx.{DB.{Get,Select}Context,Get,Select}", github.com/jackc/pgx.Conn.Prepare],
      class: sql,
      at: 2,
    }
  - { symbol: "github.com/jmoiron/sqlx.{Get,Select}Context", class: sql, at: 3 }
  - { symbol: github.com/jackc/pgx.Batch.Queue, class: sql }
  - {
      symbol: "*.{Query,QueryRow,Queryx,QueryRowx,Exec,Execute,Prepare,Raw,RawQuery,SQL,Select,NamedExec,NewQuery}",
      class: sql,
      at: [0, 1],
      needsText: true,
    }
  - {
      symbol: "*.{Query,QueryRow,Queryx,QueryRowx,Exec,Prepare,Select,Get,NamedExec}{Context,Ctx}",
      class: sql,
      at: [1, 2],
      needsText: true,
    }
  - { symbol: "*.Get", class: sql, at: 1, needsText: true }
propagators:
  - { symbol: ["github.com/jmoiron/sqlx.{In,Named,DB.Rebind}"], from: 0 }
  - { symbol: github.com/jmoiron/sqlx.Rebind, from: 1 }
sanitisers:
  - { symbol: ["github.com/lib/pq.Quote{Identifier,Literal}", github.com/jackc/pgx.Identifier.Sanitize], classes: sql }
stores:
  - { symbol: ["database/sql.DB.{Exec,QueryRow}", github.com/jmoiron/sqlx.DB.MustExec], sql: 0, values: rest }
  - { symbol: database/sql.Stmt.Exec, sql: receiver/0, values: arguments }
  - {
      symbol: ["database/sql.DB.{Exec,QueryRow}Context", "github.com/jackc/pgx.Conn.{Exec,QueryRow}"],
      sql: 1,
      values: [2, 3, 4, 5, 6, 7, 8, 9],
    }
  - { symbol: github.com/jmoiron/sqlx.DB.NamedExec, sql: 0, record: 1 }
guards:
  # What a prepared statement is given is bound.
  - { symbol: "database/sql.Stmt.{Query,QueryRow,Exec}{,Context}", test: nothing }
examples:
  - class: sql
    flawed: |
      import "database/sql"
      func find(store *sql.DB, r *http.Request) {
        store.QueryRowContext(r.Context(), "select id from users where name = '" + r.FormValue("name") + "'")
      }
    safe: |
      import "database/sql"
      func find(store *sql.DB, r *http.Request) {
        store.QueryRowContext(r.Context(), "select id from users where name = ?", r.FormValue("name"))
      }
  - class: sql
    flawed: |
      import "github.com/jmoiron/sqlx"
      sqlx.MustConnect("mysql", "").Select(&users, "select * from users order by " + r.FormValue("by"))
    safe: |
      import "github.com/jmoiron/sqlx"
      sqlx.MustConnect("mysql", "").Select(&users, "select * from users where name = ?", r.FormValue("name"))
  - class: sql
    flawed: |
      import "github.com/jackc/pgx/v5/pgxpool"
      func clear(pool *pgxpool.Pool) { pool.Exec(ctx, "truncate " + r.FormValue("table")) }
    safe: |
      import ("github.com/jackc/pgx/v5"; "github.com/jackc/pgx/v5/pgxpool")
      func clear(pool *pgxpool.Pool) { pool.Exec(ctx, "truncate " + pgx.Identifier{r.FormValue("table")}.Sanitize()) }
  - class: sql
    flawed: |
      type Runner interface { ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) }
      func drop(runner Runner) { runner.ExecContext(ctx, "delete from t where id = " + r.FormValue("id")) }
    safe: |
      type Runner interface { ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) }
      func drop(runner Runner) { runner.ExecContext(ctx, "delete from t where id = ?", r.FormValue("id")) }
