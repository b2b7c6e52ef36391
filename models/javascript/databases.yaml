version: 1
language: javascript
library: SQL drivers, MongoDB and Redis
types:
  mysql: [mysql2, mysql2/promise, promise-mysql, mariadb]
  sqlite3: [sqlite3.verbose()]
  sql.Connection:
    - "mysql.{createConnection(),createPool(),Connection,Pool,PoolConnection}"
    - "pg.{Client,Pool,PoolClient}"
    - "{pg-promise()(),oracledb.getConnection(),@libsql/client.createClient()}"
    - "mssql.{Request,ConnectionPool,connect()}"
    - "sql.Connection.{getConnection,connect,promise,request,input}()"
  sqlite3.Database:
    - sqlite.open()
    - sqlite.Database
    - "better-sqlite3{,(),.Database}"
    - sqlite.DatabaseSync
    - "bun:sqlite.Database"
  mongoose.Model: ["mongoose.{model,Connection.model,createConnection().model}()"]
  mongodb.Collection: ["*.collection()"]
names:
  sql.Connection: [connection, conn, pool]
  sql.Database: [db, database]
sources:
  - symbol:
      - "{sql.Connection,sql.Database}.{query,execute}"
      - "{sqlite3.Database,sql.Database}.{all,get,prepare().all,prepare().get}"
      - "*.{findOne,findById,findAll,findByPk,findOneBy,findMany,findFirst,findUnique,hget,hgetall,hGet,hGetAll}"
      - "{mongoose.model(),mongodb.Collection}.{find,aggregate}"
      - "{redis.createClient(),ioredis,ioredis.Redis}.{get,mget,lrange,lRange}"
    trust: stored
  - symbol:
      - "{sql.Connection,sql.Database}.{query,execute}"
      - "{sqlite3.Database,sql.Database}.{all,get,each}"
      - "*.{findOne,findById}"
    trust: stored
    at: callback
  - { symbol: "mongoose.Model.{find,aggregate,findOneAndUpdate,findByIdAndUpdate}", trust: stored }
  - { symbol: ["mongoose.Model.find", "mongodb.Collection.find().toArray"], trust: stored, at: callback }
sinks:
  - symbol:
      - "sql.Connection.{query,execute,batch,prepare,one,oneOrNone,many,manyOrNone,any,none}"
      - "sqlite3.Database.{run,get,all,each,exec,prepare,query}"
      - "sql.Database.{query,all,each,prepare}"
      - "{mssql.query,postgres().unsafe,tedious.Request}"
    class: sql
    unless: { 0: '^\{' }
  - { symbol: "{sql.Connection,sql.Database}.{query,execute}", class: sql, at: [0.sql, 0.text], when: { 0: '^\{' } }
  - symbol:
      - "*.{query,execute,exec,run,get,all,each,prepare,unsafe,one,oneOrNone,many,manyOrNone,any,none,executeSql}"
      - "sql.Database.{execute,exec,run,get,one,oneOrNone,many,manyOrNone,any,none}"
    class: sql
    needsText: true
  - { symbol: "{mysql,sqlstring}.raw", class: sql }
propagators:
  - { symbol: ["{mysql,sqlstring,sql.Connection}.format", pg-promise.as.format], from: 0 }
  - { symbol: pg-format, from: 0, unless: { 0: "%s" } }
  - { symbol: pg-format, from: arguments, as: joined, when: { 0: "%s" } }
  - { symbol: "*.{lean,populate,toObject,toArray,limit,skip}", from: receiver, as: same }
  - { symbol: "mongoose.Model.{find,findOne,findById}().exec", from: receiver, to: [result, callback], as: same }
  - { symbol: mongoose.Model, from: 0, as: same }
sanitisers:
  - symbol:
      - "{mysql,sqlstring,sql.Connection,sql.Database}.{escape,escapeId}"
      - "*.{escapeId,escapeLiteral,escapeIdentifier,quoteIdentifier}"
      - "{pg-format.ident,pg-format.literal,sql-template-strings}"
      - "{sql-template-strings.SQL,postgres(),@vercel/postgres.sql}"
    classes: [sql]
  - { symbol: "{mongodb,bson,mongoose.Types}.ObjectId", classes: all }
stores:
  - { symbol: ["mongoose.Model.{create,insertMany}", "*.{insertOne,insertMany}"], record: 0 }
  - { symbol: "*.save", unless: { 0: "^[^f]" }, record: receiver }
  - { symbol: "*.{updateOne,updateMany,replaceOne,findOneAndUpdate,findByIdAndUpdate}", record: [1, 1.$set] }
  - { symbol: "sqlite3.Database.prepare().run", sql: receiver/0, values: arguments }
  - { symbol: "sql.Database.prepare().run", sql: receiver/0, values: arguments }
examples:
  - class: sql
    flawed: require("mysql2").createPool(settings).query(req.body.filter);
    safe: require("mysql2").createPool(settings).query("select * from part where name = ?", [req.body.filter]);
  - class: sql
    flawed: "pool.query({ text: `select * from part where name = '${req.query.name}'` });"
    safe: 'pool.query({ text: "select * from part where name = $1", values: [req.query.name] });'
  - class: sql
    flawed: store.get("select * from part where name = '" + req.query.name + "'");
    safe: store.get("part:" + req.query.name);
