version: 1
language: go
library: Common helpers for errors, logs, conversions, identifiers and JSON
sanitisers:
  - symbol:
      - "github.com/{google/uuid,gofrs/uuid,satori/go.uuid}.{New,NewString,NewV4,NewV7,NewRandom,Parse,MustParse,FromString,FromStringOrNil}"
      - "github.com/spf13/cast.To{Int,Int32,Int64,Uint,Uint32,Uint64,Float64,Bool,Time,Duration}{,E}"
      - go.mongodb.org/mongo-driver/bson/primitive.ObjectIDFromHex
      - "github.com/gosimple/slug.Make{,Lang}"
    classes: all
sources:
  - { symbol: "github.com/spf13/viper.{,Viper.}Get{,String,StringSlice}", trust: local }
  - {
      symbol:
        [
          "github.com/urfave/cli.{Context,Command}.{String,StringSlice,Args}",
          "github.com/spf13/{cobra.Command.Flags(),pflag.FlagSet}.GetString",
        ],
      trust: local,
    }
entryPoints:
  - { parameters: '^\w+ \*cobra\.Command, \w+ \[\]string$', inputs: [1], trust: local }
propagators:
  - symbol:
      - "github.com/spf13/cast.ToString{,E,Slice}"
      - "github.com/gogf/gf/util/gconv.String{,s}"
      - "github.com/tidwall/gjson.{Get,GetBytes,Parse,ParseBytes}"
      - "github.com/{iancoleman,stoewer/go-}strcase.To{Snake,Camel,LowerCamel}"
    from: 0
  - {
      symbol: ["github.com/samber/lo.{ToPtr,FromPtr,Uniq,Filter,Compact}", "k8s.io/utils/ptr.{To,Deref}"],
      from: 0,
      as: same,
    }
  - { symbol: ["github.com/{mitchellh,go-viper}/mapstructure.{Decode,WeakDecode}"], from: 0, to: 1, as: same }
  - { symbol: "github.com/jinzhu/copier.Copy{,WithOption}", from: 1, to: 0, as: same }
  - { symbol: "github.com/pkg/errors.{New,Errorf,Wrap,Wrapf,WithMessage,WithStack}", from: arguments }
guards:
  - symbol:
      - "github.com/{pkg,cockroachdb,go-errors,juju}/errors.{New,Errorf,Wrap,Wrapf,WithMessage,WithMessagef,WithStack}"
      - "google.golang.org/grpc/status.{Error,Errorf}"
      - "golang.org/x/xerrors.{New,Errorf}"
    test: never
    not: true
  - {
      symbol: "github.com/{google/uuid,gofrs/uuid,satori/go.uuid}.{Parse,FromString}",
      test: plain,
      subject: 0,
      not: true,
      result: 2,
    }
  - { symbol: github.com/google/uuid.Validate, test: plain, subject: 0, not: true }
  - { symbol: github.com/samber/lo.Contains, test: contains, subject: 0, other: 1 }
  - {
      symbol: ["{github.com/sirupsen/logrus,k8s.io/klog,github.com/golang/glog}.Fatal{,f,ln}"],
      test: never,
      throws: true,
    }
examples:
  - class: sql
    flawed: |
      import "github.com/spf13/cast"
      db.Query("select * from t where id = " + cast.ToString(r.FormValue("id")))
    safe: |
      import "github.com/google/uuid"
      id := r.FormValue("id")
      if _, err := uuid.Parse(id); err == nil { db.Query("select * from t where id = '" + id + "'") }
