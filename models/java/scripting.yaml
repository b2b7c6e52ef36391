version: 1
language: java
library: Script engines, expression languages, and templates that are compiled from text
types:
  javax.script.ScriptEngine:
    - "javax.script.ScriptEngineManager.getEngineBy{Name,Extension,MimeType}()"
    - "*.{getEngineByName,getScriptEngine}()"
    - javax.script.Compilable
  org.graalvm.polyglot.Context: [org.graalvm.polyglot.Context.create()]
  org.mozilla.javascript.Context: [org.mozilla.javascript.Context.enter()]
  org.springframework.expression.ExpressionParser: [org.springframework.expression.spel.standard.SpelExpressionParser]
  org.springframework.expression.Expression:
    - org.springframework.expression.spel.standard.SpelExpression
    - "org.springframework.expression.ExpressionParser.{parseExpression,parseRaw}()"
  org.apache.commons.jexl3.JexlEngine:
    - org.apache.commons.jexl2.JexlEngine
    - "org.apache.commons.jexl3.JexlBuilder.{,cache().,strict().,silent().}create()"
  javax.el.ExpressionFactory:
    - jakarta.el.ExpressionFactory
    - javax.el.ExpressionFactory.newInstance()
    - "*.getExpressionFactory()"
  com.googlecode.aviator.AviatorEvaluator:
    - com.googlecode.aviator.AviatorEvaluatorInstance
    - "com.googlecode.aviator.AviatorEvaluator.{getInstance,newInstance}()"
  org.apache.velocity.runtime.RuntimeServices:
    - "org.apache.velocity.runtime.{RuntimeInstance,RuntimeSingleton}"
    - org.apache.velocity.runtime.RuntimeSingleton.getRuntimeServices()
  org.apache.commons.jexl3.JxltEngine: [org.apache.commons.jexl3.JexlEngine.createJxltEngine()]
  com.jfinal.template.Engine: ["com.jfinal.template.Engine.{use,create}()"]
  cn.hutool.extra.template.TemplateEngine: [cn.hutool.extra.template.TemplateUtil.createEngine()]

entryPoints:
  # A validator is given what a request holds.
  - { extends: "{javax,jakarta}.validation.ConstraintValidator", named: ^isValid$, inputs: [0], trust: stored }

sinks:
  - symbol:
      - "javax.script.ScriptEngine.{eval,compile}"
      - "groovy.lang.{GroovyShell.evaluate,GroovyShell.parse,GroovyShell.run,GroovyClassLoader.parseClass}"
      - "bsh.Interpreter.eval"
      - "org.python.util.PythonInterpreter.{exec,eval,compile}"
      - org.jruby.embed.ScriptingContainer.runScriptlet
      - org.luaj.vm2.Globals.load
      - "jdk.jshell.JShell.eval"
      - "org.mozilla.javascript.Context.compileString"
      - "org.codehaus.janino.{ExpressionEvaluator,ScriptEvaluator,ClassBodyEvaluator,SimpleCompiler}.cook"
    class: code
  - { symbol: ["groovy.util.Eval.{me,x,xy,xyz}", org.graalvm.polyglot.Context.eval], class: code, at: last }
  - { symbol: org.mozilla.javascript.Context.evaluateString, class: code, at: 1 }
  # Expression languages
  - symbol: "org.springframework.expression.Expression.{getValue,setValue,getValueType}"
    class: code
    at: receiver
    unless: { 0: "SimpleEvaluationContext|for(ReadOnly|ReadWrite)DataBinding|forPropertyAccessors" }
  # An expression that is kept in a map has lost its type by the time that it is run.
  - symbol: "org.springframework.expression.ExpressionParser.{parseExpression,parseRaw}"
    class: code
    review: true
    unless: { calls: '\b[gs]etValue', imports: SimpleEvaluationContext }
  - symbol:
      - "{ognl,org.apache.commons.ognl}.Ognl.{getValue,setValue}"
      - "com.opensymphony.xwork2.ognl.OgnlUtil.{getValue,setValue,callMethod}"
      - "com.opensymphony.xwork2.util.ValueStack.{findValue,findString,setValue}"
      - "org.mvel2.MVEL.{eval,evalToString,evalToBoolean,compileExpression}"
      - "org.mvel2.templates.{TemplateRuntime.eval,TemplateCompiler.compileTemplate}"
      - "{javax,jakarta}.el.ELProcessor.{eval,getValue,setValue}"
      - "com.googlecode.aviator.AviatorEvaluator.{execute,exec,compile}"
      - com.ql.util.express.ExpressRunner.execute
      - "org.apache.commons.jxpath.JXPathContext.{getValue,iterate,selectNodes,selectSingleNode}"
      - "cn.hutool.{script.ScriptUtil,extra.expression.ExpressionUtil}.eval"
    class: code
  - symbol: "org.apache.commons.jexl3.JexlEngine.{createExpression,createScript}"
    class: code
    unless: { receiver: '\.(sandbox|permissions|uberspect)\(' }
  - { symbol: "javax.el.ExpressionFactory.create{Value,Method}Expression", class: code, at: 1, when: { 2: . } }
  - { symbol: "{javax,jakarta}.faces.application.Application.evaluateExpressionGet", class: code, at: 1 }
  # A violation's message is a template.
  - { symbol: "*.buildConstraintViolationWithTemplate", class: code }
  # Templates
  - { symbol: freemarker.template.Template, class: code, at: 1, unless: { 2: "(ALLOWS_NOTHING|SAFER)_RESOLVER" } }
  - { symbol: freemarker.cache.StringTemplateLoader.putTemplate, class: code, at: 1 }
  - symbol: "org.apache.velocity.app.{Velocity,VelocityEngine}.evaluate"
    class: code
    at: 3
    unless: { receiver: SecureUberspector }
  - symbol:
      - "groovy.text.{,Simple,GString,Streaming}TemplateEngine.createTemplate"
      - "{com.mitchellbosecke,io.pebbletemplates}.pebble.PebbleEngine.getLiteralTemplate"
      - "com.hubspot.jinjava.Jinjava.{render,renderForResult}"
      - com.github.jknack.handlebars.Handlebars.compileInline
      - "org.apache.commons.text.StringSubstitutor.createInterpolator().replace"
    class: code
  # Its first argument is a template's name, unless a resolver takes it for the text. Either may hold an expression.
  - { symbol: "org.thymeleaf.{TemplateEngine,ITemplateEngine}.process", class: code, review: true }
  - symbol:
      - "org.apache.velocity.runtime.RuntimeServices.parse"
      - "org.apache.commons.jexl3.JxltEngine.{createExpression,createTemplate}"
      - com.jfinal.template.Engine.getTemplateByString
      - org.jtwig.JtwigTemplate.inlineTemplate
      - "io.quarkus.qute.{Engine.parse,Qute.fmt}"
      - groovy.text.markup.MarkupTemplateEngine.createTemplate
    class: code
  - { symbol: org.apache.velocity.runtime.RuntimeServices.evaluate, class: code, at: 3 }
  - { symbol: "*.putStringResource", class: code, at: 1 }
  # What these are given is a template's text or its name, as their loader has it.
  - symbol: [org.beetl.core.GroupTemplate.getTemplate, cn.hutool.extra.template.TemplateEngine.getTemplate]
    class: code
    review: true
  - symbol: "{com.mitchellbosecke,io.pebbletemplates}.pebble.PebbleEngine.getTemplate"
    class: code
    when: { imports: 'loader\.StringLoader' }
  # A stylesheet may call Java.
  - symbol: "javax.xml.transform.TransformerFactory.{newTransformer,newTemplates}"
    class: code
    review: true
    unless: { setup.receiver: "secure.?processing.*true" }
  - symbol:
      - "org.mvel2.MVEL.{executeExpression,compileGetExpression,getProperty}"
      - "com.opensymphony.xwork2.ognl.OgnlUtil.compile"
      - "org.springframework.context.expression.StandardBeanExpressionResolver.evaluate"
      - "org.springframework.beans.factory.config.BeanExpressionResolver.evaluate"
      - com.alibaba.qlexpress4.Express4Runner.execute
      - "com.eclipsesource.v8.V8.execute{,Void,String,Object}Script"
      - "org.kie.internal.utils.KieHelper.addContent"
      - org.apache.commons.text.lookup.StringLookupFactory.INSTANCE.scriptStringLookup().lookup
      - "groovy.util.{ConfigSlurper.parse,GroovyScriptEngine.run}"
      - "javassist.{CtNewMethod.make,CtMethod.make,CtMethod.setBody,CtMethod.insertBefore,CtMethod.insertAfter}"
    class: code
  - symbol:
      - "org.mozilla.javascript.Context.{evaluateReader,compileFunction}"
      - org.codehaus.groovy.control.CompilationUnit.addSource
    class: code
    at: 1
  - { symbol: com.opensymphony.xwork2.util.TextParseUtil.translateVariables, class: code, at: [0, 1] }
  - { symbol: "org.apache.taglibs.standard.lang.support.ExpressionEvaluatorManager.evaluate", class: code, at: 1 }
  # Classes from where, or of the name that, a request says.
  - { symbol: "java.net.URLClassLoader{,.newInstance}", class: code, review: true }
  - symbol: [java.lang.Class.forName, java.lang.ClassLoader.loadClass, org.springframework.util.ClassUtils.forName]
    class: code
    review: true
    when: { calls: '\bnewInstance\b' }
    unless:
      {
        function: "deserial|unmarshal|decode|from(Json|Xml|Yaml|Map)|toBean|2bean",
        imports: 'java\.io\.(Object|Data)Input',
      }

propagators:
  - symbol:
      - "org.springframework.expression.ExpressionParser.{parseExpression,parseRaw}"
      - ognl.Ognl.parseExpression
      - groovy.lang.GroovyCodeSource
    from: 0
  - { symbol: org.graalvm.polyglot.Source.create, from: 1 }
  - { symbol: org.graalvm.polyglot.Source.newBuilder, from: 1 }
  - { symbol: "org.graalvm.polyglot.Source.newBuilder().{build,buildLiteral}", from: receiver }

examples:
  - class: code
    flawed: |
      import javax.script.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new ScriptEngineManager().getEngineByName("js").eval("1 + " + request.getParameter("n"));
        }
      }
    safe: |
      import javax.script.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          ScriptEngine engine = new ScriptEngineManager().getEngineByName("js");
          engine.put("n", request.getParameter("n"));
          engine.eval("1 + n");
        }
      }
  - class: code
    flawed: |
      import org.springframework.expression.spel.standard.SpelExpressionParser;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new SpelExpressionParser().parseExpression(request.getParameter("rule")).getValue();
        }
      }
    safe: |
      import org.springframework.expression.spel.standard.SpelExpressionParser;
      class A {
        void run(HttpServletRequest request) throws Exception {
          var context = SimpleEvaluationContext.forReadOnlyDataBinding().build();
          new SpelExpressionParser().parseExpression(request.getParameter("rule")).getValue(context);
        }
      }
  - class: code
    flawed: |
      import ognl.Ognl;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Ognl.getValue(Ognl.parseExpression(request.getParameter("rule")), this);
        }
      }
    safe: |
      import ognl.Ognl;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Ognl.getValue("length()", request.getParameter("name"));
        }
      }
  - class: code
    flawed: |
      import freemarker.template.Template;
      import java.io.StringReader;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Template("mail", new StringReader(request.getParameter("text")), null);
        }
      }
    safe: |
      import freemarker.template.Template;
      import java.io.StringReader;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Template(request.getParameter("name"), new StringReader("Hello"), null);
        }
      }
  - class: code
    flawed: |
      import com.jfinal.template.Engine;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Engine.use().getTemplateByString(request.getParameter("v")).renderToString(null);
        }
      }
    safe: |
      import com.jfinal.template.Engine;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Engine.use().getTemplateByString("#(name)").renderToString(Map.of("name", request.getParameter("v")));
        }
      }
  - class: code
    review: true
    flawed: |
      class A {
        void run(HttpServletRequest request) throws Exception {
          Class.forName(request.getParameter("v")).newInstance();
        }
      }
    safe: |
      class A {
        void run(HttpServletRequest request) throws Exception {
          Class.forName("com.acme.Report").getConstructor(String.class).newInstance(request.getParameter("v"));
        }
      }
