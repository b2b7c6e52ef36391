version: 1
language: javascript
library: NestJS and routing-controllers
types:
  express.Request: ["*.switchToHttp().getRequest()"]
entryPoints:
  - parameterAnnotated:
      - "@nestjs/common.{Query,Param,Body,Headers,HostParam,RawBody}"
      - "{@nestjs/graphql.Args,@nestjs/websockets.MessageBody,@nestjs/microservices.Payload}"
      - "routing-controllers.{Param,Params,QueryParam,QueryParams,Body,BodyParam,HeaderParam,CookieParam}"
    inputs: all
    except: Parse(Int|Float|Bool|UUID|Enum|Date)Pipe
  - annotated: "@nestjs/common.{Get,Post,Put,Patch,Delete,All}"
    unless: { annotations: 'content-type", "(?!text/html)|Render\(' }
    returns: xss
    needsText: true
  - { annotated: "@nestjs/websockets.SubscribeMessage", parameters: '^(client|socket)\b', inputs: [1] }
  - { annotated: "@nestjs/microservices.{MessagePattern,EventPattern}", parameters: ^\w, inputs: [0] }
  - { annotated: ["@nestjs/common.Render", routing-controllers.Render], returns: context }
  - { annotated: "@nestjs/common.Redirect", returns: redirect }
propagators:
  - { symbol: "class-transformer.{plainToInstance,plainToClass}", from: 1, as: same }
guards:
  - symbol: "class-validator.{Matches,IsIn,IsEnum,IsUUID,IsInt,IsNumber,IsNumberString,IsAlpha,IsAlphanumeric,IsIP,IsFQDN}"
    test: validates
examples:
  - class: sql
    file: parts.ts
    flawed: |
      import { Controller, Get, Param } from "@nestjs/common";
      @Controller("parts")
      class Parts {
        @Get(":id") one(@Param("id") id: number) { return db.query(`select * from part where id = ${id}`); }
      }
    safe: |
      import { Controller, Get, Param, ParseIntPipe } from "@nestjs/common";
      @Controller("parts")
      class Parts {
        @Get(":id") one(@Param("id", ParseIntPipe) id: number) { return db.query(`select * from part where id = ${id}`); }
      }
  - class: xss
    file: hello.ts
    files: { views/hello.hbs: "<p>{{{name}}}</p>" }
    flawed: |
      import { Get, Query, Render } from "@nestjs/common";
      class Hello { @Get() @Render("hello") hello(@Query("name") name: string) { return { name }; } }
    safe: |
      import { Get, Query, Render } from "@nestjs/common";
      class Hello { @Get() @Render("hello") hello(@Query("name") title: string) { return { title, name: "you" }; } }
  - class: redirect
    file: leave.ts
    flawed: |
      import { Get, Query, Redirect } from "@nestjs/common";
      class Leave {
        @Get() @Redirect() to(@Query("next") next: string) { return { url: next }; }
      }
    safe: |
      import { Get, Query, Redirect } from "@nestjs/common";
      class Leave {
        @Get() @Redirect() to(@Query("code") code: number) { return { url: "/orders", statusCode: code }; }
      }
