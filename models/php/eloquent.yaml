version: 1
language: php
library: Laravel's query builder and Eloquent
commonNames:
  - "{DB,Db}"
types:
  Illuminate.Database.Connection:
    - "{Illuminate.Support.Facades.DB,DB,Illuminate.Database.Capsule.Manager,WHMCS.Database.Capsule,Db}"
    - "Illuminate.Database.{ConnectionInterface,DatabaseManager,Connection.connection()}"
  Illuminate.Database.Query.Builder:
    - "Illuminate.Database.Eloquent.{Model,Builder}"
    - "Illuminate.Database.Eloquent.Relations.{Relation,HasMany,HasOne,BelongsTo,BelongsToMany,MorphMany}"
    - "Illuminate.Database.Eloquent.Model.{hasMany,hasOne,belongsTo,belongsToMany,morphMany,morphTo,hasManyThrough}()"
    - "Illuminate.Database.Connection.{table,query}()"
  Illuminate.Database.Eloquent.Model:
    - "{Illuminate.Foundation.Auth.User,Illuminate.Database.Eloquent.Relations.Pivot,Eloquent}"
    - "{October.Rain.Database.Model,Winter.Storm.Database.Model,Flarum.Database.AbstractModel}"
  Illuminate.Support.Collection: ["Illuminate.Database.Query.Builder.{get,all,pluck,cursor,paginate,simplePaginate}()"]
  PDO: [Illuminate.Database.Connection.getPdo()]
sources:
  - symbol:
      - "Illuminate.Database.Query.Builder.{get,all,cursor,lazy,paginate,simplePaginate,cursorPaginate,pluck,value}"
      - "Illuminate.Database.Query.Builder.{find,findOrFail,findMany,first,firstOrFail,firstWhere,sole,fresh}"
      - "Illuminate.Database.Query.Builder.{firstOrCreate,firstOrNew,updateOrCreate}"
      - "Illuminate.Database.Connection.{select,selectOne,scalar,cursor}"
      - "*.{firstOrFail,findOrFail,firstWhere,simplePaginate}"
    trust: stored
  - { symbol: "*.{first,get,paginate,pluck}", trust: stored, when: { receiver: '\b(where\w*|orderBy|latest)\(' } }
  - { symbol: "Illuminate.Database.Query.Builder.{chunk,chunkById,each}", trust: stored, at: callback }
sinks:
  - symbol:
      - "Illuminate.Database.Connection.{raw,select,selectOne,scalar,cursor,insert,update,delete,statement,unprepared}"
      - "Illuminate.Database.{Connection.affectingStatement,Query.Expression,Query.Builder.fromQuery}"
      - "*.{select,from,where,orWhere,having,orHaving,orderBy,groupBy}Raw"
      - &raw "Illuminate.Database.Query.Builder.{select,from,where,orWhere,having,orHaving,orderBy,groupBy}Raw"
    class: sql
stores:
  - symbol: "Illuminate.Database.Query.Builder.{insert,insertGetId,insertOrIgnore,upsert,forceCreate}"
    table: receiver
    record: 0
  - symbol: "Illuminate.Database.Query.Builder.{updateOrCreate,firstOrCreate,updateOrInsert}"
    table: receiver
    record: last
  - { symbol: "Illuminate.Database.Query.Builder.{create,update,fill}", table: receiver, record: 0, columns: fillable }
  - { symbol: Illuminate.Database.Eloquent.Model.forceFill, table: receiver, record: 0 }
  - { symbol: "Illuminate.Database.Eloquent.Model.{save,saveOrFail,saveQuietly}", table: receiver, record: receiver }
  - { symbol: "Illuminate.Database.Connection.{insert,update,statement}", sql: 0, values: 1 }
propagators:
  # Any other method refines the query, with values that are bound. A query and its rows keep the type of their model.
  - symbol:
      - "Illuminate.Database.Query.Builder.{__call,find,findOrFail,first,firstOrFail,firstWhere,sole,fresh}"
      - *raw
      - "Illuminate.Database.Query.Builder.{get,all,firstOrCreate,firstOrNew,updateOrCreate,create}"
    from: receiver
    as: same
  - {
      symbol: "Illuminate.Database.Eloquent.Model.{hasMany,hasOne,belongsTo,belongsToMany,morphMany,morphTo,hasManyThrough}",
      from: 0,
      as: same,
    }
sanitisers:
  - { symbol: "Illuminate.Database.Query.Builder.{count,exists,doesntExist,sum,avg,insertGetId,getKey}", classes: all }
  - { symbol: Illuminate.Database.Connection.escape, classes: [sql] }
examples:
  - class: sql
    flawed: <?php if (in_array(request('order'), ['name', 'age'])) DB::table('parts')->orderByRaw(request('sort'));
    safe: <?php if (in_array(request('sort'), ['name', 'age'])) DB::table('parts')->orderByRaw(request('sort'));
  - class: xss
    files:
      Part.php: |
        <?php class Part extends \Illuminate\Database\Eloquent\Model { protected $fillable = ['name']; }
        Part::create(request()->all());
    flawed: <?php echo Part::first()->name;
    safe: <?php echo e(Part::first()->name);
  - class: sql
    flawed: |
      <?php class Part extends \Illuminate\Database\Eloquent\Model {}
      Part::unsold()->orderByRaw(request('sort'))->get();
    safe: |
      <?php class Part extends \Illuminate\Database\Eloquent\Model {}
      Part::whereRaw('name = ?', [request('name')])->orderBy(request('sort'))->get();
  - class: sql
    flawed: |
      <?php use Illuminate\Support\Facades\DB;
      DB::select("select * from parts where name = '" . request()->input('name') . "'");
    safe: |
      <?php use Illuminate\Support\Facades\DB;
      DB::select('select * from parts where name = ?', [request()->input('name')]);
  - class: xss
    review: true
    flawed: |
      <?php class Part extends \Illuminate\Database\Eloquent\Model {}
      echo Part::where('sold', 0)->first()->name;
    safe: |
      <?php class Part extends \Illuminate\Database\Eloquent\Model {}
      echo Part::unsold()->where('name', request('name'))->count();
