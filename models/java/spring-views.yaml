version: 1
language: java
library: The views of Spring MVC

types:
  org.springframework.ui.Model:
    - "org.springframework.ui.{ModelMap,ExtendedModelMap}"
    - org.springframework.ui.Model.addAttribute()
    - "org.springframework.web.servlet.ModelAndView.{getModel,getModelMap}()"
    - org.springframework.web.servlet.mvc.support.RedirectAttributes
  org.springframework.web.servlet.ModelAndView:
    - "org.springframework.web.servlet.ModelAndView.{addObject,addAllObjects}()"

entryPoints:
  - annotated: "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Delete,Patch}Mapping"
    when: { returns: "^String$" }
    unless: { annotations: RestController|ResponseBody }
    returns: template

renders:
  - { symbol: org.springframework.web.servlet.ModelAndView, context: 1, unless: { 2: "." } }
  - { symbol: org.springframework.web.servlet.ModelAndView, when: { 2: "." } }
  - { symbol: org.springframework.web.servlet.ModelAndView.setViewName }

variables:
  - symbol:
      - "org.springframework.ui.Model.{addAttribute,addFlashAttribute,put}"
      - org.springframework.web.servlet.ModelAndView.addObject
    name: 0
    value: 1
  - { symbol: org.springframework.web.servlet.ModelAndView, name: 1, value: 2 }
  - symbol:
      - "org.springframework.ui.Model.{addAllAttributes,mergeAttributes,putAll}"
      - org.springframework.web.servlet.ModelAndView.addAllObjects
    context: 0
  # A handler's parameter that is a plain map is the model too.
  - { symbol: "*.put", name: 0, value: 1, when: { annotations: Mapping, receiver: '^\? as Map' } }

examples:
  - class: xss
    files:
      views/hello.jsp: <p>${name}</p>
    flawed: |
      import org.springframework.ui.Model;
      import org.springframework.web.bind.annotation.*;
      class App {
        @GetMapping("/hello")
        public String hello(String name, Model model) {
          model.addAttribute("name", name);
          return "hello";
        }
      }
    safe: |
      import org.springframework.ui.Model;
      import org.springframework.web.bind.annotation.*;
      class App {
        @GetMapping("/hello")
        public String hello(int name, Model model) {
          model.addAttribute("name", name);
          return "hello";
        }
      }
  - class: xss
    files:
      views/hello.jsp: <p>${name}</p>
    flawed: |
      import org.springframework.web.bind.annotation.*;
      import org.springframework.web.servlet.ModelAndView;
      class App {
        @GetMapping("/hello")
        public ModelAndView hello(String name) { return new ModelAndView("hello", "name", name); }
      }
    safe: |
      import org.springframework.web.bind.annotation.*;
      import org.springframework.web.servlet.ModelAndView;
      class App {
        @GetMapping("/hello")
        public ModelAndView hello(String name) { return new ModelAndView("hello").addObject("title", name); }
      }
