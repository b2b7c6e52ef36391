version: 1
language: csharp
library: Compilers, script engines, and templates that are compiled from text
types:
  System.CodeDom.Compiler.CodeDomProvider:
    - System.CodeDom.Compiler.CodeDomProvider.CreateProvider()
    - "Microsoft.{CSharp.CSharpCodeProvider,VisualBasic.VBCodeProvider}"
  Microsoft.Scripting.Hosting.ScriptEngine: [IronPython.Hosting.Python.CreateEngine()]
  RazorEngine.Templating.IRazorEngineService:
    [RazorEngine.Engine.Razor, RazorEngine.Templating.RazorEngineService.Create()]
  RazorLight.RazorLightEngineBuilder:
    ["RazorLight.RazorLightEngineBuilder.Use{MemoryCachingProvider,EmbeddedResourcesProject,FileSystemProject}()"]
  RazorLight.RazorLightEngine: [RazorLight.RazorLightEngineBuilder.Build()]

sinks:
  - symbol:
      - "Microsoft.CodeAnalysis.CSharp.Scripting.CSharpScript.{EvaluateAsync,RunAsync,Create}"
      - "CSScriptLib.CSScript.Evaluator.{LoadCode,LoadMethod,CompileCode,Eval}"
      - "Microsoft.Scripting.Hosting.ScriptEngine.{Execute,CreateScriptSourceFromString}"
      - "Microsoft.ClearScript.V8.V8ScriptEngine.{Execute,Evaluate}"
      - NLua.Lua.DoString
      - RazorEngine.Razor.Parse
      - "RazorEngineCore.RazorEngine.{Compile,CompileAsync}"
    class: code
  - { symbol: System.CodeDom.Compiler.CodeDomProvider.CompileAssemblyFromSource, class: code, at: rest }
  - {
      symbol: "RazorEngine.Templating.IRazorEngineService.{RunCompile,Compile}",
      class: code,
      when: { 1: '^"|^\? as string' },
    }
  - { symbol: "RazorLight.{RazorLightEngine,IRazorLightEngine}.CompileRenderStringAsync", class: code, at: 1 }
  # These reach only what the program exposes to them.
  - symbol:
      - "Jint.Engine.{Execute,Evaluate}"
      - "DynamicExpresso.Interpreter.{Eval,Parse}"
      - "{Scriban,DotLiquid}.Template.Parse"
    class: code
    review: true
  - { symbol: System.Linq.Dynamic.Core.DynamicExpressionParser.ParseLambda, class: code, at: rest, review: true }
  - symbol:
      - "System.Web.UI.{Page,UserControl,TemplateControl}.ParseControl"
      - "Python.Runtime.{PythonEngine,PyModule}.{Exec,Eval}"
      - "MoonSharp.Interpreter.Script.{RunString,DoString}"
      - "Jurassic.ScriptEngine.{Execute,Evaluate}"
      - "Z.Expressions.Eval.{Execute,Compile}"
      - "CodingSeb.ExpressionEvaluator.ExpressionEvaluator.{Evaluate,ScriptEvaluate}"
      - "Mono.CSharp.Evaluator.{Run,Evaluate}"
      - "Microsoft.JScript.Eval.JScriptEvaluate"
      - Spring.Expressions.Expression.Parse
    class: code
  - { symbol: "NVelocity.App.{Velocity,VelocityEngine}.Evaluate", class: code, at: 3 }
  - symbol: "Microsoft.CodeAnalysis.CSharp.{CSharpSyntaxTree.ParseText,SyntaxFactory.ParseSyntaxTree}"
    class: code
    when: { calls: '\bEmit\b' }
  # Code from where, or of the type that, a request says.
  - { symbol: "System.Reflection.Assembly.{Load,LoadFrom,LoadFile,UnsafeLoadFrom}", class: code, review: true }
  - { symbol: System.Activator.CreateInstance, class: code, review: true, when: { 0: '\bType\.GetType\(' } }

examples:
  - class: code
    flawed: |
      using Microsoft.CodeAnalysis.CSharp.Scripting;
      class A {
        void Run(HttpRequest request) {
          CSharpScript.EvaluateAsync("1 + " + request.Query["n"]);
        }
      }
    safe: |
      using Microsoft.CodeAnalysis.CSharp.Scripting;
      class A {
        void Run(HttpRequest request) {
          CSharpScript.EvaluateAsync("1 + " + int.Parse(request.Query["n"]));
        }
      }
  - class: code
    flawed: |
      using RazorEngine;
      class A {
        void Run(HttpRequest request) {
          Razor.Parse("<p>" + request.Query["name"]);
        }
      }
    safe: |
      using RazorEngine;
      class A {
        void Run(HttpRequest request) {
          Razor.Parse("<p>@Model", request.Query["name"]);
        }
      }
  - class: code
    review: true
    flawed: |
      using System;
      class A {
        void Run(HttpRequest request) {
          Activator.CreateInstance(Type.GetType(request.Query["v"]));
        }
      }
    safe: |
      using System;
      class A {
        void Run(HttpRequest request) {
          Activator.CreateInstance(typeof(Report), request.Query["v"]);
        }
      }
  - class: code
    flawed: |
      using Z.Expressions;
      class A {
        void Run(HttpRequest request) {
          Eval.Execute(request.Query["v"]);
        }
      }
    safe: |
      using Z.Expressions;
      class A {
        void Run(HttpRequest request) {
          Eval.Execute("name.Length", new { name = request.Query["v"] });
        }
      }
