version: 1
language: java
library: Jenkins and Stapler

types:
  javax.servlet.http.HttpServletRequest: [org.kohsuke.stapler.StaplerRequest]
  javax.servlet.http.HttpServletResponse: [org.kohsuke.stapler.StaplerResponse]
  org.kohsuke.stapler.StaplerRequest:
    - org.kohsuke.stapler.StaplerRequest2
    - "org.kohsuke.stapler.Stapler.{getCurrentRequest,getCurrentRequest2}()"
  org.kohsuke.stapler.StaplerResponse:
    - org.kohsuke.stapler.StaplerResponse2
    - "org.kohsuke.stapler.Stapler.{getCurrentResponse,getCurrentResponse2}()"
  net.sf.json.JSONObject: [org.kohsuke.stapler.StaplerRequest.getSubmittedForm()]
  org.apache.commons.fileupload.FileItem: ["org.kohsuke.stapler.StaplerRequest.{getFileItem,getFileItem2}()"]
  hudson.FilePath:
    - "hudson.FilePath.{child,sibling,withSuffix,getParent,absolutize,list,listDirectories,createTempFile}()"
    - hudson.FilePath.createTempDir()
    - "hudson.model.AbstractBuild.{getWorkspace,getModuleRoot}()"
    - "hudson.model.Node.{getRootPath,createPath}()"
  jenkins.util.VirtualFile: ["jenkins.util.VirtualFile.{child,forFile,forFilePath}()"]
  hudson.Launcher.ProcStarter:
    - hudson.Launcher.launch()
    - "hudson.Launcher.ProcStarter.{cmds,cmdAsSingleString,envs,pwd,stdout,stderr,stdin,quiet,masks}()"
  hudson.util.ArgumentListBuilder: ["hudson.util.ArgumentListBuilder.{add,addQuoted,addTokenized,addMasked,prepend}()"]
  hudson.model.Run:
    - "hudson.model.{AbstractBuild,Build,FreeStyleBuild}"
    - org.jenkinsci.plugins.workflow.job.WorkflowRun
    - "hudson.model.Job.{getLastBuild,getBuildByNumber,getBuilds}()"
  hudson.model.Job:
    - "hudson.model.{AbstractProject,Project,FreeStyleProject}"
    - "hudson.model.Run.{getParent,getProject}()"
  hudson.EnvVars: [hudson.model.Run.getEnvironment()]

sources:
  - symbol:
      - "org.kohsuke.stapler.StaplerRequest.{getRestOfPath,getOriginalRestOfPath,getOriginalRequestURI}"
      - "org.kohsuke.stapler.StaplerRequest.{getRequestURIWithQueryString,getRequestURLWithQueryString,getReferer}"
      - org.kohsuke.stapler.StaplerRequest.getSubmittedForm
    trust: remote
  # Whoever may configure a job, start a build or commit to its repository chooses these.
  - symbol:
      - "hudson.model.{Run,Job,Item,AbstractItem,View,Node,Computer}.{getDisplayName,getFullDisplayName,getDescription}"
      - "hudson.model.User.{getDisplayName,getFullDisplayName,getDescription}"
      - hudson.model.User.getFullName
      - hudson.model.Cause.getShortDescription
      - "hudson.model.{ParameterDefinition,SimpleParameterDefinition,ParameterValue,StringParameterValue}.{getName,getDescription}"
      - "hudson.model.{StringParameterDefinition,ChoiceParameterDefinition}.{getName,getDescription,getDefaultValue}"
      - "hudson.model.{Label,labels.LabelAtom}.{getName,getDisplayName,getExpression}"
      - hudson.scm.ChangeLogSet.AffectedFile.getPath
    trust: stored
  - symbol:
      - "hudson.model.Run.{getEnvironment,getBuildVariables}"
      - "hudson.model.{ParameterValue,StringParameterValue}.{getValue,value}"
      - hudson.model.FileParameterValue.getOriginalFileName
      - "hudson.scm.ChangeLogSet.Entry.{getMsg,getAffectedPaths}"
      - "hudson.FilePath.{read,readToString}"
    trust: stored

entryPoints:
  - parameterAnnotated:
      - "org.kohsuke.stapler.{QueryParameter,Header}"
      - "org.kohsuke.stapler.json.{JsonBody,SubmittedForm}"
    inputs: all
  - { annotated: org.kohsuke.stapler.bind.JavaScriptMethod, inputs: all }
  - named: "^(configure|newInstance|createValue|reconfigure)$"
    parameters: '^(@\w+ |final )*StaplerRequest2? \w+, (@\w+ |final )*JSONObject \w+$'
    inputs: [1]
  # Stapler passes the next part of the URL.
  - { named: "^getDynamic$", when: { imports: 'org\.kohsuke\.stapler' }, inputs: [0] }
  - { annotated: "org.kohsuke.stapler.{DataBoundConstructor,DataBoundSetter}", inputs: all, trust: stored }

sinks:
  - symbol:
      - "hudson.util.FormValidation.{ok,warning,error}WithMarkup"
      - "org.kohsuke.stapler.HttpResponses.{html,literalHtml}"
      - "hudson.util.HttpResponses.{html,literalHtml}"
    class: xss
  - { symbol: hudson.util.FormValidation.respond, class: xss, at: 1 }
  - symbol:
      - "hudson.MarkupText.{addMarkup,wrapBy}"
      - "hudson.MarkupText.SubText.{addMarkup,surroundWith,surroundWithLiteral}"
    class: xss
    at: arguments
  - symbol:
      - "hudson.FilePath.{read,readToString,readFromOffset,write,delete,deleteRecursive,deleteContents,mkdirs,list}"
      - "hudson.FilePath.{listDirectories,touch,chmod,copyFrom,copyTo,copyToWithPermission,copyRecursiveTo,renameTo}"
      - "hudson.FilePath.{moveAllChildrenTo,symlinkTo,unzip,untar,unzipFrom,untarFrom,zip,tar,archive}"
      - "jenkins.util.VirtualFile.{open,list}"
    class: path
    at: receiver
  - symbol:
      - "hudson.FilePath.{copyTo,copyToWithPermission,renameTo,moveAllChildrenTo,symlinkTo,unzip,untar}"
      - "hudson.Util.{loadFile,deleteFile,deleteRecursive,deleteContentsRecursive}"
      - "hudson.util.{AtomicFileWriter,TextFile}"
    class: path
  - symbol: [hudson.FilePath.copyRecursiveTo, hudson.XmlFile, org.kohsuke.stapler.StaplerResponse.serveFile]
    class: path
    at: last
  - { symbol: "hudson.FilePath.{exists,isDirectory,length,lastModified}", class: path, at: receiver, review: true }
  - { symbol: hudson.Launcher.ProcStarter.cmds, class: command, at: arguments, argv: true }
  - { symbol: hudson.Launcher.launch, class: command, argv: true }
  - symbol:
      - hudson.Launcher.ProcStarter.cmdAsSingleString
      - "hudson.tasks.{Shell,BatchFile}"
      - hudson.slaves.CommandLauncher
    class: command
  - symbol:
      - "{org.kohsuke.stapler,hudson.util}.HttpResponses.redirectTo"
      - "org.kohsuke.stapler.{HttpRedirect,StaplerResponse.sendRedirect2}"
    class: redirect
    at: last

propagators:
  - { symbol: hudson.FilePath, from: arguments, as: path }
  - { symbol: ["hudson.FilePath.{child,sibling}", jenkins.util.VirtualFile.child], from: [receiver, 0], as: path }
  - { symbol: hudson.FilePath.withSuffix, from: [receiver, 0], as: joined }
  - symbol:
      - "hudson.FilePath.{getRemote,getParent,absolutize,toURI}"
      - "hudson.util.ArgumentListBuilder.{toList,toCommandArray,toString,toStringWithQuote,toWindowsCommand}"
    from: receiver
  - symbol:
      - hudson.util.ArgumentListBuilder
      - "hudson.Util.{fixEmpty,fixEmptyAndTrim,fixNull,tokenize,removeTrailingSlash,join}"
      - "hudson.util.Secret.{fromString,toString}"
    from: 0
  - { symbol: hudson.util.ArgumentListBuilder.addTokenized, to: [receiver, result] }
  - { symbol: [hudson.EnvVars.expand, hudson.Util.replaceMacro] }
  - { symbol: [hudson.EnvVars.get, hudson.util.Secret.getPlainText], from: receiver }
  - { symbol: "org.kohsuke.stapler.StaplerRequest.{bindJSON,bindJSONToList}", from: 1 }

containers:
  - { symbol: "hudson.util.ArgumentListBuilder.{add,addQuoted,addMasked}", does: add }

sanitisers:
  - symbol:
      - "hudson.Util.{escape,xmlEscape}"
      - "hudson.Functions.{escape,xmlEscape,htmlAttributeEscape}"
    classes: xss
    html: true
  - symbol:
      - hudson.markup.MarkupFormatter.translate
      - "hudson.util.FormValidation.{ok,warning,error}"
      - "org.kohsuke.stapler.HttpResponses.{text,plainText,error,errorWithoutStack,redirectTo}"
    classes: [xss]
  - { symbol: hudson.Util.rawEncode, classes: [xss, path] }
  - { symbol: "hudson.FilePath.{getName,getBaseName}", classes: [path] }
  - { symbol: "hudson.Util.{getDigestOf,toHexString}", classes: all }

guards:
  - { symbol: hudson.FilePath.isDescendant, test: inside, subject: 0, other: receiver }
  - { symbol: hudson.Util.isDescendant, test: inside, subject: 1, other: 0 }
  # It throws for separators, markup and most of a shell's characters.
  - { symbol: "{jenkins.model.Jenkins,hudson.model.Hudson}.checkGoodName", test: plain, subject: 0, throws: true }
  - { symbol: hudson.Util.isSafeToRedirectTo, test: local, subject: 0 }

examples:
  - class: xss
    flawed: |
      import hudson.util.FormValidation;
      import org.kohsuke.stapler.QueryParameter;
      public class A {
        public FormValidation doCheckName(@QueryParameter String value) {
          return FormValidation.errorWithMarkup("Unknown: " + value);
        }
      }
    safe: |
      import hudson.util.FormValidation;
      import org.kohsuke.stapler.QueryParameter;
      public class A {
        public FormValidation doCheckName(@QueryParameter String value) {
          return FormValidation.error("Unknown: " + value);
        }
      }
  - class: path
    flawed: |
      import hudson.FilePath;
      import org.kohsuke.stapler.StaplerRequest;
      class A {
        void run(StaplerRequest in, FilePath root) throws Exception {
          root.child(in.getRestOfPath()).readToString();
        }
      }
    safe: |
      import hudson.FilePath;
      import org.kohsuke.stapler.StaplerRequest;
      class A {
        void run(StaplerRequest in, FilePath root) throws Exception {
          root.child("report.txt").write(in.getRestOfPath(), "UTF-8");
        }
      }
  - class: command
    review: true
    flawed: |
      import hudson.Launcher;
      import org.kohsuke.stapler.DataBoundConstructor;
      public class A {
        private final String target;
        @DataBoundConstructor public A(String target) { this.target = target; }
        void perform(Launcher launcher) { launcher.launch().cmds("sh", "-c", "make " + target).join(); }
      }
    safe: |
      import hudson.Launcher;
      import org.kohsuke.stapler.DataBoundConstructor;
      public class A {
        private final String target;
        @DataBoundConstructor public A(String target) { this.target = target; }
        void perform(Launcher launcher) { launcher.launch().cmds("make", "--", target).join(); }
      }
  - class: redirect
    flawed: |
      import org.kohsuke.stapler.HttpRedirect;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new HttpRedirect(request.getParameter("url"));
        }
      }
    safe: |
      import org.kohsuke.stapler.HttpRedirect;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new HttpRedirect("/orders/" + request.getParameter("id"));
        }
      }
