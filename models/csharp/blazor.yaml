version: 1
language: csharp
library: Blazor

types:
  Microsoft.AspNetCore.Components.Forms.IBrowserFile:
    - Microsoft.AspNetCore.Components.Forms.InputFileChangeEventArgs.File
    - Microsoft.AspNetCore.Components.Forms.InputFileChangeEventArgs.GetMultipleFiles()

sources:
  - symbol:
      - Microsoft.AspNetCore.Components.NavigationManager.Uri
      - "Microsoft.AspNetCore.Components.Forms.IBrowserFile.{Name,ContentType,OpenReadStream}"
      - Microsoft.AspNetCore.Components.ChangeEventArgs.Value
    trust: remote
  - { symbol: Microsoft.AspNetCore.Components.NavigationManager.Uri, trust: remote, address: whole }

entryPoints:
  - { annotated: Microsoft.JSInterop.JSInvokable, inputs: all }

boundFields:
  - { annotated: "Microsoft.AspNetCore.Components.{SupplyParameterFromQuery,SupplyParameterFromForm}" }

sinks:
  - { symbol: Microsoft.AspNetCore.Components.MarkupString, class: xss }
  - { symbol: Microsoft.AspNetCore.Components.Rendering.RenderTreeBuilder.AddMarkupContent, class: xss, at: 1 }
  - symbol: "Microsoft.JSInterop.IJSRuntime.{InvokeVoidAsync,InvokeAsync}"
    class: xss
    at: 1
    when: { 0: '^"(eval|document\.write)"$' }
  - { symbol: Microsoft.AspNetCore.Components.NavigationManager.NavigateTo, class: redirect }

examples:
  - class: xss
    flawed: |
      using Microsoft.AspNetCore.Components;
      public class A : ComponentBase {
        [SupplyParameterFromQuery] public string Note { get; set; }
        object Shown() => new MarkupString(Note);
      }
    safe: |
      using Microsoft.AspNetCore.Components;
      public class A : ComponentBase {
        [SupplyParameterFromQuery] public string Note { get; set; }
        object Shown() => Note;
      }
  - class: xss
    flawed: |
      using Microsoft.AspNetCore.Components;
      using Microsoft.JSInterop;
      public class A {
        [JSInvokable] public object Show(string note) => (MarkupString)note;
      }
    safe: |
      using Microsoft.AspNetCore.Components;
      using Microsoft.JSInterop;
      public class A {
        [JSInvokable] public object Show(int count) => (MarkupString)("<b>" + count);
      }
  - class: redirect
    flawed: |
      using Microsoft.AspNetCore.Components;
      class A {
        void Run(HttpRequest request, NavigationManager navigation) {
          navigation.NavigateTo(request.Query["next"]);
        }
      }
    safe: |
      using Microsoft.AspNetCore.Components;
      class A {
        void Run(HttpRequest request, NavigationManager navigation) {
          navigation.NavigateTo(navigation.Uri, true);
        }
      }
