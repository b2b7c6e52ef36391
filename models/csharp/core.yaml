version: 1
language: csharp
library: The language, and .NET's text, collections, streams and paths
types:
  System.Uri: [System.UriBuilder.Uri]
sources:
  - {
      symbol: ["System.Environment.{GetEnvironmentVariable,GetCommandLineArgs}", System.Console.ReadLine],
      trust: local,
    }
entryPoints:
  - { named: ^Main$, inputs: [0], trust: local }
propagators:
  # Text
  - {
      symbol: "*.{ToString,Trim,TrimStart,TrimEnd,ToLower,ToUpper,ToLowerInvariant,ToUpperInvariant,PadLeft,PadRight,Normalize,ToCharArray,AsSpan,ReadToEnd,ReadToEndAsync,ReadLine,ReadLineAsync}",
      from: receiver,
    }
  - { symbol: "*.Remove", from: receiver, as: part }
  - { symbol: "*.Split", from: receiver, as: part, separator: 0 }
  - { symbol: "*.Substring", from: receiver, as: part, start: 0 }
  - { symbol: "System.String.{Format,Concat,Join}", from: arguments, as: joined }
  - { symbol: "*.{Append,AppendLine,AppendFormat,Insert}", to: [result, receiver], as: joined }
  - {
      symbol:
        [
          System.String,
          System.Text.StringBuilder,
          "System.Convert.{ToString,ToBase64String}",
          "*.{GetString,GetBytes}",
          System.Uri,
          "System.IO.{StreamReader,StringReader,MemoryStream,BinaryReader,BufferedStream}",
          System.Text.RegularExpressions.Regex,
        ],
      from: 0,
    }
  - {
      symbol:
        [
          System.Convert.FromBase64String,
          System.Uri.UnescapeDataString,
          "System.{Net.WebUtility,Web.HttpUtility}.{UrlDecode,HtmlDecode}",
        ],
      from: 0,
      as: decoded,
    }
  - { symbol: "*.{CopyTo,CopyToAsync,Read,ReadAsync}", from: receiver, to: 0 }
  # URLs. A second argument that is absolute discards the first.
  - { symbol: System.Uri, from: 1, unless: { 1: '^(System\.)?UriKind' } }
  - { symbol: System.Uri.TryCreate, from: [0, 1], to: 2 }
  - { symbol: "System.Uri.{Host,DnsSafeHost,IdnHost,Authority}", from: receiver, as: host }
  - { symbol: "System.Uri.{AbsolutePath,PathAndQuery,LocalPath}", from: receiver, as: rooted }
  - { symbol: System.UriBuilder, from: [0, 1] }
  - { symbol: System.UriBuilder.Uri, from: receiver }
  # Paths
  - { symbol: System.IO.Path.Combine, from: arguments, as: path }
  - { symbol: System.IO.Path.Join, from: arguments, as: joined }
  - { symbol: System.IO.Path.GetFullPath, from: arguments, as: normalised }
  - { symbol: System.IO.Path.GetRelativePath, from: 1, as: relative }
  - { symbol: System.IO.Path.ChangeExtension, from: 0 }
  - { symbol: System.IO.Path.GetDirectoryName, from: 0, as: folder }
  - { symbol: "System.IO.{FileInfo,DirectoryInfo}", from: 0, as: normalised }
  # Collections and tasks
  - {
      symbol: "*.{First,FirstOrDefault,Last,LastOrDefault,Single,SingleOrDefault,ElementAt,Where,OrderBy,OrderByDescending,Distinct,Skip,Take,ToList,ToArray,AsEnumerable,Cast,OfType,ConfigureAwait,GetAwaiter,GetResult,Result,GetValueOrDefault}",
      from: receiver,
      as: same,
    }
  - { symbol: "*.{Keys,Values}", from: receiver }
  - {
      symbol: "*.{Select,SelectMany,Where,ForEach,Any,All,First,FirstOrDefault}",
      from: receiver,
      to: callback,
      as: same,
    }
  - { symbol: ["*.{Select,SelectMany}", System.Threading.Tasks.Task.Run], from: callback, as: same }
  - { symbol: [System.Threading.Tasks.Task.FromResult, System.Collections.Generic.Dictionary], from: 0, as: same }
  - { symbol: "*.TryGetValue", from: receiver, to: 1 }
  - { symbol: "System.Threading.Tasks.Parallel.{ForEach,ForEachAsync}", from: 0, to: callback, as: same }

containers:
  - { symbol: "System.Collections.Generic.{List,HashSet}", does: list }
  - { symbol: "*.{Get,GetValues}", does: get }
  - { symbol: "*.{Add,TryAdd,Set}", does: put }
  - { symbol: "*.{Add,AddRange,AddLast,Push,Enqueue}", does: add }
  - { symbol: "*.{RemoveAt,Pop,Dequeue}", does: remove }
sanitisers:
  - symbol:
      - "System.Convert.To{Int16,Int32,Int64,Double,Decimal,Boolean,DateTime,HexString}"
      - "*.{Parse,TryParse}"
    when:
      {
        receiver: "^(?:System\\.)?(?:u?(?:int|long|short)\\d*|float|double|decimal|bool(?:ean)?|Guid|DateTime\\w*|Enum|IPAddress)$",
      }
    classes: all
  - {
      symbol:
        [
          "System.Convert.To{Int16,Int32,Int64,Double,Decimal,Boolean,DateTime,HexString}",
          "*.{Length,Count,GetHashCode,GetType,GetCustomAttribute,GetCustomAttributes,ComputeHash,NewGuid}",
        ],
      classes: all,
    }
  - { symbol: System.Uri.EscapeDataString, classes: [xss, path] }
  - {
      symbol: ["System.IO.Path.{GetFileName,GetFileNameWithoutExtension,GetExtension}", System.IO.FileInfo.Name],
      classes: path,
    }
replacers:
  - { symbol: "*.Replace" }
  - {
      symbol: System.Text.RegularExpressions.Regex.Replace,
      subject: 0,
      pattern: 1,
      replacement: 2,
      regex: true,
      when: { 2: "." },
    }
  - {
      symbol: System.Text.RegularExpressions.Regex.Replace,
      subject: 0,
      pattern: receiver,
      replacement: 1,
      regex: true,
      unless: { 2: "." },
    }
guards:
  - { symbol: "*.{Contains,ContainsKey,ContainsAny}", test: contains }
  - { symbol: "*.{IndexOf,IndexOfAny,LastIndexOfAny}", test: index }
  - { symbol: "*.LastIndexOf", test: index, last: true }
  - { symbol: "*.Equals", test: equals }
  - { symbol: System.String.Equals, test: equals, subject: 0, other: 1, when: { receiver: "^(?:System\\.)?String$" } }
  - { symbol: System.String.Equals, test: equals, unless: { receiver: "^(?:System\\.)?String$" } }
  - { symbol: "*.StartsWith", test: prefix }
  - { symbol: "System.IO.Path.{IsPathRooted,IsPathFullyQualified}", test: absolute, subject: 0 }
  - { symbol: System.Text.RegularExpressions.Regex.IsMatch, test: finds, subject: 0, other: 1, when: { 1: '^"' } }
  - {
      symbol: System.Text.RegularExpressions.Regex.IsMatch,
      test: finds,
      subject: 0,
      other: receiver,
      unless: { 1: '^"' },
    }
  - { symbol: System.Net.IPAddress.TryParse, test: address, subject: 0 }
  - { symbol: ["*.TryParse", "System.String.IsNullOr{Empty,WhiteSpace}"], test: plain, subject: 0 }
  - { symbol: System.Environment.Exit, test: never, throws: true }
  - { symbol: "*.EndsWith", test: suffix }
# Text, collections, numbers, time, hashes and logs.
harmless:
  - exceptions
  - "System.{Buffers,Diagnostics.CodeAnalysis,Runtime.InteropServices,Collections,ComponentModel,Globalization,Linq,Numerics,Runtime.CompilerServices,Security,Text,Threading}"
  - "Microsoft.Extensions"
  - "{Serilog,NLog,log4net,AutoMapper,NodaTime,Swashbuckle}"
  - "{Array,Console,Debug,Dictionary,Enum,Enumerable,HashSet,ICollection,IDictionary,IEnumerable,IList,IReadOnly*,ILogger,List,Math,Obsolete,Task,Trace,Tuple}"
  - "{ActivatorUtilities,AppContext,CultureInfo,MediaTypeNames,ReadOnlySpan,Span,Claim*,Concurrent*,Encoding,Immutable*,Interlocked,IServiceCollection,IServiceProvider,MD5,SHA*,StringCompar*,TypeConverter,TypeDescriptor}"

examples:
  - class: path
    flawed: |
      File.ReadAllText(Path.Combine("/srv", Request.Query["name"].ToString().Replace("../", "")));
    safe: |
      var file = Path.GetFullPath(Path.Combine("/srv", Request.Query["name"]));
      if (file.StartsWith("/srv" + Path.DirectorySeparatorChar)) File.ReadAllText(file);
  - class: sql
    flawed: |
      new SqlCommand(string.Format("select * from t where a = {0}", Request.Query["a"]));
    safe: |
      new SqlCommand(string.Format("select * from t where a = {0}", int.Parse(Request.Query["a"])));
