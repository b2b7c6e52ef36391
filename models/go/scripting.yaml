version: 1
language: go
library: Script engines and plug-ins
types:
  github.com/dop251/goja.Runtime: [github.com/dop251/goja.New()]
  github.com/robertkrimen/otto.Otto: [github.com/robertkrimen/otto.New()]
  github.com/yuin/gopher-lua.LState: [github.com/yuin/gopher-lua.NewState()]
  github.com/traefik/yaegi/interp.Interpreter: [github.com/traefik/yaegi/interp.New()]
  rogchap.com/v8go.Context: [rogchap.com/v8go.NewContext()]
sinks:
  - symbol:
      - github.com/dop251/goja.Runtime.RunString
      - "github.com/robertkrimen/otto.{Run,Otto.{Run,Eval}}"
      - "github.com/yuin/gopher-lua.LState.{DoString,LoadString}"
      - "github.com/traefik/yaegi/interp.Interpreter.{Eval,Compile}"
      - rogchap.com/v8go.Context.RunScript
      - github.com/d5/tengo.NewScript
    class: code
  - { symbol: "github.com/dop251/goja.{Compile,MustCompile,Runtime.RunScript}", class: code, at: 1 }
  - { symbol: github.com/mattn/anko/vm.Execute, class: code, at: 2 }
  - { symbol: plugin.Open, class: code, needsSource: true }
  # An expression can do no more than the functions that it is given.
  - symbol:
      [
        "github.com/{antonmedv,expr-lang}/expr.{Eval,Compile}",
        "github.com/{Knetic,casbin}/govaluate.NewEvaluableExpression{,WithFunctions}",
      ]
    class: code
    review: true
examples:
  - class: code
    flawed: |
      import "github.com/dop251/goja"
      goja.New().RunString("total(" + r.FormValue("items") + ")")
    safe: |
      import "github.com/dop251/goja"
      engine := goja.New()
      engine.Set("items", r.FormValue("items"))
      engine.RunString("total(items)")
